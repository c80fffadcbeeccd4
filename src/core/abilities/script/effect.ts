import type { Ability, Body, Cost, Duration, Statement } from "./ability.ts";
import type { Amount, Count } from "./amount.ts";
import type { Condition, Happening } from "./condition.ts";
import type { Filter, Things, Zone } from "./things.ts";

/** Something done once. A cost is an effect that must be done in full. */
export type Effect = Flow | CardEffect | PermanentEffect | TokenEffect | PlayerEffect | SpellEffect;

/** Joins other effects. */
export type Flow =
  | { readonly do: "sequence"; readonly first: Effect; readonly second: Effect }
  /** As one event. */
  | { readonly do: "together"; readonly each: readonly Effect[] }
  /** Someone other than the controller acts. */
  | { readonly do: "as"; readonly who: Things; readonly effect: Effect }
  | { readonly do: "may"; readonly effect: Effect }
  /** With `instead`, in place of the sentence before. */
  | {
      readonly do: "if";
      readonly condition: Condition;
      readonly effect: Effect;
      readonly instead?: true;
      readonly trailing?: true;
    }
  | { readonly do: "otherwise"; readonly effect: Effect }
  /** A reflexive trigger (CR 603.12). With no condition, "when you do". */
  | { readonly do: "when-done"; readonly condition?: Condition; readonly effect: Effect }
  | { readonly do: "unless"; readonly effect: Effect; readonly who: Things; readonly cost: Effect }
  | { readonly do: "costs"; readonly cost: readonly Cost[] }
  | { readonly do: "either"; readonly options: readonly Effect[] }
  /** Once for each, which "it" then means. */
  | { readonly do: "for-each"; readonly what: Things; readonly effect: Effect }
  | { readonly do: "where"; readonly effect: Effect; readonly x: Amount }
  | {
      readonly do: "later";
      readonly effect: Effect;
      readonly when: Happening;
      readonly turn?: "this" | "next";
      readonly every?: true;
    }
  | { readonly do: "lasting"; readonly statement: Statement; readonly until?: Duration }
  /** Defined in `glossary/composites.ts`. */
  | {
      readonly do: "composite";
      readonly name: string;
      readonly count?: Amount;
      readonly what?: Things;
      readonly type?: string;
      readonly times?: Amount;
    };

export interface Destination {
  readonly zone: Zone;
  /** Says only whose the cards are, since a card goes to its owner's zone. */
  readonly whose?: Things;
  readonly position?: "top" | "bottom" | "either" | "shuffled";
  readonly depth?: number;
  readonly order?: "any" | "random";
  readonly tapped?: true;
  readonly attacking?: true;
  readonly transformed?: true;
  readonly faceDown?: true;
  readonly control?: "yours" | "owner";
  readonly attachedTo?: Things;
  readonly counters?: Counters;
}

export interface Counters {
  readonly count: Amount;
  readonly counter: string;
}

/** `per` multiplies the count: "a card for each creature". */
export type CardEffect =
  | { readonly do: "move"; readonly what: Things; readonly to: Destination }
  | { readonly do: "exile-until"; readonly what: Things }
  | { readonly do: "manifest"; readonly what: Things; readonly cloaked?: true }
  | { readonly do: "draw" | "mill"; readonly count: Amount; readonly per?: Amount }
  | { readonly do: "discard" | "cycle" | "look" | "reveal" | "choose"; readonly what: Things }
  | { readonly do: "reveal-until"; readonly what: Filter; readonly exile?: true }
  | {
      readonly do: "search";
      readonly whose: Things;
      readonly count: Count;
      readonly what: Filter;
      readonly also?: readonly Zone[];
    }
  | { readonly do: "shuffle" | "reorder" };

export interface Token extends Body {
  readonly legendary?: true;
  readonly tapped?: true;
  readonly attacking?: true;
}

