import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseDeck } from "../src/core/decks/parse.ts";
import { resolveDeck } from "../src/core/decks/resolve.ts";
import type { OddsReport } from "../src/core/odds/report.ts";
import { starterSuite } from "../src/core/odds/starter/starter-suite.ts";
import { openIndex } from "../src/service/cards/card-index.ts";
import { openHome } from "../src/service/home.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { type Figure, type Measurement, poolHome, SHARED, scratchFolder, timeCommand } from "./measurement.ts";

const TARGET_SECONDS = 1;

interface Trial {
  readonly deck: string;
  readonly seconds: number;
  readonly report: OddsReport;
}

/** Writes each real deck's starter suite and answers it. A suite that is refused throws. */
function tryDecks(kind: string): Trial[] {
  const home = poolHome();
  const catalogue = openIndex(openHome(home));
  const [folder, suite] = [join(SHARED, "data/decks", kind), join(scratchFolder(), "starter.criteria.toml")];
  return readdirSync(folder).map((name) => {
    const { text, file } = readTextFile(join(folder, name));
    writeFileSync(suite, starterSuite(resolveDeck(parseDeck(text, file), catalogue), catalogue.vocabulary));
    const { seconds, stdout } = timeCommand(["test", file, suite], home);
    return { deck: basename(name, ".txt"), seconds, report: JSON.parse(stdout) };
  });
}

function figuresOf(kind: string): Figure[] {
  const trials = tryDecks(kind).sort((a, b) => b.seconds - a.seconds);
  const slow = trials.filter(({ seconds }) => seconds > TARGET_SECONDS);
  const empty = trials.filter(({ report }) => report.queries.some(({ cards }) => cards === 0));
  const exact = trials.filter(({ report }) => report.method === "exact");
  return [
    {
      name: `starter suite, median of ${trials.length} ${kind} decks`,
      value: trials[trials.length >> 1].seconds,
      unit: "s",
      note: `${exact.length} wholly exact`,
    },
    {
      name: `starter suite, slowest ${kind} deck`,
      value: trials[0].seconds,
      unit: "s",
      target: { atMost: TARGET_SECONDS },
      fault: empty.length > 0 ? `an empty query in ${empty.map(({ deck }) => deck).join(", ")}` : undefined,
      note: (slow.length > 0 ? slow : [trials[0]])
        .map(({ deck, seconds }) => `${deck} ${seconds.toFixed(2)} s`)
        .join(", "),
    },
  ];
}

export const measurements: Measurement[] = ["commander", "constructed"].map((kind) => ({
  name: kind,
  measure: () => figuresOf(kind),
}));
