import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Holding } from "../../core/collection/holdings.ts";
import type { Finish } from "../../core/decks/deck.ts";
import { type Candidate, isConfident, type Sighting } from "../../core/scan/sighting.ts";
import { client } from "../api/client.ts";

export interface ScannedCard {
  readonly id: string;
  readonly card: Holding;
  /** Absent for a card that the user picked. */
  readonly confidence?: number;
}

export interface Doubt {
  readonly id: string;
  readonly candidates: readonly Candidate[];
  /** The photo that it is in. */
  readonly file?: string;
}

export type Item = ScannedCard | Doubt;

interface Scanned {
  /** The newest first. */
  readonly items: readonly Item[];
  /** What `items` was before each change, the latest last. */
  readonly earlier: readonly (readonly Item[])[];
  /** Given to each card as it is scanned, since a camera cannot tell. */
  readonly finish: Finish;
  readonly isMuted: boolean;
}

const UNDO_DEPTH = 200;

/** Outlives the screen and the window, so that an hour's scanning is not lost to a slip. */
export const useScanned = create(
  persist((): Scanned => ({ items: [], earlier: [], finish: "nonfoil", isMuted: false }), {
    name: "scanned",
    partialize: ({ items, isMuted }) => ({ items, isMuted }),
  }),
);

export function isCard(item: Item): item is ScannedCard {
  return "card" in item;
}

export function change(edit: (items: readonly Item[]) => readonly Item[]): void {
  useScanned.setState(({ items, earlier }) => ({
    items: edit(items),
    earlier: [...earlier, items].slice(-UNDO_DEPTH),
  }));
}

export function undo(): void {
  useScanned.setState(({ items, earlier }) => ({ items: earlier.at(-1) ?? items, earlier: earlier.slice(0, -1) }));
}

/** In place of the item with its id, or else on top. */
export function put(item: Item): void {
  change((items) =>
    items.some(({ id }) => id === item.id) ? items.map((old) => (old.id === item.id ? item : old)) : [item, ...items],
  );
}

export async function cardNamed(id: string, name: string, footer?: string): Promise<ScannedCard> {
  const { picked = { set: "", number: "", guessed: false } } = await client.scan.printings({ name, footer });
  return { id, card: { name, ...picked, finish: useScanned.getState().finish, qty: 1 } };
}

export async function itemOf(id: string, sighting: Sighting, file?: string): Promise<Item> {
  const { candidates, footer } = sighting;
  if (!isConfident(sighting)) return { id, candidates, file };
  return { ...(await cardNamed(id, candidates[0].name, footer)), confidence: candidates[0].confidence };
}

export function printConfidence(confidence: number): string {
  return `${Math.min(99, Math.floor(confidence * 100))}%`;
}
