import type { Colour } from "../../cards/card.ts";
import type { Amount, Bound, Count, Stat } from "./amount.ts";
import type { Condition } from "./condition.ts";

export type Zone = "library" | "hand" | "battlefield" | "graveyard" | "stack" | "exile" | "command" | "outside";

/** Objects and players, as a sentence names them. Which earlier words a pronoun means is settled by linking. */
export type Things =
  | { readonly is: "self" | "it" | "them"; readonly from?: Place }
  /** "That creature", "those cards", "that player". With `same`, the target that was described in the same words. */
  | {
      readonly is: "that" | "those";
      readonly what: Filter;
      readonly from?: Place;
      readonly same?: true;
      readonly only?: Quality;
    }
  /** "The sacrificed creature". */
  | { readonly is: "the"; readonly done: Done; readonly what: Filter }
  | { readonly is: "attached"; readonly by: "enchanted" | "equipped"; readonly what: Filter }
  | {
      readonly is: "target";
      readonly count?: Count;
      readonly other?: true;
      readonly what: Filter;
      readonly group?: "one-graveyard" | "rivals" | "one-type";
    }
  | { readonly is: "any-target"; readonly count?: Count; readonly other?: true }
  /** `yours` is any that you control. */
  | { readonly is: "all" | "each" | "yours"; readonly what: Filter }
  /** Chosen while resolving, by whoever is acting. */
  | {
      readonly is: "some";
      readonly count: Count;
      readonly other?: true;
      readonly what: Filter;
      readonly random?: true;
      /** The mana value that they must have between them. */
      readonly worth?: Amount;
    }
  | { readonly is: "some-of-them"; readonly count: Count }
  /** What is still where the last look, reveal or mill left it. */
  | { readonly is: "rest" }
  /** Among those cards, up to one of each card type. */
  | { readonly is: "one-per-type" }
  | { readonly is: "top"; readonly count?: Amount; readonly of: Things }
  | { readonly is: "contents"; readonly of: Place }
  | { readonly is: "you" | "they" | "defender" }
  | { readonly is: "controller" | "owner"; readonly of: Things }
  /** The player or planeswalker that a creature is attacking. */
  | { readonly is: "attacked"; readonly by: Things }
  | { readonly is: "both" | "either"; readonly each: readonly Things[] };

/** With no `whose`, anyone's. */
export interface Place {
  readonly zone: Zone;
  readonly whose?: Things;
}

export type Done =
  | "exiled"
  | "sacrificed"
  | "discarded"
  | "revealed"
  | "milled"
  | "destroyed"
  | "chosen"
  | "returned"
  | "tapped"
  | "amassed"
  | "taken";

/** Alternatives, each a run of words, and what is said after them. `rules/link/filter.ts` says which words they share. */
export interface Filter {
  readonly any: readonly Description[];
  readonly and?: true;
  readonly after?: readonly Quality[];
}

export interface Description {
  readonly words: readonly Quality[];
}

export type Head =
  "permanent" | "card" | "spell" | "token" | "source" | "player" | "opponent" | "commander" | "ability";

export type Status =
  | "tapped"
  | "untapped"
  | "attacking"
  | "blocking"
  | "blocked"
  | "unblocked"
  | "enchanted"
  | "equipped"
  | "modified"
  | "face-down"
  | "kicked"
  | "warped"
  | "saddled"
  | "suspected"
  | "activated"
  | "triggered"
  | "historic"
  | "colorless"
  | "multicolored"
  | "monocolored";

export type Quality =
  | { readonly has: "head"; readonly head: Head }
  | { readonly has: "type" | "supertype" | "subtype"; readonly name: string }
  | { readonly has: "colour"; readonly colour: Colour }
  | { readonly has: "status"; readonly status: Status }
  | {
      readonly has:
        | "other"
        | "own-name"
        | "chosen-type"
        | "chosen-colour"
        | "among-them"
        | "basic-land-type"
        | "x-cost"
        | "adventure"
        | "not-from-hand"
        | "not-self";
    }
  /** With `by`, the pronoun by which the card is called. */
  | { readonly has: "exiled-with"; readonly by?: Things }
  | { readonly has: "called"; readonly title: string }
  | { readonly has: "same-name"; readonly as: Things }
  | { readonly has: "size"; readonly power: number; readonly toughness: number }
  /** Dealt damage by this ability. */
  | { readonly has: "hurt" }
  /** Of a player, whom the condition calls "they". */
  | { readonly has: "meets"; readonly condition: Condition }
  | { readonly has: "not"; readonly quality: Quality }
  | { readonly has: "like"; readonly filter: Filter }
  | { readonly has: "controller" | "owner"; readonly who: Things }
  | { readonly has: "place"; readonly place: Place }
  | { readonly has: "keyword"; readonly any: readonly string[] }
  | { readonly has: "stat"; readonly stat: Stat; readonly bound: Bound; readonly orToughness?: true }
  | { readonly has: "greatest"; readonly stat: Stat; readonly among: Filter }
  | { readonly has: "mana-cost"; readonly any: readonly string[] }
  | { readonly has: "counter"; readonly counter?: string }
  | { readonly has: "targets"; readonly what: Things; readonly only?: true }
  | { readonly has: "attached-to" | "other-than" | "crewed"; readonly what: Things }
  | { readonly has: "done"; readonly done: Done }
  | { readonly has: "history"; readonly on: "enters" | "attacks" | "damaged" | "deals" | "discards" };
