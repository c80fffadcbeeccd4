import type { Status } from "../../core/abilities/standing.ts";
import { type LimitedSet, RARITIES, type Rarity } from "../../core/limited/set.ts";
import type { Note } from "../../core/note.ts";
import { inSlices } from "../abilities/in-slices.ts";
import type { Modeller } from "../abilities/modeller.ts";

/** How much of a set's boosters the rules engine can play. */
export interface SetCoverage {
  readonly code: string;
  readonly name: string;
  /** By rarity, and then by name. */
  readonly cards: readonly { readonly name: string; readonly rarity: Rarity; readonly status: Status }[];
  readonly notes: readonly Note[];
}

/** Null if it was no longer wanted part-way, as when a row scrolls out of view. */
export async function setCoverage(
  set: LimitedSet,
  modeller: Modeller,
  signal?: AbortSignal,
): Promise<SetCoverage | null> {
  const opened = set.cards.filter(({ sheet }) => sheet !== "basic");
  await inSlices(opened, ({ card }) => signal?.aborted || modeller.standing(card));
  if (signal?.aborted) return null;
  const cards = opened
    .map(({ card, rarity }) => ({ name: card.name, rarity, status: modeller.standing(card).status }))
    .sort((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity) || (a.name < b.name ? -1 : 1));
  return { code: set.code, name: set.name, cards, notes: set.notes };
}
