import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { atLeast, choose, hypergeometric, sum, upTo } from "./formulas.ts";
import { ANY_CARD, answer, exactly, hand, library, NONE, run, specOf, table } from "./table.ts";

const RAMP = "36 Forest, 10 Llanowar, 53 Bolt";

describe("counting cards", () => {
  it("sees seven cards on turns 0 and 1 on the play, and one more each turn on the draw", () => {
    const seen = (settings) => upTo(3).map((turn) => table(RAMP, {}, settings).mean(hand(ANY_CARD, turn)));
    expect(seen({})).toEqual([7, 7, 8, 9]);
    expect(seen({ onTheDraw: true })).toEqual([7, 8, 9, 10]);
  });

  it("gives the reference's figures for 36 lands and 10 one-drops in 99", () => {
    const { chance, mean } = table(RAMP);
    expect(chance(hand("t:land", 0, { min: 2, max: 5 }))).toBeCloseTo(0.7897, 4);
    expect(chance(hand("t:land", 1), hand("Elves", 1))).toBeCloseTo(0.5104, 4);
    expect(chance(hand("Elves", 1), hand("t:land", 1), hand("t:land", 2, 2))).toBeCloseTo(0.4429, 4);
    expect(mean(hand("t:land", 20))).toBeExactly((26 * 36) / 99);
  });

  it("counts a card that matches both sides of an `or` once", () => {
    expect(table("7 Seat").counts(hand("t:land or t:artifact", 0))).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  });

  it("leaves in the library what was not drawn", () => {
    expect(table(RAMP).chance(library("Elves", 3, exactly(8)))).toBeExactly(hypergeometric(99, 10, 9, 2));
  });

  it("leaves a commander out of the library and the hand", () => {
    const report = table("10 Forest, *Six").report(hand("Six", 3));
    expect(report).toMatchObject({ library_size: 10, commanders: ["Six"], criteria: [{ probability: 0 }] });
  });

  it("takes the union of routes, under the clauses that they share", () => {
    const any_of = [{ require: [hand("Opt", 0)] }, { require: [hand("Bolt", 0)] }];
    const { criteria } = answer("3 Opt, 2 Bolt, 15 Island, Forest", {
      criterion: [
        { name: "either", any_of },
        { name: "either, and no Forest", any_of, require: [hand("Forest", 0, NONE)] },
      ],
    });
    expect(criteria.map(({ probability }) => probability)).toBeExactly([
      atLeast(21, 5, 7),
      (14 / 21) * atLeast(20, 5, 7),
    ]);
  });
});

describe("the exact engine matches the closed form", () => {
  const KINDS = ["Island", "Opt", "Bolt"];
  const sizes = fc.tuple(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 12 }),
    fc.integer({ min: 14, max: 50 }),
  );
  const listOf = (copies) => KINDS.map((name, kind) => `${copies[kind]} ${name}`).join(", ");
  const seenBy = (turn, onTheDraw) => 7 + Math.max(0, onTheDraw ? turn : turn - 1);
  const exact = (copies, file, onTheDraw) => run(specOf(listOf(copies), file, { onTheDraw })).report;

  it("of a distribution", () => {
    const property = fc.property(sizes, fc.nat(9), fc.boolean(), (copies, turn, onTheDraw) => {
      const seen = seenBy(turn, onTheDraw);
      const [found] = exact(copies, { expect: [{ name: "lands", turn, query: "t:land" }] }, onTheDraw).expectations;
      const wanted = upTo(Math.min(seen, copies[0])).map((hits) => hypergeometric(sum(copies), copies[0], seen, hits));
      expect(found.distribution).toBeExactly(wanted);
      expect(found.mean).toBeExactly((seen * copies[0]) / sum(copies));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  /** Every draw of `cards` from three kinds, with its chance. */
  const draws = (copies, cards) =>
    upTo(cards).flatMap((first) =>
      upTo(cards - first)
        .map((second) => [first, second, cards - first - second])
        .map((drawn) => [drawn, drawn.reduce((ways, n, kind) => ways * choose(copies[kind], n), 1)])
        .filter(([, ways]) => ways > 0)
        .map(([drawn, ways]) => [drawn, ways / choose(sum(copies), cards)]),
    );

  const clause = fc.record({
    late: fc.boolean(),
    kinds: fc.subarray([0, 1, 2], { minLength: 1, maxLength: 2 }),
    inLibrary: fc.boolean(),
    least: fc.nat(4),
    spread: fc.option(fc.nat(3)),
  });
  const routes = fc.array(fc.array(clause, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });

  it("of routes over two turns, overlapping queries and both zones", () => {
    const property = fc.property(
      sizes,
      routes,
      fc.nat(4),
      fc.nat(4),
      fc.boolean(),
      (copies, routes, early, gap, draw) => {
        const of = (counts, kinds) => sum(kinds.map((kind) => counts[kind]));
        const bounds = ({ kinds, inLibrary, least, spread }) => {
          const min = inLibrary ? Math.max(0, of(copies, kinds) - least) : least;
          return spread === null ? { min } : { min, max: min + spread };
        };
        const written = (one) =>
          (one.inLibrary ? library : hand)(
            one.kinds.map((kind) => KINDS[kind]).join(" or "),
            one.late ? early + gap : early,
            bounds(one),
          );
        const holds = (first, more) => (one) => {
          const drawn = of(first, one.kinds) + (one.late ? of(more, one.kinds) : 0);
          const count = one.inLibrary ? of(copies, one.kinds) - drawn : drawn;
          return count >= bounds(one).min && count <= (bounds(one).max ?? count);
        };
        let wanted = 0;
        for (const [first, chance] of draws(copies, seenBy(early, draw))) {
          const left = copies.map((all, kind) => all - first[kind]);
          for (const [more, then] of draws(left, seenBy(early + gap, draw) - seenBy(early, draw))) {
            if (routes.some((route) => route.every(holds(first, more)))) wanted += chance * then;
          }
        }
        const criterion = [{ name: "routes", any_of: routes.map((route) => ({ require: route.map(written) })) }];
        expect(exact(copies, { criterion }, draw).criteria[0].probability).toBeExactly(wanted);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
