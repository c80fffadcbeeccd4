import { expect, test } from "vitest";
import { poolCards, poolIndex } from "../../bench/pool.ts";
import { isPermanent } from "../../src/core/cards/card.ts";
import { Random } from "../../src/core/odds/sample/random.ts";
import { modelCard } from "../../src/core/rules/link/card.ts";
import { Repertoire } from "../../src/core/search/reach/repertoire.ts";
import { Scenario } from "../../src/core/search/scenario.ts";
import { holdToReaches } from "../core/search/reach/ceilings.ts";
import { file, specOf } from "../core/search/searching.ts";

const [FIRST, GAMES] = [Number(process.env.REACH_FIRST ?? 0), Number(process.env.REACH_GAMES ?? 400)];
const LANDS = ["Tundra", "Badlands", "Taiga", "Tropical Island", "Scrubland", "Volcanic Island"];

test(`no line passes a ceiling, in ${GAMES} games of cards from the whole pool`, () => {
  const random = new Random(FIRST, 0);
  const lands = LANDS.map((name) => poolIndex().byName(name));
  const repertoire = new Repertoire(lands.map((card) => modelCard(card).definition));
  const pool = poolCards("f:vintage mv<=4");
  // One card with no ceiling would leave nothing to test.
  const tame = (test = (_card) => true) => {
    for (;;) {
      const card = pool[random.below(1 + random.below(pool.length))];
      const { definition } = modelCard(card);
      if (!definition.blank && test(card) && repertoire.optionsOf(definition).isTame) return card;
    }
  };
  const breaches = [];
  let reaches = 0;
  for (let game = FIRST; game < FIRST + GAMES; game++) {
    const battlefield = [...lands.slice(random.below(4)), tame(({ faces }) => isPermanent(faces[0]))];
    const cards = [...battlefield, ...lands, ...Array.from({ length: 14 }, () => tame())];
    const text = file({ battlefield: battlefield.map(({ name }) => name) }, 'by 4: stat = "life", min = 999');
    const spec = specOf("", text);
    const deck = { ...spec.deck, library: cards.map((card) => ({ card, qty: 1, categories: [] })) };
    const named = Object.fromEntries(cards.map((card) => [card.name, card]));
    const held = holdToReaches(new Scenario({ ...spec, deck, named }), game, 80);
    if (held.breach) breaches.push(`game ${game}, with ${battlefield.at(-1).name}, ${held.breach}`);
    reaches += held.reaches;
  }
  expect(breaches).toEqual([]);
  expect(reaches).toBeGreaterThan(40 * GAMES);
});
