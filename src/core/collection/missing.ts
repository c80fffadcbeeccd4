import type { Place } from "../decks/deck.ts";
import { copiesByName } from "./holdings.ts";

export interface Lack {
  readonly name: string;
  /** Copies to get. */
  readonly qty: number;
  readonly owned: number;
  readonly isBasic: boolean;
}

interface Listed {
  readonly name: string;
  readonly qty: number;
  readonly place: Place;
}

/** What a deck and its sideboard need beyond the copies owned, in any printing. */
export function lacksOf(cards: readonly Listed[], owned: ReadonlyMap<string, number>): Lack[] {
  const needed = copiesByName(cards.filter(({ place }) => place !== "maybeboard" && place !== "not-in-deck"));
  return [...needed]
    .map(([name, qty]): Lack => {
      const held = owned.get(name) ?? 0;
      return { name, qty: qty - held, owned: held, isBasic: /^(Plains|Island|Swamp|Mountain|Forest)$/.test(name) };
    })
    .filter(({ qty }) => qty > 0)
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** A count and a name on each line, which the shops' mass-entry forms take. */
export function printWantList(lacks: readonly Lack[]): string {
  return lacks.map(({ qty, name }) => `${qty} ${name}\n`).join("");
}
