import type { Charts } from "../odds/detail.ts";
import { printReport } from "../odds/print-report.ts";
import type { OddsReport } from "../odds/report.ts";
import type { FinishedRun } from "./finished-run.ts";
import type { Presenter } from "./presenters.ts";

// Every `foretell test` loads this file, so all but the report is loaded on demand.

export const oddsPresenter: Presenter<FinishedRun["spec"], OddsReport> = {
  print: printReport,
  exports: {
    csv: async (run) => (await import("./export-csv.ts")).printCsv(run),
    async html(run) {
      const charts = (await run.inspect({ what: "charts" })) as Charts | undefined;
      return (await import("./export-html.ts")).printHtml({ ...run, charts });
    },
  },
  async compare(before, after) {
    const json = (await import("./compare.ts")).compareRuns(before, after);
    return { json, text: (await import("./print-comparison.ts")).printComparison(json) };
  },
};
