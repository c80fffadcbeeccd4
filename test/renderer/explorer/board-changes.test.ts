import { expect, it } from "vitest";
import { SLOTS } from "../../../src/core/rules/state.ts";
import { cardChanges } from "../../../src/renderer/explorer/board-changes.ts";

const card = (slot: number, moves: number, more = {}) => ({
  ref: slot + moves * SLOTS,
  name: `${slot}`,
  tapped: false,
  power: 1,
  toughness: 1,
  counters: {},
  ...more,
});
const view = (battlefield, hand, graveyard = []) => ({
  battlefield,
  stack: [],
  players: [{ hand, graveyard, exile: [], command: [], library: [null] }],
});

it("tells a card that moved from one that changed where it was, and passes over the rest", () => {
  const before = view([card(2, 1), card(3, 1), card(4, 1)], [card(5, 1)]);
  const grown = card(3, 1, { tapped: true, power: 2, counters: { "+1/+0": 1 } });
  const after = view([card(2, 1), grown, card(5, 3), card(7, 0)], [card(6, 1)], [card(4, 2)]);
  expect(cardChanges(after, before)).toEqual(
    new Map([
      [grown.ref, { arrived: false, words: "tapped, was 1/1, had 0 +1/+0" }],
      [card(4, 2).ref, { arrived: true, words: "from the battlefield" }],
      [card(5, 3).ref, { arrived: true, words: "from hand" }],
      [card(6, 1).ref, { arrived: true, words: "from the library" }],
      [card(7, 0).ref, { arrived: true, words: "new" }],
    ]),
  );
  expect(cardChanges(after, undefined).size).toBe(0);
});
