import type { Colour } from "../../cards/card.ts";
import type { Happening } from "./condition.ts";
import type { Filter, Things } from "./things.ts";

export type Stat = "power" | "toughness" | "mana value";

export type Amount =
  | number
  /** `that` is "that many": the amount of the event, or of the last thing done. */
  | { readonly of: "x" | "that" | "dealt" | "excess" | "storm" | "starting-life" }
  | { readonly of: "colours-spent" | "mana-spent"; readonly what: Things }
  | { readonly of: "count"; readonly what: Filter }
  | { readonly of: "stat"; readonly stat: Stat; readonly what: Things }
  | { readonly of: "greatest" | "total"; readonly stat: Stat; readonly among: Filter }
  | {
      readonly of: "kinds";
      readonly kind: "card type" | "basic land type" | "color" | "name" | "power" | "mana value";
      readonly among: Filter;
    }
  /** How many graveyards hold that many cards. */
  | { readonly of: "graveyards"; readonly bound: Bound }
  | { readonly of: "counters"; readonly counter?: string; readonly on: Things }
  | { readonly of: "life"; readonly who: Things }
  | { readonly of: "devotion"; readonly colours: readonly Colour[] }
  /** How many times this turn or, for `sum`, how much in all. */
  | { readonly of: "times" | "sum"; readonly event: Happening }
  | { readonly of: "paid"; readonly what: Things; readonly mark: string }
  | { readonly of: "plus" | "minus" | "product"; readonly first: Amount; readonly second: Amount }
  | { readonly of: "half"; readonly whole: Amount; readonly round: "up" | "down" }
  | { readonly of: "negative"; readonly amount: Amount };

/** How many things to pick. With neither key, any number. */
export type Count =
  { readonly exactly: Amount } | { readonly least?: number; readonly most?: Amount; readonly any?: true };

export interface Bound {
  readonly is: "at-least" | "at-most" | "exactly" | "above" | "below";
  readonly amount: Amount;
}
