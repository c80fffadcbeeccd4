import type { EventKind } from "../rules/events.ts";
import { mix } from "../rules/hash.ts";
import { numberOf, scramble } from "../rules/lots.ts";
import type { GameState } from "../rules/machine.ts";
import type { Continuous } from "../rules/program.ts";
import * as S from "../rules/state.ts";
import type { Bearing } from "./bearing.ts";
import { Contents, hashTally } from "./content.ts";
import type { Standing } from "./referee.ts";

/** The hash of a library, and the library if no card's place in it is known, since that hash holds for as long as it does. */
interface LibraryHash {
  unknown: readonly S.Ref[] | undefined;
  low: number;
  high: number;
}

/** Boosts add up in any order, and so do granted abilities while nothing takes one away. */
const commutes = ({ changes }: Continuous): boolean =>
  changes.every(({ layer, strips }) => !strips && (layer === "boost" || layer === "defining" || layer === "switch"));

/**
 * A 64-bit key that is equal for positions with the same future, whatever order of play led to them and whichever copy
 * of a card is where. Life totals are left to the caller, which can often do better than equality.
 *
 * Zones are summed over their objects' contents. Where one thing refers to an object, the object is numbered in order of
 * mention and the number is added to both, so that two alike are told apart just when something tells them apart.
 */
export class PositionKey {
  low = 0;
  high = 0;
  readonly #contents: Contents;
  readonly #recalled: ReadonlySet<EventKind>;
  /** By slot: what refers to the object, and what it refers to. */
  readonly #tags = new Int32Array(S.SLOTS);
  readonly #tagged: number[] = [];
  readonly #mentioned: S.Ref[] = [];
  readonly #libraries: readonly LibraryHash[] = [0, 1].map(() => ({ unknown: undefined, low: 0, high: 0 }));

  constructor({ everything, recalled }: Bearing) {
    this.#contents = new Contents(everything);
    this.#recalled = recalled;
  }

  read(state: GameState, { turn, met, missed, tallies }: Standing): void {
    this.low = this.high = 0;
    this.label(state);
    const when = state.stepNumber + 16 * state.active + (state.attackers.length > 0 ? 32 : 0);
    this.#add(when + 64 * turn + 8192 * state.turn);
    this.#add(met);
    this.#add(missed);
    this.#add(state.seed);
    for (const tally of tallies) this.#add(tally);
    for (const player of state.extraTurns) this.#add(player + 1);
    if (this.#recalled.has("casts")) this.#add(state.spellsLastTurn);
    this.#addAll(state, state.battlefield);
    this.#addAll(state, state.zone("stack", 0));
    this.#addSeat(state, 0);
    this.#addSeat(state, 1);
  }

  /** After `label` or `read` of the same position: equal for objects that nothing tells apart. */
  likeness(state: GameState, ref: S.Ref): number {
    const slot = S.slotOf(ref);
    return mix(this.#contents.of(state.objects[slot], state.turn), this.#tags[slot]);
  }

  /** Follows every reference in the position. */
  label(state: GameState): void {
    while (this.#tagged.length > 0) this.#tags[this.#tagged.pop() as number] = 0;
    while (this.#mentioned.length > 0) this.#mentioned.pop();
    for (const { kind, program, frame } of state.stack) {
      const { memory } = state.object(frame.source);
      this.#add(mix(mix(program.id, kind.length), memory.marks.transformed >= frame.since ? 1 : 0));
      this.#add(this.#frame(state, frame, true));
    }
    if (state.lingering.length > 0) this.#addLingering(state);
    this.#labelLinks(state);
    if (state.board.layered) this.#labelTimestamps(state);
    if (this.#recalled.size > 0) this.#addHistory(state);
  }

  #add(value: number): void {
    this.#addHalves(value, value);
  }

  #addHalves(low: number, high: number): void {
    this.low = mix(this.low, low);
    this.high = scramble(this.high + high + 1);
  }

  #addSeat(state: GameState, player: S.Player): void {
    this.#addPlayer(state, player);
    this.#addAll(state, state.zone("hand", player));
    this.#addAll(state, state.zone("graveyard", player));
    this.#addAll(state, state.zone("exile", player));
    this.#addAll(state, state.zone("command", player));
    this.#addAll(state, state.zone("outside", player));
    this.#addLibrary(state, player);
  }

  #addAll(state: GameState, refs: readonly S.Ref[]): void {
    let low = 0;
    let high = 0;
    for (const ref of refs) {
      const likeness = this.likeness(state, ref);
      low = (low + scramble(likeness)) | 0;
      high = (high + scramble(likeness ^ 0x5bd1e995)) | 0;
    }
    this.#addHalves(low, high);
  }

  /** Under fake shuffling a search takes a fixed copy, so it matters which copy lies where. */
  #addLibrary(state: GameState, player: S.Player): void {
    const library = state.zone("library", player);
    const last = this.#libraries[player];
    const byCopy = state.table.shuffle === "fake";
    const isUnknown = byCopy && (state.located & (1 << player)) === 0;
    if (!isUnknown || last.unknown !== library) {
      let low = 0;
      let high = 0;
      for (let at = 0; at < library.length; at++) {
        const card = isUnknown ? library[at] : this.#libraryCard(state, library[at], byCopy);
        low = mix(low, card);
        high = (Math.imul(high ^ (high >>> 13), 0x85ebca6b) + card) | 0;
      }
      last.unknown = isUnknown ? library : undefined;
      last.low = low;
      last.high = high;
    }
    this.#addHalves(last.low, last.high);
  }

