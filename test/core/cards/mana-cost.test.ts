import { expect, test } from "vitest";
import { leastMana, parseManaCost, symbolsOf, wantedTypes } from "../../../src/core/cards/mana-cost.ts";

test.each([
  ["{1}{G}{G}", 3, "{G}"],
  ["2ww", 4, "{W}"],
  ["{10}", 10, ""],
  ["{X}{X}{R}", 1, "{R}"],
  ["{G/W}{C}", 2, "{W}{G}{C}"],
  ["{3}{U/P}", 3, ""],
  ["{G/U/P}{G}", 1, "{G}"],
  ["{2/W} {2/W}", 2, "{W}"],
])("%s needs at least %i mana and wants %s", (text, least, wanted) => {
  const cost = parseManaCost(text);
  expect(leastMana(cost)).toBe(least);
  expect(symbolsOf(wantedTypes(cost)).join("")).toBe(wanted);
});

test.each([
  ["", "empty"],
  ["{Q}", "{Q}"],
  ["{1}{G", "{ is no mana symbol"],
  ["{G}".repeat(100), "longer"],
])("refuses %j", (text, why) => {
  expect(() => parseManaCost(text)).toThrow(why);
});
