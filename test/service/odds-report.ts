import type { OddsReport } from "../../src/core/odds/report.ts";
import { DEFAULT_SETTINGS, type OddsSettings } from "../../src/core/odds/spec.ts";
import { CardIndex } from "../../src/service/cards/card-index.ts";
import { oddsSpec } from "../../src/service/odds/spec.ts";
import { run } from "../core/odds/table.ts";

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
  return run(spec).report;
}
