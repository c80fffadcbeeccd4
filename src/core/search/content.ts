import { mix } from "../rules/hash.ts";
import { numberOf, scramble } from "../rules/lots.ts";
import { readsSpending } from "../rules/mana/spending.ts";
import type { Definition } from "../rules/program.ts";
import * as S from "../rules/state.ts";
import { type Abilities, CREATURE, type Traits } from "../rules/traits.ts";
import { ANIMATES, ORIGINS, SPENT } from "./interest-bits.ts";

export function hashTally(tally: S.Tally): number {
  let sum = 0;
  if (tally !== S.NO_COUNTERS)
    for (const key in tally) if (tally[key] !== 0) sum = (sum + scramble(numberOf(key) + tally[key])) | 0;
  return sum;
}

const abilityHashes = new WeakMap<Abilities, number>();

function hashAbilities(abilities: Abilities): number {
  let hash = abilityHashes.get(abilities);
  if (hash === undefined) {
    hash = abilities.all.reduce((sum, { label }) => (sum + numberOf(label())) | 0, 0);
    abilityHashes.set(abilities, hash);
  }
  return hash;
}

function hashTraits({ name, types, subtypes, colours, power, toughness, abilities }: Traits): number {
  let hash = mix(mix(mix(mix(mix(numberOf(name), types), colours), power), toughness), hashAbilities(abilities));
  for (const subtype of subtypes) hash = mix(hash, numberOf(subtype));
  return hash;
}

const UNSEEN = ~((S.SEEN * 3) | S.PLACED);

/** Hashes what an object is, apart from which copy it is and what it refers to. */
export class Contents {
  readonly #interests: number;
  /** A slot's card seldom changes within a game, and looking up its name is the dearest part. */
  readonly #cards: (Definition | undefined)[] = Array(S.SLOTS).fill(undefined);
  readonly #names = new Int32Array(S.SLOTS);
  /** A permanent keeps its marks through every tap and untap. */
  readonly #marks: (S.Tally | undefined)[] = Array(S.SLOTS).fill(undefined);
  readonly #markHashes = new Int32Array(S.SLOTS);
  readonly #records: (S.GameObject | undefined)[] = Array(2 * S.SLOTS).fill(undefined);
  readonly #turns = new Int32Array(2 * S.SLOTS);
  readonly #hashes = new Int32Array(2 * S.SLOTS);

  constructor(interests: number) {
    this.#interests = interests;
  }

  name({ ref, card }: S.GameObject): number {
    const slot = S.slotOf(ref);
    if (this.#cards[slot] !== card) {
      this.#cards[slot] = card;
      this.#names[slot] = numberOf(card.name);
    }
    return this.#names[slot];
  }

  /** Neighbouring positions share most of their records, so each slot's last is remembered. */
  of(object: S.GameObject, turn: number): number {
    const at = S.slotOf(object.ref) * 2 + (object.zone === "stack" ? 1 : 0);
    if (this.#records[at] !== object || this.#turns[at] !== turn) {
      this.#records[at] = object;
      this.#turns[at] = turn;
      this.#hashes[at] = this.#hash(object, turn);
    }
    return this.#hashes[at];
  }

  #hash(object: S.GameObject, turn: number): number {
    const { card, face, flags, memory } = object;
    const isPrinted = face === card.resting && (flags & S.TOKEN) === 0;
    const sickness = face.types & CREATURE || this.#interests & ANIMATES ? 0 : S.SICK;
    const status =
      (flags & UNSEEN & ~sickness) | (object.owner << 12) | (object.controller << 13) | (object.heldBy << 14);
    let hash = mix(mix(this.name(object), isPrinted ? 0 : hashTraits(face)), status);
    if (this.#interests & ORIGINS && object.previous?.zone === "battlefield") hash = mix(hash, 1);
    if (object.damage > 0 || object.counters !== S.NO_COUNTERS)
      hash = mix(mix(hash, object.damage), hashTally(object.counters));
    return memory === S.NO_MEMORY ? hash : mix(hash, this.#memory(object, turn));
  }

  #memory({ ref, face, memory }: S.GameObject, turn: number): number {
    const { marks, x, spent, chosenColour, chosenType, used, shields } = memory;
    const slot = S.slotOf(ref);
    if (this.#marks[slot] !== marks) {
      this.#marks[slot] = marks;
      this.#markHashes[slot] = hashTally(marks);
    }
    let hash = mix(mix(mix(this.#markHashes[slot], x), chosenColour), shields);
    if (chosenType !== "") hash = mix(hash, numberOf(chosenType));
    if (this.#interests & SPENT || (spent.length > 0 && readsSpending(face.abilities)))
      for (const count of spent) hash = mix(hash, count + 1);
    for (const key in used) hash = (hash + scramble(numberOf(key) + (used[key] === turn ? 1 : 0))) | 0;
    return hash;
  }
}
