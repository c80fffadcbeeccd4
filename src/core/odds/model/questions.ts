import type { Path } from "../../toml/document.ts";
import type { Clause } from "../criteria/schema.ts";
import type { Draft } from "./draft.ts";
import type { Question, Reading, Test } from "./model.ts";
import { readPrice } from "./spells.ts";

/** A test, and where the file asks it. */
export interface Asked {
  readonly test: Test;
  readonly question: string;
  readonly path: Path;
}

/** Equal counts become one `Reading`, so that an engine keeps one counter for them. */
export function compileQuestions(draft: Draft): { questions: Question[]; asked: Asked[] } {
  const readings = new Map<string, Reading>();
  const asked: Asked[] = [];

  const testOf = (clause: Clause, path: Path): Test => {
    const { turn, can_cast: cost, min = 0, max = Number.POSITIVE_INFINITY } = clause;
    if (cost !== undefined) {
      return { turn, min: 1, max: Number.POSITIVE_INFINITY, kind: "gate", cost, price: readPrice(draft, cost, path) };
    }
    const query = clause.cast ?? clause.query ?? "";
    const place = clause.cast === undefined ? (clause.zone ?? "hand") : "cast";
    const key = `${place} ${query}`;
    const reading = readings.get(key) ?? { query, place, members: draft.select(query) };
    readings.set(key, reading);
    return { turn, min, max, kind: "count", reading };
  };
  const ask = (question: string, clause: Clause, path: Path): Test => {
    const test = testOf(clause, path);
    asked.push({ test, question, path });
    return test;
  };

  const criteria = draft.criteria.criterion.map(({ name, require = [], any_of }, index): Question => {
    const askAll = (clauses: readonly Clause[], ...path: Path): Test[] =>
      clauses.map((clause, at) => ask(name, clause, ["criterion", index, ...path, "require", at]));
    const shared = askAll(require);
    const routes = any_of?.map((route, at) => [...shared, ...askAll(route.require, "any_of", at)]);
    return { kind: "criterion", name, routes: routes ?? [shared] };
  });
  const expectations = draft.criteria.expect.map(
    ({ name, ...clause }, index): Question => ({
      kind: "expectation",
      name,
      test: ask(name, clause, ["expect", index]),
    }),
  );
  return { questions: [...criteria, ...expectations], asked };
}

const WHERE = {
  hand: "in hand",
  graveyard: "in the graveyard",
  library: "in the library",
  battlefield: "on the battlefield",
  cast: "cast",
} as const;

/** What a test measures, in words. */
export function describeTest(test: Test): string {
  if (test.kind === "gate") return `${test.cost} payable on turn ${test.turn}`;
  const { query, place } = test.reading;
  if (test.turn === 0 && place === "hand") return `${query} in the opener`;
  return `${query} ${WHERE[place]} ${place === "library" ? "on" : "by"} turn ${test.turn}`;
}
