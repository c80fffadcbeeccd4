import { Refusal } from "../refusal.ts";

export const MAX_DECK_BYTES = 1_000_000;
export const MAX_LINES = 10_000;
export const MAX_LINE_LENGTH = 500;
export const MAX_ENTRIES = 2_000;
/** Copies in a whole list, sideboards included. */
export const MAX_COPIES = 10_000;
export const MAX_DECK_NAME_LENGTH = 120;
export const MAX_CATEGORIES_PER_CARD = 32;
export const MAX_PLANS = 50;
export const MAX_PLAN_NAME_LENGTH = 60;

/** A format calls this as soon as it has counted its cards, before any work that grows faster than the list. */
export function checkEntryCount(count: number, file: string): void {
  if (count > MAX_ENTRIES) throw new Refusal({ file, cause: `A list can have at most ${MAX_ENTRIES} lines of cards.` });
}
