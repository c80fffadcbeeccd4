// The Node build of this library needs `Buffer`, which the page lacks.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Presenter } from "../runs/presenters.ts";
import type { BuildsReport } from "./builds-run.ts";
import { printBuilds, printLimited } from "./print-report.ts";
import type { LimitedReport } from "./report.ts";

function cardsCsv({ cards }: LimitedReport): string {
  const header = [
    "name",
    "rarity",
    "colours",
    "status",
    "simulated_gih_wr",
    "low",
    "high",
    "games",
    "average_pick",
    "guess",
  ];
  const rows = cards.map((card) => [
    ...[card.name, card.rarity, card.colours, card.status],
    ...[card.gih_wr, ...(card.gih_interval ?? [null, null]), card.gih_games, card.average_pick, card.guess],
  ]);
  return stringify([header, ...rows], { bom: true, escape_formulas: true });
}

export const limitedPresenter: Presenter<unknown, LimitedReport> = {
  print: printLimited,
  exports: { csv: ({ report }) => cardsCsv(report) },
};

export const buildsPresenter: Presenter<unknown, BuildsReport> = { print: printBuilds };
