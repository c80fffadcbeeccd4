import type { KindView } from "../runs/kind-views.ts";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { BuildsResult, type StoredBuilds } from "./builds-result.tsx";
import { RESULT_TABS, type StoredLimited } from "./result-tabs.tsx";

export const limitedView: KindView<StoredLimited> = {
  tabs: ({ run, report }) =>
    report
      ? RESULT_TABS.map(({ id, label, Content }) => ({ id, label, content: <Content id={run.id} report={report} /> }))
      : [{ id: "cards", label: "Cards", content: <UnfinishedRun run={run} /> }],
  exports: { csv: "A row for each card, with its simulated figures" },
};

export const buildsView: KindView<StoredBuilds> = {
  tabs: (stored) => [{ id: "builds", label: "Builds", content: <BuildsResult stored={stored} /> }],
};