  #libraryCard({ objects }: GameState, ref: S.Ref, byCopy: boolean): number {
    const object = objects[S.slotOf(ref)];
    const located = object.flags & S.LOCATED;
    if (byCopy && !located) return ref;
    return (this.#contents.name(object) + (located ? 1 : 0) + this.#tags[S.slotOf(ref)]) | 0;
  }

  #addPlayer(state: GameState, player: S.Player): void {
    const { counters, mana, landsPlayed, commanderCasts, commanderDamage } = state.players[player];
    let pool = 0;
    for (const { palette, count, only } of mana)
      pool =
        (pool + scramble(mix(mix(scramble(palette), count), only ? this.#loosely(state, only.frame.source) : 0))) | 0;
    const tallies = mix(mix(hashTally(counters), hashTally(commanderCasts)), hashTally(commanderDamage));
    this.#add(mix(mix(tallies, pool), player === state.active ? landsPlayed : 0));
  }

  #addLingering(state: GameState): void {
    const hashOf = ({ effect, frame, turn, left }: S.Lingering, strictly: boolean): number =>
      mix(
        mix(mix(effect.id, Math.min(2, state.turn - turn)), Math.min(left, 1 << 30)),
        this.#frame(state, frame, strictly),
      );
    const { lingering } = state;
    // Effects that commute are put in an order of their own, so that it does not matter which came first.
    if (lingering.length === 1) {
      this.#add(hashOf(lingering[0], true));
      return;
    }
    const ordered = lingering
      .map((one, at) => ({ one, rank: commutes(one.effect) ? hashOf(one, false) : 2 ** 32 + at }))
      .sort((a, b) => a.rank - b.rank);
    for (const { one } of ordered) this.#add(hashOf(one, true));
  }

  #labelLinks(state: GameState): void {
    let linked: S.GameObject[] | undefined;
    for (const ref of state.battlefield) {
      const object = state.objects[S.slotOf(ref)];
      const { attachedTo, attacking, blocking, memory } = object;
      if (attacking === 0 || attacking === 1) this.#tag(ref, attacking + 1);
      if (attachedTo === S.NOBODY && attacking < 2 && blocking === S.NOBODY && memory.exiled.length === 0) continue;
      linked ??= [];
      linked.push(object);
    }
    if (linked) this.#labelLinked(state, linked);
  }

  #labelLinked(state: GameState, linked: S.GameObject[]): void {
    const rankOf = (object: S.GameObject): number =>
      mix(this.#loosely(state, object.ref), this.#links(state, object, false));
    if (linked.length > 1) linked.sort((a, b) => rankOf(a) - rankOf(b));
    for (const object of linked) this.#tag(object.ref, this.#links(state, object, true));
  }

