import fc from "fast-check";
import jsonLogic from "json-logic-js";
import { expect, it } from "vitest";
import { compileLogic, OPERATORS } from "../../../../src/core/workshop/definition/logic.ts";

const id = fc.constantFrom("red", "blue", "green");
const variable = (...names) => fc.constantFrom(...names).map((name) => ({ var: name }));
const applied = (operators, operand) =>
  fc.oneof(
    ...operators.map((operator) => {
      const [minLength, most] = OPERATORS.get(operator);
      return fc
        .array(operand, { minLength, maxLength: Math.min(most, 5) })
        .filter(({ length }) => operator !== "if" || length % 2 === 1)
        .map((operands) => ({ [operator]: operands.length === 1 ? operands[0] : operands }));
    }),
  );

const SUMS = ["+", "*"];
const ARITHMETIC = ["-", "/", "%", "min", "max"];
const REST = [...OPERATORS.keys()].filter((operator) => ![...SUMS, ...ARITHMETIC, "in", "var"].includes(operator));

const { any } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: -3, max: 3 }),
    variable("a", "b"),
    applied(SUMS, tie("number")),
    applied(ARITHMETIC, tie("any")),
  ),
  any: fc.oneof(
    { maxDepth: 3 },
    fc.boolean(),
    tie("number"),
    applied(REST, tie("any")),
    applied(["==", "!=", "===", "!=="], fc.oneof(id, variable("suit"))),
    fc.record({ in: fc.tuple(fc.oneof(id, variable("suit")), fc.oneof(fc.array(id), variable("suits"))) }),
    fc.record({ in: fc.tuple(tie("number"), fc.array(fc.integer({ min: -3, max: 3 }))) }),
  ),
}));

it("gives what json-logic-js gives", () => {
  const data = fc.record({ a: fc.integer({ min: -9, max: 9 }), b: fc.nat(4), suit: id, suits: fc.array(id) });
  const agrees = (rule, values) => {
    const [ours, theirs] = [compileLogic(rule, (name) => (at) => at[name])(values), jsonLogic.apply(rule, values)];
    return Object.is(ours, theirs) || ours === theirs;
  };
  fc.assert(fc.property(any, data, agrees), { seed: 1, numRuns: 2000 });
});

it("counts a truth as 1 in a sum", () => {
  expect(compileLogic({ "+": [{ ">": [2, 1] }, true, false] }, () => () => 0)(null)).toBe(2);
});
