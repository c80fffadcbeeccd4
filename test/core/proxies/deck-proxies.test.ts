import { expect, it } from "vitest";
import { deckProxies } from "../../../src/core/proxies/deck-proxies.ts";
import { checkPrintable } from "../../../src/core/proxies/sheet.ts";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";

const known = starterCards();
const line = (qty: number, name: string, place = "in-deck") => ({
  qty,
  name,
  place,
  categories: [],
  card: known.find((card) => card.name === name),
});
const CARDS = [
  line(2, "Opt"),
  line(9, "Island"),
  line(1, "Opt", "sideboard"),
  line(1, "Sol Ring", "maybeboard"),
  line(1, "Nobody"),
  line(1, "Aesi, Tyrant of Gyre Strait", "commander"),
];
const listed = (choice) => deckProxies(CARDS, choice).proxies.map(({ qty, name }) => `${qty} ${name.split(",")[0]}`);

it("prints the commander first, and leaves out what was not chosen", () => {
  expect(listed({ sideboard: true, basics: true })).toEqual(["1 Aesi", "3 Opt", "9 Island"]);
  expect(listed({ sideboard: false, basics: false })).toEqual(["1 Aesi", "2 Opt"]);
  expect(deckProxies(CARDS, { sideboard: true, basics: true }).notes).toMatchObject([{ items: ["Nobody"] }]);
});

it("refuses no cards, and too many", () => {
  const check = (qty: number) => () =>
    checkPrintable(deckProxies([line(qty, "Island")], { sideboard: true, basics: true }).proxies);
  expect(check(0)).toThrow("There are no cards to print.");
  expect(check(2000)).not.toThrow();
  expect(check(2001)).toThrow("This would print 2,001 cards");
});
