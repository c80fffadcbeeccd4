import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { paletteOf, parseManaCost } from "../../../../src/core/cards/mana-cost.ts";
import { Pool } from "../../../../src/core/odds/mana/pool.ts";
import { priceOf } from "../../../../src/core/odds/mana/price.ts";

const FOREVER = Number.POSITIVE_INFINITY;

const source = fc.record({
  makes: fc.constantFrom("W", "U", "B", "C", "WU", "UB", "WUB", ""),
  amount: fc.constantFrom(1, 1, 1, 2),
  waits: fc.constantFrom(0, 0, 1),
  lasts: fc.constantFrom(FOREVER, FOREVER, FOREVER, 3),
});
const cost = fc.array(fc.constantFrom("1", "W", "U", "B", "C", "W/U", "2/W", "2/B", "U/P"), {
  minLength: 1,
  maxLength: 3,
});
const game = fc.record({
  turn: fc.integer({ min: 1, max: 5 }),
  held: fc.array(fc.record({ source, since: fc.integer({ min: 1, max: 5 }) }), { maxLength: 6, size: "max" }),
  inPlay: fc.array(fc.record({ source, age: fc.nat(3) }), { maxLength: 2 }),
  spells: fc.array(fc.record({ cost, rock: fc.option(source, { freq: 2 }) }), { minLength: 1, maxLength: 3 }),
});

/** One entry for each mana that a source of this age makes. It can pay for spell number `from` and later ones. */
const manaOf = ({ makes, amount, waits, lasts }, age, from = 0) =>
  age >= waits && age < lasts ? Array(amount).fill({ makes, from }) : [];

/** The mana on the last turn from every way to make, or skip, each turn's drop. */
function* schedules(held, turn, now = 1) {
  if (now > turn) return yield [];
  yield* schedules(held, turn, now + 1);
  for (const land of held.filter(({ since }) => since <= now)) {
    const others = held.filter((other) => other !== land);
    for (const later of schedules(others, turn, now + 1)) yield [...manaOf(land.source, turn - now), ...later];
  }
}

/** Tries every mana for every symbol. */
function pays(mana, [first, ...rest]) {
  if (!first) return true;
  const { symbol, spell } = first;
  if (symbol.endsWith("/P")) return pays(mana, rest);
  const generic = { symbol: "1", spell };
  if (symbol.startsWith("2/") && pays(mana, [generic, generic, ...rest])) return true;
  const fits = ({ makes, from }) =>
    from <= spell && (symbol === "1" || [...makes].some((type) => symbol.includes(type)));
  return (
    mana.length > rest.filter((one) => !one.symbol.endsWith("/P")).length &&
    mana.some((one, at) => fits(one) && pays(mana.toSpliced(at, 1), rest))
  );
}

describe("a pool", () => {
  it("pays just when some order of drops and some use of each mana would", () => {
    const pool = new Pool();
    const sourceOf = ({ makes, ...rest }) => ({ ...rest, palette: paletteOf([...makes]) });
    const verdicts = { true: 0, false: 0 };
    const property = fc.property(game, ({ turn, held, inPlay, spells }) => {
      pool.reset(turn);
      for (const { source, since } of held) pool.addInHand(sourceOf(source), since);
      for (const { source, age } of inPlay) pool.addInPlay(sourceOf(source), age);
      const drops = [
        ...new Map(
          [...schedules(held, turn)].map((mana) => [
            mana
              .map(({ makes }) => makes)
              .sort()
              .join("|") + mana.length,
            mana,
          ]),
        ).values(),
      ];
      const mana = inPlay.flatMap(({ source, age }) => manaOf(source, age));
      const bill = [];
      spells.forEach(({ cost, rock }, spell) => {
        const price = priceOf(parseManaCost(cost.map((symbol) => `{${symbol}}`).join("")));
        const symbols = cost.map((symbol) => ({ symbol, spell }));
        const payable = drops.some((lands) => pays([...lands, ...mana], [...bill, ...symbols]));
        expect(pool.canPay(price)).toBe(payable);
        verdicts[payable]++;
        if (!payable) return;
        pool.charge(price);
        bill.push(...symbols);
        if (!rock) return;
        pool.addInPlay(sourceOf(rock), 0);
        mana.push(...manaOf(rock, 0, spell + 1));
      });
    });
    fc.assert(property, { seed: 3, numRuns: 1500 });
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(500);
  });
});
