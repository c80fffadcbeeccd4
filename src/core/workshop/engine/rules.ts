import type { Value } from "../definition/logic.ts";
import type { Entry, GameDefinition, PLAYERS } from "../definition/schema.ts";
import type { GROUPS, PICKS } from "../definition/signatures.ts";
import type { Table } from "./table.ts";

// A definition with its effects written out, its ids turned to objects and its JSON Logic turned to closures.

/** One physical card, from 0. */
export type Card = number;
export const NO_CARD: Card = -1;

export type Whose = (typeof PLAYERS)[number];
export type Which = "card" | "this" | "last";

/** A zone's copies take a slot each in a table: `first + seat * stride`, where a shared zone's stride is 0. */
export interface Zone {
  readonly id: string;
  readonly name: string;
  readonly first: number;
  readonly stride: 0 | 1;
  readonly visible: "all" | "owner" | "none";
  readonly piles: boolean;
  reshuffleFrom: Zone | undefined;
  refill: { readonly from: Zone; readonly size: number } | undefined;
}

/** Its values start at `first` in a table: one for each seat, one for each card, or only one. */
export interface Tracker {
  readonly id: string;
  readonly name: string;
  readonly index: number;
  readonly first: number;
  readonly scope: "player" | "shared" | "card";
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly resets: boolean;
}

/** Cards that a rule looks at and that not everyone can see. Without a zone, they are all that a player owns. */
export interface Secret {
  readonly whose: Whose;
  readonly zone: Zone | undefined;
}

export interface Formula {
  readonly read: (table: Table) => Value;
  /** Its value, if it is simply a whole number. */
  readonly fixed: number | undefined;
  /** How many parts it has. */
  readonly size: number;
  readonly secrets: readonly Secret[];
  /** It reads something that no player can be sure of beforehand. */
  readonly blind: boolean;
}

export interface Picking {
  readonly from: readonly Zone[];
  readonly of: Whose;
  readonly pick: (typeof PICKS)[number];
  readonly count: Formula;
  readonly may: boolean;
  readonly type: string | undefined;
  readonly where: Formula | undefined;
}

export interface Option {
  readonly text: string;
  readonly if: Formula | undefined;
  readonly steps: readonly Step[];
}

export type Deed =
  | {
      readonly do: "move";
      readonly picking: Picking | undefined;
      readonly card: Which;
      readonly to: Zone;
      readonly for: Whose;
      readonly under: boolean;
      readonly steps: readonly Step[];
    }
  | { readonly do: "select"; readonly picking: Picking; readonly steps: readonly Step[] }
  | { readonly do: "shuffle"; readonly zone: Zone; readonly of: Whose }
  | {
      readonly do: "change";
      readonly tracker: Tracker;
      readonly of: Whose;
      readonly card: Which;
      readonly how: "add" | "subtract" | "set";
      readonly amount: Formula;
    }
  | { readonly do: "choose"; readonly options: readonly Option[]; readonly may: boolean }
  | {
      readonly do: "group";
      readonly players: (typeof GROUPS)[number];
      readonly where: Formula | undefined;
      readonly steps: readonly Step[];
    }
  | { readonly do: "end"; readonly what: "phase" | "turn"; readonly next: Whose | undefined }
  | { readonly do: "fire"; readonly event: string; readonly card: Which };

export type DeedOf<Name extends Deed["do"]> = Extract<Deed, { do: Name }>;

export interface Step {
  readonly deed: Deed;
  readonly if: Formula | undefined;
  readonly else: readonly Step[];
  readonly times: Formula | undefined;
}

export interface Charge {
  readonly tracker: Tracker;
  readonly amount: Formula;
}

export interface Ability {
  readonly on: string;
  readonly text: string | undefined;
  readonly if: Formula | undefined;
  readonly cost: readonly Charge[];
  readonly repeatable: boolean;
  readonly steps: readonly Step[];
}

/** What all the copies of one card have in common. */
export interface Face {
  readonly index: number;
  readonly name: string;
  readonly entry: Entry<"card">;
  readonly type: string;
  /** Its type's, then its behaviours', then its own. */
  readonly abilities: readonly Ability[];
}

/** One way to take an action with one face, or with no card. */
export interface Offer {
  readonly action: Action;
  readonly ability: Ability | undefined;
  /** Marks the ability as used on a card. 0 if it may be used again. */
  readonly bit: number;
  /** At most one for each tracker. */
  readonly cost: readonly Charge[];
}

export interface Action {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly if: Formula | undefined;
  readonly from: readonly Zone[];
  readonly of: Whose;
  readonly where: Formula | undefined;
  readonly limit: number;
  readonly auto: boolean;
  readonly currency: readonly Tracker[];
  /** The least that any of its offers costs, which spares looking at cards when it cannot be paid. */
  readonly toll: Charge[];
  readonly steps: readonly Step[];
  /** By face. An action that takes no card has one list, of one offer. */
  readonly offers: (readonly Offer[])[];
}

export interface Phase {
  readonly name: string;
  readonly if: Formula | undefined;
  readonly steps: readonly Step[];
  readonly automatic: readonly Action[];
  readonly actions: readonly Action[];
  readonly limit: number;
  readonly must: boolean;
}

export interface Ending {
  readonly id: string;
  readonly name: string;
  readonly when: Formula;
  readonly check: "action" | "turn" | "round";
  readonly result: Entry<"ending">["result"];
}

/** Where things are kept in a table. */
export interface Layout {
  readonly game: GameDefinition;
  readonly zones: readonly Zone[];
  readonly slots: readonly { readonly zone: Zone; readonly seat: number }[];
  readonly trackers: readonly Tracker[];
  readonly cardTrackers: readonly Tracker[];
  readonly values: number;
  /** By card: the index of its face. */
  readonly faceOf: Uint16Array;
  readonly deals: readonly { readonly slot: number; readonly cards: readonly Card[]; readonly shuffle: boolean }[];
}

export interface Rules extends Layout {
  readonly players: number;
  readonly maxTurns: number;
  readonly faces: readonly Face[];
  readonly actions: readonly Action[];
  readonly phases: readonly Phase[];
  readonly endings: readonly Ending[];
  /** The score and then each tie-breaker. The first that differs decides. */
  readonly ranking: readonly Formula[];
  readonly lowestWins: boolean;
  readonly setup: readonly Step[];
}
