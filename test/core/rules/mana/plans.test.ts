import { expect, test } from "vitest";
import { plansFor } from "../../../../src/core/rules/mana/plans.ts";
import { sourceOf } from "../../../../src/core/rules/mana/sources.ts";

const TYPES = [1, 2, 4, 8, 16, 32];
const sources = TYPES.map((type, ref) => sourceOf(ref, 0, type, [{ units: [type], by: "tapping", priced: false }], 0));

test("a plan that is remembered for one question is never given for another", () => {
  const wrong = [];
  for (const payments of ["best", "undominated", "all"])
    for (let spared = -1; spared < 3; spared++)
      for (let pip = 1; pip < 64; pip++) {
        const plans = plansFor({ bill: { generic: 0, pips: [pip] }, sources, floating: [], spared, payments });
        const isRight = plans.length > 0 && plans.every(([{ offer }]) => offer.units[0] & pip);
        if (!isRight) wrong.push({ payments, spared, pip });
      }
  expect(wrong).toEqual([]);
});
