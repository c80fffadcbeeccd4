import fc from "fast-check";
import { expect, test } from "vitest";
import { numberOf } from "../../../../src/core/rules/lots.ts";
import { canCover, findPlans } from "../../../../src/core/rules/mana/planner.ts";
import { sourceOf } from "../../../../src/core/rules/mana/sources.ts";

const palette = fc.constantFrom(1, 2, 4, 3, 6, 7, 32);
const offer = fc.record({ units: fc.array(palette, { minLength: 1, maxLength: 2 }) });
const sources = fc
  .array(fc.array(offer, { minLength: 1, maxLength: 2 }), { maxLength: 5 })
  .map((all) => all.map((offers, ref) => sourceOf(ref, 0, numberOf(JSON.stringify(offers)), offers, 0)));
const bill = fc.record({ generic: fc.nat(3), pips: fc.array(palette, { maxLength: 3 }) });

function covers([pip, ...rest], generic, units): boolean {
  if (pip === undefined) return units.length >= generic;
  return units.some((unit, at) => unit & pip && covers(rest, generic, units.toSpliced(at, 1)));
}

const everyChoice = ([first, ...rest]) =>
  first ? everyChoice(rest).flatMap((units) => first.offers.map((one) => [...units, ...one.units])) : [[]];

test("a bill can be paid just when trying every assignment says so, and each plan pays it with no idle source", () => {
  fc.assert(
    fc.property(bill, sources, ({ generic, pips }, all) => {
      const payable = everyChoice(all).some((units) => covers(pips, generic, units));
      const plans = findPlans({ generic, pips }, all, all.length);
      expect(canCover({ generic, pips }, all)).toBe(payable);
      expect(plans.length > 0).toBe(payable);
      for (const plan of plans) {
        expect(
          covers(
            pips,
            generic,
            plan.flatMap((use) => use.offer.units),
          ),
        ).toBe(true);
        expect(plan.every(({ pays }) => pays.some((pip) => pip > 0))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
