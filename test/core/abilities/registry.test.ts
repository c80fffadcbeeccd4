import { expect, it } from "vitest";
import { KEYWORDS } from "../../../src/core/abilities/glossary/keywords.ts";

// The grammar is built from the glossary as it loads, so the broken entries go in first. This file runs alone.
KEYWORDS.push(
  { name: "unreadable", means: ["~ gurgles."] },
  { name: "unlinkable", means: ["When ~ enters, tap those artifacts."] },
  { name: "unbuilt" },
);
const { capabilities } = await import("../../../src/core/abilities/registry.ts");
const { card } = await import("../rules/game.ts");

const indexed = (keyword, cards, text = "") => ({
  keyword,
  cards,
  examples: [card(`Elk | {G} | Creature | 1/1 | ${text}`)],
});

const all = [
  ...capabilities([
    indexed("Flying", 30),
    indexed("Scry", 9),
    indexed("Swampcycling", 8),
    indexed("Landwalk", 7, "Forestwalk"),
    indexed("Landfall", 6, "Landfall — Whenever a land you control enters, you gain 1 life."),
    indexed("Gurgle Up", 5, "Gurgle Up {2}"),
    indexed("Boil", 1, "When Elk enters, choose one — | • Boil — Draw a card. | • Scry 2."),
    indexed("Conjure", 4, "Conjure Elemental — {8}: Draw a card."),
  ]),
];

it("finds every entry of the glossary implemented, but for those that do not parse, link or exist", () => {
  const lacking = all.filter(({ status, indexed }) => status !== "implemented" && !indexed);
  expect(lacking.map(({ name }) => name)).toEqual([
    "unreadable",
    "unlinkable",
    "unbuilt",
    "respond",
    "modify",
    "simultaneously",
  ]);
  expect(new Set(all.map(({ kind }) => kind))).toEqual(
    new Set(["keyword", "composite", "token", "primitive", "label", "game-primitive", "game-composite"]),
  );
});

it("lists each of the index's keywords once, as what it is", () => {
  expect(
    all.flatMap(({ kind, name, status, indexed }) => (indexed ? `${kind} ${name} ${status} ${indexed.cards}` : [])),
  ).toEqual([
    "keyword flying implemented 30",
    "composite scry implemented 9",
    "keyword Swampcycling implemented 8",
    "keyword Landwalk partial 7",
    "label Landfall implemented 6",
    "keyword Gurgle Up missing 5",
    "label Boil implemented 1",
    "keyword Conjure missing 4",
  ]);
});

it("words a primitive without the markings of its template", () => {
  expect(all.find(({ name }) => name === "sacrifice").means).toContain("sacrifice WHAT");
  expect(all.filter(({ kind, means }) => kind === "primitive" && /[<>[\]|#%@^*]/.test(means.join()))).toEqual([]);
});
