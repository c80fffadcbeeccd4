import type { Game } from "./game.ts";
import { hashText } from "./hash.ts";
import { type Ref, slotOf } from "./state.ts";

// Each copy of a card draws a lot from its name and a salt, and chance goes by lots. So two lists that share most of
// their cards are dealt nearly the same games from one seed, and their difference is measured with far less noise.

const names = new Map<string, number>();

/** MurmurHash3's finaliser. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function numberOf(name: string): number {
  let number = names.get(name);
  if (number === undefined) {
    number = scramble(hashText(name));
    names.set(name, number);
  }
  return number;
}

/** From 0 to 2³². */
function lotsOf(cards: readonly string[], salt: number): number[] {
  const copies = new Map<string, number>();
  return cards.map((name) => {
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return scramble(scramble(numberOf(name) ^ salt) + Math.imul(copy, 0x9e3779b1)) >>> 0;
  });
}

const PLACES = 2 ** 20;

export function inLotOrder<T>(items: readonly T[], nameOf: (item: T) => string, salt: number): T[] {
  const keys = new Float64Array(lotsOf(items.map(nameOf), salt).map((lot, at) => lot * PLACES + at)).sort();
  const ordered: T[] = [];
  for (const key of keys) ordered.push(items[key % PLACES]);
  return ordered;
}

const nameIn = (game: Game) => (ref: Ref) => (ref > 1 ? game.objects[slotOf(ref)].card.name : `${ref}`);

export function byLot(game: Game, refs: readonly Ref[], salt: number): Ref[] {
  const ordered = Array.from(new Int32Array(refs).sort());
  return inLotOrder(ordered, nameIn(game), salt);
}

/** The library with `loose` moved to random places. It draws nothing from the seed, so no line gains a second roll. */
export function scattered(game: Game, library: readonly Ref[], loose: readonly Ref[]): Ref[] {
  const cards = library.filter((ref) => !loose.includes(ref));
  const moving = byLot(game, loose, game.seed);
  lotsOf(moving.map(nameIn(game)), ~game.seed).forEach((lot, at) => {
    cards.splice(Math.floor((lot / 2 ** 32) * (cards.length + 1)), 0, moving[at]);
  });
  return cards;
}
