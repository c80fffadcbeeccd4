import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import { Panel } from "../components/page.tsx";
import { Facts } from "../components/table.tsx";
import type { KindView } from "../runs/kind-views.ts";
import { CurveResults, type StoredCurve } from "./curve-results.tsx";
import { SourcesPanel } from "./sources-panel.tsx";

function Provenance({ run, spec: { settings, provenance } }: StoredCurve): ReactNode {
  const facts = {
    Run: <code>{run.id}</code>,
    Games: `${printCount(settings.games)} of ${printCount(settings.turns, "turn")}, seed ${settings.seed}`,
    Agent: settings.agent,
    Players: settings.players,
    Foretell: provenance.tool_version,
    "Card data": provenance.index_updated_at ?? undefined,
    "Deck SHA-256": <code>{provenance.deck_sha256}</code>,
  };
  return (
    <Panel title="Provenance">
      <Facts facts={facts} />
    </Panel>
  );
}

export const curveView: KindView<StoredCurve> = {
  tabs: (stored) => [
    {
      id: "curve",
      label: "Curve",
      content: (
        <>
          {stored.report && <SourcesPanel sources={stored.report.sources} />}
          <CurveResults stored={stored} />
        </>
      ),
    },
    { id: "provenance", label: "Provenance", content: <Provenance {...stored} /> },
  ],
};
