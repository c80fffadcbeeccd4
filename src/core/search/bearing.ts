import type { EventKind } from "../rules/events.ts";
import type { Modelled } from "../rules/link/card.ts";
import type { GameState } from "../rules/machine.ts";
import type { Definition } from "../rules/program.ts";
import { type GameObject, isObject, type Ref, slotOf } from "../rules/state.ts";
import { INSTANT, KEYWORD_BITS, LAND } from "../rules/traits.ts";
import type { Demand, Goal } from "./goals.ts";
import * as I from "./interests.ts";

interface Known extends I.Interests {
  /** Of what it can do from a hand or a graveyard, outside a main phase. */
  readonly quick: number;
}

const NOTHING: Known = { all: 0, later: 0, costs: 0, quick: 0 };

const isLand = ({ faces }: Definition): boolean => faces.some(({ types }) => types & LAND);

function knownOf(model: Modelled): Known {
  const interests = I.interestsOf(model, isLand(model.definition));
  const { faces } = model.definition;
  const isQuick = faces.some(({ types, abilities }) => types & INSTANT || abilities.bits & KEYWORD_BITS.flash);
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
  return leaving || subject.zone === "graveyard" || subject.zone === "exile" ? I.DEATHS : 0;
}

/** Which interests bear on a position: those of the goals, and of the cards that could act in it. */
export class Bearing {
  /** Of the goals, and of every card in the game. */
  readonly everything: number;
  /** The kinds of event that something looks back on. */
  readonly recalled: ReadonlySet<EventKind>;
  readonly #asked: number;
  readonly #ofLands: number;
  readonly #known: ReadonlyMap<Definition, Known>;
  readonly #unknown: Known;

  constructor(models: readonly Modelled[], goals: readonly Goal[]) {
    const demands = goals.flatMap(({ routes }) => routes.flat());
    this.#known = new Map(models.map((model) => [model.definition, knownOf(model)]));
    const union = (test: (card: Definition) => boolean, part: keyof Known = "all"): number =>
      [...this.#known].reduce((bits, [card, known]) => bits | (test(card) ? known[part] : 0), 0);
    this.#asked = demands.reduce((bits, demand) => bits | askedBy(demand), 0);
    this.#ofLands = union(isLand);
    const all = union(() => true);
    this.everything = this.#asked | all;
    this.#unknown = { all, later: all, quick: all, costs: union(() => true, "costs") };
    const countsSpells = demands.some(({ subject }) => subject.kind === "stat" && subject.stat === "spells_this_turn");
    const recalled = models.flatMap(({ definition }) => [...definition.recalls]);
    this.recalled = new Set(countsSpells ? [...recalled, "casts"] : recalled);
  }

  /** A token or a copy has no script of its own here, so it may share any card's interests. */
  of(state: GameState, ref: Ref): I.Interests {
    return isObject(ref) ? this.#of(state.object(ref)) : NOTHING;
  }

  #of({ card, face, copiable }: GameObject): Known {
    const known = this.#known.get(card);
    const { abilities } = copiable ?? face;
    if (known && (abilities === card.resting.abilities || abilities === card.faces[1]?.abilities)) return known;
    const isPlain = abilities.all.every((one) => one.kind === "flag" || (one.kind === "activated" && one.production));
    return isPlain ? NOTHING : this.#unknown;
  }

  /** Of all that could happen before the next main phase or, with `inMain`, in it. It never depends on a library's order. */
  on(state: GameState, inMain: boolean): number {
    const { objects } = state;
    let bits = 0;
    for (const ref of state.battlefield) bits |= this.#of(objects[slotOf(ref)]).later;
    for (const { frame } of state.lingering) bits |= this.of(state, frame.source).all;
    for (const { frame } of state.stack) bits |= this.of(state, frame.source).all;
    const away = (object: GameObject): number => (inMain ? this.#of(object).all : this.#of(object).quick);
    for (const ref of state.zone("hand", 0)) bits |= away(objects[slotOf(ref)]);
    for (const slots of [state.table.commanders, state.table.usableAway, state.table.watchers]) {
      for (const slot of slots) {
        const { zone } = objects[slot];
        if (zone === "graveyard" || zone === "exile" || zone === "command") bits |= away(objects[slot]);
      }
    }
    if (bits & (I.DIGS | I.BRINGS)) return this.everything;
    return bits | this.#asked | (bits & I.FETCHES ? this.#ofLands : 0);
  }
}
