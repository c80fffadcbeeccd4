import type { Card } from "../../../src/core/cards/card.ts";
import type { Catalogue } from "../../../src/core/cards/catalogue.ts";
import { nameKey, nearest } from "../../../src/core/cards/names.ts";
import { placeOf } from "../../../src/core/decks/deck.ts";
import { parseDeck } from "../../../src/core/decks/parse.ts";
import { Refusal } from "../../../src/core/refusal.ts";

export const parse = (...lines: string[]) => parseDeck(lines.join("\n"), "deck.txt");

/** Copies by place. */
export function sizes(...lines: string[]) {
  const found: Record<string, number> = {};
  for (const entry of parse(...lines).entries) found[placeOf(entry)] = (found[placeOf(entry)] ?? 0) + entry.qty;
  return found;
}

export function problems(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.problems;
    throw error;
  }
  throw new Error("It was not refused.");
}

function card(name: string, typeLine: string, more: Partial<Card> = {}): Card {
  const blank = { manaValue: 0, colours: [], identity: [], produces: [], keywords: [], tags: [], legalities: {} };
  const faces = [{ name, typeLine, manaCost: "", text: "" }] as const;
  return { name, layout: "normal", faces, rarity: "common", set: "tst", ...blank, ...more };
}

const CARDS = [
  card("Island", "Basic Land — Island", { produces: ["U"] }),
  card("Opt", "Instant", { manaValue: 1, colours: ["U"] }),
  card("Sol Ring", "Artifact", { manaValue: 1 }),
  card("Shapeshifter", "Artifact Creature — Shapeshifter", { manaValue: 6 }),
  card("Omniscience", "Enchantment", { manaValue: 10, colours: ["U"] }),
  card("Jace Beleren", "Legendary Planeswalker — Jace", { manaValue: 3, colours: ["U"] }),
  card("Talrand, Sky Summoner", "Legendary Creature — Merfolk Wizard", { identity: ["U"] }),
  card("Tatyova, Benthic Druid", "Legendary Creature — Merfolk Druid", { identity: ["U", "G"] }),
  card("Fire // Ice", "Instant"),
  card("Ferris Wheel", "Artifact — Attraction"),
  card("Naya", "Plane — Alara"),
];

const byName = (name: string) => CARDS.find((known) => nameKey(known.name) === nameKey(name));

export const catalogue: Catalogue = {
  byName,
  byPrinting: (set, number) => (set.toLowerCase() === "tst" ? CARDS[Number(number)] : undefined),
  nearestName: (name) =>
    nearest(
      name,
      CARDS.map((known) => known.name),
    ),
  isToken: (name) => ["Treasure", "Shapeshifter"].includes(name),
  vocabulary: { tags: [], keywords: [] },
  updatedAt: null,
  isStarter: false,
};
