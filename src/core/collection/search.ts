import type { Query, Term } from "../cards/query/query.ts";
import type { Holding } from "./holdings.ts";

type Test = (holding: Holding) => boolean;

/** A card query, except that `set:` asks after the printing held. `cardsOf` gives the names that match one term. */
export function holdingTest(query: Query, cardsOf: (term: Term) => ReadonlySet<string>): Test {
  switch (query.kind) {
    case "not": {
      const test = holdingTest(query.operand, cardsOf);
      return (holding) => !test(holding);
    }
    case "and":
    case "or": {
      const tests = query.operands.map((operand) => holdingTest(operand, cardsOf));
      return (holding) => tests[query.kind === "and" ? "every" : "some"]((test) => test(holding));
    }
    default: {
      if (query.kind === "card" && query.column === "set") return ({ set }) => query.holds(set);
      const names = cardsOf(query);
      return ({ name }) => names.has(name);
    }
  }
}
