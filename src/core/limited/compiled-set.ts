import type { Status } from "../abilities/standing.ts";
import { CompiledDeck } from "../goldfish/compiled-deck.ts";
import type { Definition } from "../rules/program.ts";
import { Boosters } from "./boosters.ts";
import { rateCard } from "./play/worth.ts";
import { startingRatings } from "./ratings.ts";
import type { CardId, LimitedSet } from "./set.ts";
import { type Shape, shapeOf } from "./shapes.ts";

/** How well one card is modelled. */
export interface CardFacts {
  readonly status: Status;
  readonly missing: readonly string[];
}

/** A set as the bots draft it and the rules engine plays it. Every list is by card. */
export class CompiledSet {
  readonly definitions: readonly Definition[];
  readonly facts: readonly CardFacts[];
  readonly shapes: readonly Shape[];
  readonly boosters: Boosters;
  readonly ids: ReadonlyMap<Definition, CardId>;

  /** A host that must not stall gives a `compiler` that it has warmed, a few cards at a time. */
  constructor(set: LimitedSet, compiler: CompiledDeck = compilerOf(set)) {
    const models = set.cards.map(({ card }) => compiler.model(card));
    this.definitions = models.map(({ definition }) => definition);
    this.facts = models.map(({ status, missing }) => ({ status, missing }));
    this.shapes = set.cards.map(({ card }, id) => shapeOf(card, !this.definitions[id].blank));
    this.boosters = new Boosters(set);
    this.ids = new Map(this.definitions.map((definition, id) => [definition, id]));
  }

  startingRatings(): number[] {
    return startingRatings(
      this.definitions.map((definition) => rateCard(definition)),
      this.shapes,
    );
  }
}

export function compilerOf({ name, overrides }: LimitedSet): CompiledDeck {
  return new CompiledDeck({ name, overrides, library: [], commanders: [], sideboard: [], excluded: [], notes: [] });
}

const compiled = new WeakMap<LimitedSet, CompiledSet>();

/** A worker keeps one spec for a whole run, and so compiles it once. */
export function compiledSet(set: LimitedSet): CompiledSet {
  const known = compiled.get(set) ?? new CompiledSet(set);
  compiled.set(set, known);
  return known;
}
