import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Card } from "../src/core/cards/card.ts";
import { parseQuery } from "../src/core/cards/query/parse.ts";
import { isWithin, placeOf } from "../src/core/decks/deck.ts";
import { parseDeck } from "../src/core/decks/parse.ts";
import { resolveDeck } from "../src/core/decks/resolve.ts";
import { type CardIndex, openIndex } from "../src/service/cards/card-index.ts";
import { openHome } from "../src/service/home.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { poolHome, SHARED } from "./measurement.ts";

/** A real deck, with a card for each copy. */
export interface SharedDeck {
  readonly name: string;
  readonly library: readonly Card[];
  readonly commanders: readonly Card[];
  readonly sideboard: readonly Card[];
}

let index: CardIndex | undefined;

export function poolIndex(): CardIndex {
  index ??= openIndex(openHome(poolHome()));
  return index;
}

/** The cards that match, the most popular first. */
export function poolCards(query = "f:vintage"): Card[] {
  return poolIndex()
    .search(parseQuery(query), "popularity")
    .map((id) => poolIndex().entryAt(id).card);
}

export function sharedDecks(kind: "commander" | "constructed"): SharedDeck[] {
  const folder = join(SHARED, "data/decks", kind);
  return readdirSync(folder).map((file) => {
    const parsed = parseDeck(readTextFile(join(folder, file), 1 << 20).text, file);
    const deck = resolveDeck(parsed, poolIndex());
    const [library, commanders] = [deck.library, deck.commanders].map((lines) =>
      lines.flatMap(({ card, qty }) => Array<Card>(qty).fill(card)),
    );
    const spare = parsed.entries.filter((entry) => isWithin(placeOf(entry), "sideboard"));
    const sideboard = spare.flatMap(({ name = "", qty }) => Array<Card>(qty).fill(poolIndex().byName(name) as Card));
    return { name: file.replace(".txt", ""), library, commanders, sideboard };
  });
}
