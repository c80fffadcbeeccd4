import type { Card } from "../cards/card.ts";
import type { Overrides } from "../goldfish/played-deck.ts";
import type { Note } from "../note.ts";

export const RARITIES = ["common", "uncommon", "rare", "mythic"] as const;
export type Rarity = (typeof RARITIES)[number];

/** In the order of `COLOURS`. They are the first five cards of every set, so a colour's index is its basic's. */
export const BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] as const;

/** Where a booster finds a card. Mythics are on the rare sheet. */
export type Sheet = "common" | "uncommon" | "rare" | "dual" | "basic" | "bonus";

export interface SetCard {
  readonly card: Card;
  readonly rarity: Rarity;
  /** Absent for a card that is in a player's list but in no booster. */
  readonly sheet?: Sheet;
}

/** `count` different cards, each from a sheet that is chosen by these weights. */
export interface Slot {
  readonly count: number;
  readonly weights: Readonly<Partial<Record<Sheet, number>>>;
}

/** A set with all that drafting and playing it needs. Plain data: a run's spec keeps a snapshot of it. */
export interface LimitedSet {
  /** In capitals. */
  readonly code: string;
  readonly name: string;
  /** Pools and decks are lists of indices into this. */
  readonly cards: readonly SetCard[];
  readonly slots: readonly Slot[];
  readonly overrides: Overrides;
  readonly notes: readonly Note[];
}

/** An index into a set's cards. */
export type CardId = number;

export const isBasic = (id: CardId): boolean => id < BASICS.length;
