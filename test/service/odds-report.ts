import { oddsRun } from "../../src/core/odds/odds-run.ts";
import type { OddsReport } from "../../src/core/odds/report.ts";
import { DEFAULT_SETTINGS, type OddsSettings } from "../../src/core/odds/spec.ts";
import type { Findings } from "../../src/core/odds/stages.ts";
import { CardIndex } from "../../src/service/cards/card-index.ts";
import { oddsSpec } from "../../src/service/odds/spec.ts";

const catalogue = CardIndex.starter();

const textFile = (file: string, text: string) => ({ file, text, bytes: Buffer.from(text) });

/** Answers the text of a criteria file for the text of a deck, on the starter cards and in this thread. */
export function reportOn(list: string, questions: string, settings: Partial<OddsSettings> = {}): OddsReport {
  const spec = oddsSpec({
    list: textFile("deck", list),
    questions: textFile("plan.criteria.toml", questions),
    catalogue,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  });
  const folds: Findings[] = [];
  for (let stage = oddsRun.plan(spec, folds); stage; stage = oddsRun.plan(spec, folds)) {
    const { plan, units } = stage;
    const results = Array.from({ length: units }, (_, index) => oddsRun.runUnit(spec, plan, index));
    folds.push(oddsRun.fold(spec, plan, results));
  }
  return oddsRun.report(spec, folds);
}
