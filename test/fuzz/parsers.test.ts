import { Script } from "node:vm";
import fc from "fast-check";
import { expect, it } from "vitest";
import { orRefusal, Refusal } from "../../src/core/refusal.ts";
import { damaged } from "./damage.ts";
import { FILE, PARSERS } from "./parsers.ts";

/** `FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run fuzz` looks much further. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 50);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** Only a script's timeout can interrupt a loop or a regular expression that never returns. */
const CALL = new Script("globalThis.fuzzed()");
function unlessHung(fuzzed: () => unknown) {
  Object.assign(globalThis, { fuzzed });
  return CALL.runInThisContext({ timeout: 30_000 });
}

it.each(PARSERS)(
  "$name gives a result or a located refusal, whatever the text",
  { timeout: 2_000 * numRuns },
  (parser) => {
    for (const sample of parser.samples) parser.parse(sample);
    const check = (text: string) => {
      const refusal = unlessHung(() => orRefusal(() => parser.parse(text)));
      if (!(refusal instanceof Refusal)) return;
      expect(refusal.problems).not.toEqual([]);
      for (const { file, line = 1, cause, remedy } of refusal.problems) {
        if (parser.reads !== "line") expect(file).toBe(FILE);
        expect(
          Number.isInteger(line) && line >= 1 && line <= text.split(/\r\n?|[\n\u2028]/).length,
          `line ${line}`,
        ).toBe(true);
        expect(cause).toMatch(/\w/);
        expect(`${cause} ${remedy ?? ""}`).not.toMatch(/\[object |\bundefined\b/);
      }
    };
    fc.assert(fc.property(damaged(parser), check), { seed, numRuns });
  },
);
