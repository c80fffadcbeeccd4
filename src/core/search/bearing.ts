import type { EventKind } from "../rules/events.ts";
import type { Modelled } from "../rules/link/card.ts";
import type { GameState } from "../rules/machine.ts";
import type { Definition } from "../rules/program.ts";
import { type GameObject, isObject, type Ref, SLOTS, slotOf } from "../rules/state.ts";
import { type Abilities, INSTANT, KEYWORD_BITS, LAND } from "../rules/traits.ts";
import type { Demand, Goal } from "./goals.ts";
import * as I from "./interest-bits.ts";
import { type Interests, interestsInRecalling, interestsOf } from "./interests.ts";

interface Known extends Interests {
  /** Of what it can do from a hand or a graveyard, outside a main phase. */
  readonly quick: number;
}

const NOTHING: Known = { all: 0, later: 0, costs: 0, quick: 0 };

const isLand = ({ faces }: Definition): boolean => faces.some(({ types }) => types & LAND);

function knownOf({ definition, paragraphs }: Modelled): Known {
  const { faces, blank, recalls } = definition;
  const scripts = blank ? [] : paragraphs.flatMap(({ script, fault }) => (script && !fault ? script : []));
  const { all, later, costs } = interestsOf(scripts, isLand(definition));
  const recalling = interestsInRecalling([...recalls]);
  const interests = { all: all | recalling, later: later | recalling, costs };
  const isQuick = faces.some(
    ({ types, abilities }) => types & INSTANT || abilities.bits & KEYWORD_BITS.flash || abilities.hasQuickWay,
  );
  const worksAway = faces.some(({ abilities: { activated, triggered } }) =>
    [...activated, ...triggered].some(({ zone }) => zone !== "battlefield"),
  );
  return { ...interests, quick: isQuick ? interests.all : worksAway ? interests.later : 0 };
}

function askedBy({ subject, max }: Demand): number {
  if (subject.kind === "stat") {
    const bits = { life: I.OWN_LIFE, opponent_library: I.THEIR_CARDS, spells_this_turn: I.TURNS };
    return bits[subject.stat as keyof typeof bits] ?? 0;
  }
  if (subject.kind !== "zone" && subject.kind !== "odds-zone") return 0;
  const leaving = subject.zone === "battlefield" && max < Number.POSITIVE_INFINITY;
  const deaths = leaving || subject.zone === "graveyard" || subject.zone === "exile" ? I.DEATHS : 0;
  return deaths | (subject.kind === "odds-zone" ? I.ORIGINS : 0);
}

/** Which interests bear on a position: those of the goals, and of the cards that could act in it. */
export class Bearing {
  /** Of the goals, and of every card in the game. */
  readonly everything: number;
  /** The kinds of event that something looks back on. */
  readonly recalled: ReadonlySet<EventKind>;
  readonly #asked: number;
  readonly #ofLands: number;
  readonly #recalling: number;
  readonly #known: ReadonlyMap<Definition, Known>;
  /** A slot's card seldom changes within a game, and an array is quicker than the map. */
  readonly #cards: (Definition | undefined)[] = Array(SLOTS).fill(undefined);
  readonly #bySlot: (Known | undefined)[] = Array(SLOTS).fill(undefined);
  readonly #borrowed = new WeakMap<Abilities, Known>();

  constructor(models: readonly Modelled[], goals: readonly Goal[]) {
    const demands = goals.flatMap(({ routes }) => routes.flat());
    this.#known = new Map(models.map((model) => [model.definition, knownOf(model)]));
    const union = (test: (card: Definition) => boolean): number =>
      [...this.#known].reduce((bits, [card, known]) => bits | (test(card) ? known.all : 0), 0);
    this.#asked = demands.reduce((bits, demand) => bits | askedBy(demand), 0);
    this.#ofLands = union(isLand);
    this.everything = this.#asked | union(() => true);

    const countsSpells = demands.some(({ subject }) => subject.kind === "stat" && subject.stat === "spells_this_turn");
    const recalled = models.flatMap(({ definition }) => [...definition.recalls]);
    this.recalled = new Set(countsSpells ? [...recalled, "casts"] : recalled);
    this.#recalling = interestsInRecalling(recalled);
  }

  of(state: GameState, ref: Ref): Interests {
    return isObject(ref) ? this.#of(state.object(ref)) : NOTHING;
  }

  #of({ ref, card, face, copiable }: GameObject): Known {
    const slot = slotOf(ref);
    if (this.#cards[slot] !== card) {
      this.#cards[slot] = card;
      this.#bySlot[slot] = this.#known.get(card);
    }
    const known = this.#bySlot[slot];
    const { abilities } = copiable ?? face;
    if (known && (abilities === card.resting.abilities || abilities === card.faces[1]?.abilities)) return known;
    return this.ofAbilities(abilities);
  }

  /** For a token, a copy, or a permanent with all that it has been granted. */
  ofAbilities(abilities: Abilities): Known {
    let known = this.#borrowed.get(abilities);
    if (!known) {
      const { all, later, costs } = interestsOf([...new Set(abilities.all.map(({ script }) => script))], false);
      // What it looks back on is known only by its maker.
      const recalling = abilities.all.some(({ kind }) => kind !== "flag") ? this.#recalling : 0;
      known = { all: all | recalling, later: later | recalling, costs, quick: all | recalling };
      this.#borrowed.set(abilities, known);
    }
    return known;
  }

  heeds(state: GameState, inMain: boolean, bits: number): boolean {
    return (this.everything & bits) !== 0 && (this.on(state, inMain) & bits) !== 0;
  }

  #away(object: GameObject, inMain: boolean): number {
    return inMain ? this.#of(object).all : this.#of(object).quick;
  }

  #putAway({ objects }: GameState, slots: readonly number[], inMain: boolean): number {
    let bits = 0;
    for (const slot of slots)
      if (objects[slot].zone === "graveyard" || objects[slot].zone === "exile")
        bits |= this.#away(objects[slot], inMain);
    return bits;
  }

  /** Of all that could happen before the next main phase or, with `inMain`, in it. It never depends on a library's order. */
  on(state: GameState, inMain: boolean): number {
    const { objects } = state;
    let bits = 0;
    for (const ref of state.battlefield) bits |= this.#of(objects[slotOf(ref)]).later;
    for (const { frame } of state.lingering) bits |= this.of(state, frame.source).all;
    for (const { frame } of state.stack) bits |= this.of(state, frame.source).all;
    for (const ref of state.zone("hand", 0)) bits |= this.#away(objects[slotOf(ref)], inMain);
    for (const ref of state.zone("command", 0)) bits |= this.#away(objects[slotOf(ref)], inMain);
    bits |= this.#putAway(state, state.table.usableAway, inMain) | this.#putAway(state, state.table.watchers, inMain);
    if (bits & (I.DIGS | I.BRINGS)) return this.everything;
    return bits | this.#asked | (bits & I.FETCHES ? this.#ofLands : 0);
  }
}
