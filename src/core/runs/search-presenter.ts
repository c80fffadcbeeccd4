import { Refusal } from "../refusal.ts";
import type { FinishedSearch } from "../search/compare.ts";
import type { GameRow } from "../search/detail.ts";
import { printSearchReport } from "../search/print-report.ts";
import type { SearchReport } from "../search/report.ts";
import type { Presented, Presenter } from "./presenters.ts";

async function withGames(presented: Presented<FinishedSearch["spec"], SearchReport>): Promise<FinishedSearch> {
  const games = (await presented.inspect({ what: "games" })) as readonly GameRow[] | undefined;
  if (games) return { ...presented, games };
  throw new Refusal({ cause: `The games of run ${presented.run.id} cannot be paired.`, remedy: "Run it again first." });
}

export const searchPresenter: Presenter<FinishedSearch["spec"], SearchReport> = {
  print: printSearchReport,
  exports: {
    csv: async (run) => (await import("../search/export.ts")).printSearchCsv(run),
    html: async (run) => (await import("../search/export.ts")).printSearchHtml(run),
  },
  async compare(before, after) {
    const { compareSearches, printSearchComparison } = await import("../search/compare.ts");
    const json = compareSearches(await withGames(before), await withGames(after));
    return { json, text: printSearchComparison(json) };
  },
};
