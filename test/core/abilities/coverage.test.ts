import { expect, it } from "vitest";
import { coverageOf, frequentUnread, printShare, vitalGaps } from "../../../src/core/abilities/coverage.ts";
import { readBack, standingOf } from "../../../src/core/abilities/standing.ts";
import { card } from "../rules/game.ts";

const bolt = card("Bolt | {R} | Instant | | Bolt deals 3 damage to any target.");
const juggler = card("Juggler | {R} | Creature | 1/1 | Haste | {T}: Juggler juggles.");
const clown = card("Clown | {R} | Creature | 1/1 | {T}: Clown juggles.");
const bog = card("Bog | | Land | | Bog gurgles.");
const spellLand = card("Spark | {R} | Sorcery | | Spark fizzes. // Crag | | Land | | {T}: Add {R}.");
const slot = (card, qty, commander = false) => ({ card, qty, commander });

const coverage = coverageOf(
  [slot(bog, 4), slot(bolt, 3), slot(juggler, 2), slot(clown, 3), slot(spellLand, 1), slot(bolt, 1)],
  (card) => standingOf(card),
);

it("counts copies, with a land told by its front face", () => {
  expect(coverage.cards.map(({ name, qty }) => `${qty} ${name}`).slice(0, 2)).toEqual(["4 Bog", "4 Bolt"]);
  expect(coverage.totals.nonlands).toEqual({ total: 10, exact: 4, approximated: 5, unsupported: 1, overridden: 0 });
  expect(coverage.totals.lands).toMatchObject({ total: 4, unsupported: 4 });
});

it("ranks unread paragraphs by copies, whichever cards they are on", () => {
  expect(frequentUnread(coverage).map(({ text, copies, cards }) => [text, copies, cards])).toEqual([
    ["{T}: ~ juggles.", 5, ["Juggler", "Clown"]],
    ["~ gurgles.", 4, ["Bog"]],
    ["~ fizzes.", 1, ["Spark // Crag"]],
  ]);
});

it("singles out unsupported lands and commanders", () => {
  const led = coverageOf([slot(spellLand, 1, true), slot(juggler, 1, true)], (card) => standingOf(card));
  expect([coverage, led].map((one) => vitalGaps(one).map(({ name }) => name))).toEqual([["Bog"], ["Spark // Crag"]]);
});

it("never rounds a share up to all", () => {
  expect([printShare(999, 1000), printShare(29, 100), printShare(2, 3, 1), printShare(0, 0)]).toEqual([
    "99%",
    "29%",
    "66.6%",
    "–",
  ]);
});

it("approximates a card whose override leaves something out, but never promotes an unsupported one", () => {
  const under = (text, leavesOut) => standingOf(bog, { texts: [text], leavesOut, author: "user" });
  expect(under("{T}: Add {B}.", [])).toMatchObject({ status: "exact", override: "user", missing: [] });
  expect(under("{T}: Add {B}.", ["Gurgling."])).toMatchObject({ status: "approximated", missing: ["Gurgling."] });
  expect(under("~ burps.", ["Gurgling."]).status).toBe("unsupported");
});

it("reads a script back with the card's name and its pronouns", () => {
  const odd = card("Ca$$h | {R} | Instant | | Ca$$h deals 1 damage to target creature. Tap it.");
  const [paragraph] = readBack(odd, {
    texts: ["~ deals 1 damage to target creature. Tap it."],
    leavesOut: [],
    author: "user",
  }).paragraphs;
  expect(paragraph.script).toBe("Ca$$h deals 1 damage to target creature. Tap it.");
  expect(paragraph.readings).toEqual(["it = target creature"]);
});

it("does not give the card's name to the holder of an ability that it grants", () => {
  const lord = card(
    'Lord | {R} | Creature | 1/1 | Other creatures you control have "Sacrifice this creature: Draw a card."',
  );
  expect(readBack(lord).paragraphs[0].script).toContain('"Sacrifice this object: Draw a card."');
});