export type PermanentEffect =
  | { readonly do: "destroy"; readonly what: Things; readonly noRegeneration?: true }
  | {
      readonly do: "sacrifice" | "tap" | "untap" | "tap-or-untap" | "regenerate" | "transform" | "exchange";
      readonly what: Things;
    }
  | { readonly do: "damage"; readonly by: Things; readonly hits: readonly Hit[] }
  /** With no `second`, the two that `first` names fight each other. */
  | { readonly do: "fight"; readonly first: Things; readonly second?: Things }
  | {
      readonly do: "put-counters";
      readonly counters: readonly Counters[];
      readonly on: Things;
      readonly per?: Amount;
      readonly divided?: true;
      /** `per` is said before `on`, so its pronouns cannot mean that. */
      readonly early?: true;
    }
  | { readonly do: "remove-counters"; readonly count: Amount | "all"; readonly counter?: string; readonly from: Things }
  /** Moves that many or, with no count, puts as many as `from` has or last had. */
  | {
      readonly do: "pass-counters";
      readonly from: Things;
      readonly on: Things;
      readonly counter?: string;
      readonly count?: Amount;
    }
  | { readonly do: "proliferate" }
  | { readonly do: "double-counters"; readonly counter?: string; readonly on: Things }
  | { readonly do: "attach"; readonly what: Things; readonly to: Things }
  | { readonly do: "mark"; readonly mark: string; readonly what?: Things; readonly off?: true };

export type TokenEffect =
  | {
      readonly do: "create";
      readonly count: Amount;
      readonly token: Token;
      readonly per?: Amount;
      readonly attachedTo?: Things;
    }
  | {
      readonly do: "create-copy";
      readonly count: Amount;
      readonly of: Things;
      readonly tapped?: true;
      readonly except?: Statement;
    }
  | { readonly do: "become-copy"; readonly of: Things; readonly except?: Statement };

export interface Hit {
  readonly amount: Amount;
  readonly per?: Amount;
  /** Left out by an "instead" that changes only the amount. */
  readonly to?: Things;
  readonly itself?: true;
  readonly divided?: true;
}

export type Mana =
  | { readonly makes: "symbols"; readonly symbols: string; readonly per?: Amount }
  /** With `mixed`, each mana may be of another colour. */
  | {
      readonly makes: "colours";
      readonly count: Amount;
      readonly among:
        | "any"
        | "identity"
        | "chosen"
        | "opposing-lands"
        | "imprinted"
        | "colours-of"
        | "colours-made"
        | "types-made";
      /** For the last three: whose colours, or what could produce it. */
      readonly what?: Filter;
      readonly mixed?: true;
    };

/** What mana may be spent on. */
export interface Restriction {
  readonly cast?: Things;
  readonly activate?: Things;
  readonly uncounterable?: true;
}

export type PlayerEffect =
  | { readonly do: "gain" | "lose" | "pay-life" | "set-life"; readonly amount: Amount; readonly per?: Amount }
  | {
      readonly do: "add";
      readonly mana: readonly Mana[];
      readonly only?: Restriction;
      readonly keeps?: "combat" | "turn";
    }
  | { readonly do: "pay"; readonly mana: string; readonly per?: Amount }
  | { readonly do: "get" | "spend"; readonly count: Amount; readonly counter: string }
  | { readonly do: "name"; readonly what: "color" | "creature type" }
  | { readonly do: "emblem"; readonly abilities: readonly Ability[] }
  | { readonly do: "flip" | "extra-turn" | "extra-combat" | "win" | "lose-game" };

export type SpellEffect =
  | { readonly do: "counter"; readonly what: Things; readonly exile?: true }
  | { readonly do: "copy"; readonly what: Things; readonly per?: Amount; readonly retarget?: true }
  | {
      readonly do: "cast";
      readonly what: Things;
      readonly free?: true;
      /** In place of the mana cost. */
      readonly mana?: string;
      readonly mark?: string;
      readonly exile?: true;
      readonly loose?: true;
    };
