import type { Amount, Bound } from "./amount.ts";
import type { Done, Filter, Place, Quality, Things } from "./things.ts";

export type Condition =
  | {
      readonly if: "controls";
      readonly who: Things;
      readonly bound: Bound;
      readonly other?: true;
      readonly what: Filter;
    }
  | { readonly if: "controls-more"; readonly who: Things; readonly what: Filter; readonly than: Things }
  | { readonly if: "controls-any" | "controls-all"; readonly who: Things; readonly each: readonly Filter[] }
  | { readonly if: "exist"; readonly bound: Bound; readonly what: Filter; readonly place?: Place }
  | { readonly if: "exist-all"; readonly each: readonly Filter[]; readonly place: Place }
  | { readonly if: "counters"; readonly what: Things; readonly bound: Bound; readonly counter?: string }
  | { readonly if: "holds"; readonly who: Things; readonly bound: Bound; readonly what: "cards" | "life" }
  | { readonly if: "is"; readonly what: Things; readonly like: Filter }
  | { readonly if: "in"; readonly what: Things; readonly place: Place }
  | { readonly if: "has"; readonly what: Things; readonly quality: Quality }
  | { readonly if: "compare"; readonly amount: Amount; readonly bound: Bound }
  | { readonly if: "happened"; readonly event: Happening; readonly bound?: Bound }
  | { readonly if: "turn"; readonly whose: Things }
  /** How it was cast: "kicker", "evoke", "cast" or "from hand", for instance. */
  | { readonly if: "paid"; readonly what: Things; readonly mark: string; readonly earlier?: true }
  | { readonly if: "spent"; readonly what: Things; readonly mana: string }
  | { readonly if: "spells-last-turn"; readonly bound: Bound }
  /** Whether the sentence before was done, its coin flip won, or its library searched. */
  | { readonly if: "did" | "won" | "searched" }
  /** With `yours`, only what you yourself gave up counts. */
  | { readonly if: "done"; readonly bound: Bound; readonly what: Filter; readonly done: Done; readonly yours?: true }
  /** What the ability has just dealt damage to is like this. */
  | { readonly if: "hurt"; readonly what: Filter }
  /** It is your main phase, or your declare blockers step. */
  | { readonly if: "step"; readonly step: "main" | "blockers" }
  /** Which of this turn's resolutions of the ability this is. */
  | { readonly if: "resolution"; readonly nth: number }
  | { readonly if: "main-phase" }
  | { readonly if: "not"; readonly condition: Condition }
  | { readonly if: "and" | "or"; readonly each: readonly Condition[] };

export type Moment = "upkeep" | "draw" | "main1" | "combat" | "end-combat" | "main2" | "end";

/** What players do to things. */
export type Deed =
  "casts" | "plays" | "draws" | "discards" | "sacrifices" | "cycles" | "gains" | "loses" | "attacks-with" | "creates";

/** What a thing does, or has done to it. */
export type Doing =
  | {
      readonly on:
        | "enters"
        | "dies"
        | "leaves"
        | "attacks"
        | "attacks-alone"
        | "blocks"
        | "blocked"
        | "unblocked"
        | "tapped"
        | "untapped"
        | "transforms"
        | "turned-up";
      /** The player attacked, or the other creature in a block. */
      readonly other?: Things;
      /** Who controlled it as it entered or left. */
      readonly under?: Things;
      /** How many others attack with it. */
      readonly allies?: Bound;
      /** How it enters. */
      readonly status?: "tapped" | "untapped";
    }
  | { readonly on: "moves"; readonly from?: Place; readonly to?: Place }
  /** `other` is what takes the damage, or what deals it. */
  | { readonly on: "deals" | "damaged"; readonly other?: Things; readonly kind?: "combat" | "noncombat" }
  | { readonly on: "targeted"; readonly other: Things }
  /** `other` is who puts them. With `nth`, only as their number reaches that. */
  | {
      readonly on: "counters";
      readonly counter?: string;
      readonly other?: Things;
      readonly nth?: number;
      /** Not as a cost, by combat damage or by the rules. */
      readonly byEffect?: true;
    };

/** What a trigger waits for, a replacement intercepts, or a condition looks back on. */
export type Happening =
  | (Doing & { readonly what: Things })
  | { readonly on: "either"; readonly what: Things; readonly each: readonly Doing[] }
  | { readonly on: "step"; readonly step: Moment; readonly whose?: Things }
  | { readonly on: Deed; readonly who: Things; readonly what?: Things; readonly nth?: number; readonly extra?: true }
  /** A composite, such as scry. */
  | { readonly on: "does"; readonly who: Things; readonly name: string }
  | { readonly on: "crime"; readonly who: Things }
  | { readonly on: "expends"; readonly who: Things; readonly count: number }
  | { readonly on: "marked"; readonly mark: string }
  | { readonly on: "first"; readonly event: Happening }
  | { readonly on: "while"; readonly event: Happening; readonly condition: Condition }
  | { readonly on: "any"; readonly each: readonly Happening[] };