  #links(state: GameState, { attachedTo, attacking, blocking, memory }: S.GameObject, strictly: boolean): number {
    let hash = mix(scramble(memory.exiled.length), this.#refer(state, attachedTo, strictly));
    hash = mix(mix(hash, this.#refer(state, attacking, strictly)), this.#refer(state, blocking, strictly));
    return this.#referAll(state, this.#referAll(state, hash, memory.exiled, strictly), memory.held, strictly);
  }

  #refer(state: GameState, value: number, strictly: boolean): number {
    return strictly ? this.#mention(state, value) : this.#loosely(state, value);
  }

  #referAll(state: GameState, start: number, values: readonly number[], strictly: boolean): number {
    let hash = start;
    for (let at = 0; at < values.length; at++) hash = mix(hash, this.#refer(state, values[at], strictly));
    return hash;
  }

  /** Where effects do not commute, each permanent that has one is tagged with how many of the others are older. */
  #labelTimestamps(state: GameState): void {
    const isTimed = ({ effect }: { readonly effect: Continuous }): boolean => !commutes(effect);
    const timed = state.battlefield.filter((ref) => state.traits(ref).abilities.layered.some(isTimed));
    if (timed.length === 0) return;
    const lingering = state.lingering.filter(isTimed);
    const effects = [...timed.flatMap((ref) => state.traits(ref).abilities.layered), ...lingering];
    if (effects.every(({ effect }) => effect.changes.every(({ layer, strips }) => !strips && layer === "abilities")))
      return;
    const times = [...timed.map((ref) => state.object(ref)), ...lingering].map(({ timestamp }) => timestamp);
    timed.forEach((ref, at) => {
      this.#tag(ref, times.filter((time) => time < times[at]).length + 8);
    });
  }

  /** Their order is forgotten, except for how many came before a spell that is still on the stack. */
  #addHistory(state: GameState): void {
    let sum = 0;
    let later = 0;
    for (let past = state.history; past; past = past.earlier) {
      const { kind, subject, other, player, amount, name, from, to } = past.event;
      if (!this.#recalled.has(kind)) continue;
      let hash = mix(mix(mix(numberOf(kind), player), amount), numberOf(name));
      if (to) hash = mix(mix(hash, numberOf(to)), numberOf(from ?? ""));
      hash = mix(mix(hash, this.#loosely(state, subject)), this.#loosely(state, other));
      if (state.isIn(subject, "stack")) this.#tag(subject, mix(hash, later));
      else if (state.isIn(subject, "battlefield")) this.#tag(subject, hash);
      if (state.isIn(other, "battlefield")) this.#tag(other, hash + 1);
      if (kind === "casts") later++;
      sum = (sum + scramble(hash)) | 0;
    }
    this.#add(sum);
  }

  #frame(state: GameState, frame: S.Frame, strictly: boolean): number {
    const flags = frame.you + 2 * frame.actor + (frame.did ? 4 : 0) + (frame.won ? 8 : 0);
    let hash = mix(mix(mix(scramble(flags), frame.x), frame.amount), this.#refer(state, frame.source, strictly));
    hash = mix(hash, this.#refer(state, frame.each, strictly));
    for (const mode of frame.modes) hash = mix(hash, mode);
    for (const values of frame.slots) hash = this.#referAll(state, mix(hash, values.length), values, strictly);
    return this.#referAll(state, hash, frame.moved, strictly);
  }

  /** A frame's slots hold amounts as well as refs, and an amount is small, like the ref of a card that has never moved. */
  #objectAt(state: GameState, value: number): S.GameObject | undefined {
    const latest = value >= S.SLOTS ? state.objects[S.slotOf(value)] : undefined;
    return latest && value <= latest.ref ? state.object(value) : undefined;
  }

  /** What it is, but not which. */
  #loosely(state: GameState, value: number): number {
    const object = this.#objectAt(state, value);
    if (object) return mix(this.#contents.of(object, state.turn), numberOf(object.zone));
    if (value >= S.NOBODY) return value;
    const item = state.stackItem(value);
    return mix(1, item ? state.stack.indexOf(item) + 1 : value);
  }

  #mention(state: GameState, value: number): number {
    const object = this.#objectAt(state, value);
    if (!object) {
      if (value > 1 && state.objects[value]?.ref === value) this.#tag(value, value);
      return this.#loosely(state, value);
    }
    const known = this.#mentioned.indexOf(value);
    if (known >= 0) return scramble(known + 1);
    const number = scramble(this.#mentioned.push(value));
    if (state.isLive(value)) {
      this.#tag(value, number);
      return number;
    }
    // What was last known of it is all that is left.
    const { item } = object.memory;
    const hash = mix(mix(number, this.#loosely(state, value)), this.#links(state, object, true));
    return item ? mix(hash, this.#frame(state, item.frame, true)) : hash;
  }

  #tag(ref: S.Ref, value: number): void {
    this.#tags[S.slotOf(ref)] += scramble(value + 1);
    this.#tagged.push(S.slotOf(ref));
  }
}
