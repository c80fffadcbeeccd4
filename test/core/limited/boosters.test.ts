import { expect, it } from "vitest";
import { Boosters, KNOWN_BOOSTERS, printSealed, recipeOf, withBonus } from "../../../src/core/limited/boosters.ts";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { copiesIn, TOY } from "./toy-set.ts";

const PACKS = 6000;

function open(set) {
  const [boosters, random] = [new Boosters(set), new Random(1, 0)];
  return Array.from({ length: PACKS }, () => boosters.open(random));
}

it("fills each slot by its weights, with a mythic half as often as a rare", () => {
  const packs = open({ ...TOY, slots: KNOWN_BOOSTERS.get("FDN") });
  const inPack = (sheet) => packs.flat().filter((id) => TOY.cards[id].sheet === sheet).length / PACKS;
  expect(packs.every((pack) => pack.length === 14 && new Set(pack.slice(0, 10)).size === 10)).toBe(true);
  expect(inPack("common")).toBeCloseTo(7 + 0.185 + 0.6, 1);
  expect(inPack("uncommon")).toBeCloseTo(3 + 0.607 + 0.25, 1);
  expect(inPack("rare")).toBeCloseTo(1 + 0.208 + 0.15, 1);
  expect(inPack("dual")).toBeCloseTo(0.5, 1);
  expect(copiesIn(packs.flat(), "Gilded Titan") / copiesIn(packs.flat(), "Red Dragon")).toBeCloseTo(0.5, 1);
});

it("puts a basic in the land slot of a set with no duals", () => {
  const packs = open({ ...TOY, cards: TOY.cards.filter(({ sheet }) => sheet !== "dual") });
  expect(packs.every((pack) => pack[13] < 5)).toBe(true);
});

it("lists six boosters without their basics", () => {
  const list = printSealed(TOY, 3);
  const size = list.split("\n").reduce((sum, line) => sum + Number.parseInt(line, 10), 0);
  expect(size).toBeGreaterThanOrEqual(78);
  expect(size).toBeLessThanOrEqual(84);
  expect(list).not.toMatch(/Plains|Island|Swamp|Mountain|Forest/);
});

it("gives a set from before Play Boosters fifteen cards, with one rare and no wildcard", () => {
  const sheets = open({ ...TOY, slots: recipeOf("LCI", "2023-11-17").slots }).map((pack) =>
    pack.map((id) => TOY.cards[id].sheet[0]).join(""),
  );
  expect(new Set(sheets)).toEqual(new Set(["ccccccccccuuurd", "ccccccccccuuurb"]));
  for (const released of ["2024-02-09", null]) expect(recipeOf("MKM", released).slots).toEqual(TOY.slots);
});

it("puts one bonus card in place of a common, an uncommon four times as often as a mythic", () => {
  const reprints = ["Red Hawk", "Red Dragon", "Gilded Titan"];
  const cards = TOY.cards.map((one) => (reprints.includes(one.card.name) ? { ...one, sheet: "bonus" } : one));
  const packs = open({ cards, slots: withBonus(TOY.slots) });
  expect(new Set(packs.map((pack) => pack.length))).toEqual(new Set([14]));
  const copies = reprints.map((name) => copiesIn(packs.flat(), name));
  expect(copies[0] + copies[1] + copies[2]).toBe(PACKS);
  expect(copies.map((count) => Math.round((7 * count) / PACKS))).toEqual([4, 2, 1]);
});
