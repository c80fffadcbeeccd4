import { type Card, COLOURS } from "../cards/card.ts";
import { matchesQuery } from "../cards/query/match.ts";
import { parseQuery, type Query } from "../cards/query/parse.ts";
import type { GameState } from "../rules/machine.ts";
import type { Definition } from "../rules/program.ts";
import type { Ref } from "../rules/state.ts";
import { CREATURE, type Traits, typeNames } from "../rules/traits.ts";

export interface ListedCard {
  readonly card: Card;
  readonly categories: readonly string[];
}

const NO_CARD: Omit<Card, "name" | "faces" | "manaValue" | "colours"> = {
  layout: "token",
  identity: [],
  produces: [],
  keywords: [],
  tags: [],
  legalities: {},
  rarity: "common",
  set: "",
};

/** A permanent or a spell as a query sees it: only the face that is up, with its types and size as they now are. */
function cardAs(traits: Traits, printed: Card | undefined): Card {
  const { name, types, subtypes, power, toughness, manaValue } = traits;
  const typeLine = [typeNames(types).join(" "), subtypes.join(" ")].filter(Boolean).join(" — ");
  const face = printed?.faces.find((one) => one.name === name) ?? { name, manaCost: "", text: "" };
  const size = types & CREATURE ? { power: `${power}`, toughness: `${toughness}` } : {};
  const colours = COLOURS.filter((_, at) => traits.colours & (1 << at));
  return { ...(printed ?? { ...NO_CARD, name }), faces: [{ ...face, typeLine, ...size }], manaValue, colours };
}

/** Tests the objects of a game against one query. */
export class Matcher {
  /** It may ask about power or toughness. */
  readonly readsSize: boolean;
  readonly #query: Query;
  readonly #listed: ReadonlyMap<Definition, ListedCard>;
  readonly #atRest = new Map<Definition, boolean>();
  readonly #printed = new Map<Traits, boolean>();
  readonly #changed = new Map<string, boolean>();

  constructor(query: string, listed: ReadonlyMap<Definition, ListedCard>) {
    this.#query = parseQuery(query);
    this.readsSize = /\b(pow|tou|pt)/i.test(query);
    this.#listed = listed;
  }

  /** As it is in a hand, a library or a graveyard. */
  matchesCard(definition: Definition): boolean {
    let matches = this.#atRest.get(definition);
    if (matches === undefined) {
      const listed = this.#listed.get(definition);
      matches = listed !== undefined && matchesQuery(this.#query, listed.card, listed.categories);
      if (listed) this.#atRest.set(definition, matches);
    }
    return matches;
  }

  /** A permanent, or a spell. */
  matchesInPlay(state: GameState, ref: Ref): boolean {
    const traits = state.traits(ref);
    const printed = this.#printed.get(traits);
    if (printed !== undefined) return printed;
    const { name, types, subtypes, power, toughness, colours, manaValue } = traits;
    const key = `${name} ${types} ${subtypes} ${power} ${toughness} ${colours} ${manaValue}`;
    const matches = this.#changed.get(key) ?? this.#test(traits);
    const { card } = state.object(ref);
    if (this.#listed.has(card) && card.faces.includes(traits)) this.#printed.set(traits, matches);
    else this.#changed.set(key, matches);
    return matches;
  }

  /** A face of one of the game's cards, as the spell or the permanent that it would be. */
  matchesFace(face: Traits): boolean {
    const matches = this.#printed.get(face) ?? this.#test(face);
    this.#printed.set(face, matches);
    return matches;
  }

  /** By name, so that a copy matches as its original does. */
  #test(traits: Traits): boolean {
    const listed = [...this.#listed.values()].find(({ card }) => card.faces.some(({ name }) => name === traits.name));
    return matchesQuery(this.#query, cardAs(traits, listed?.card), listed?.categories ?? []);
  }
}
