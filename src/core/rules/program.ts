import type { Ability, Duration, Restraint } from "../abilities/script/ability.ts";
import type { Zone } from "../abilities/script/things.ts";
import type { ManaCost, Palette } from "../cards/mana-cost.ts";
import type { EventKind, GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import type { Frame, Ref } from "./state.ts";
import type { Traits } from "./traits.ts";

// What linking turns a script into: closures over a game and a frame, which is all that the rules know of cards.

export type Read<T> = (game: Game, frame: Frame) => T;
export type Test = (game: Game, frame: Frame, ref: Ref) => boolean;

/** Printing is slow, and games ask for the same labels over and over. */
export function labelOf(print: () => string): () => string {
  let label: string | undefined;
  return () => {
    label ??= print();
    return label;
  };
}

export interface Action {
  readonly run: Read<void>;
  /** Whether it can be done in full. Only an action with this can be a cost. */
  readonly can?: Read<boolean>;
}

export interface Target {
  readonly slot: number;
  readonly least: Read<number>;
  readonly most: Read<number>;
  readonly candidates: Read<readonly Ref[]>;
  readonly fits: Test;
  /** An amount to share among the targets as they are chosen (CR 601.2d), and the slot for the shares. */
  divides?: { readonly amount: Read<number>; readonly slot: number };
  /** What any two of its targets must have in common. */
  goTogether?: (game: Game, first: Ref, second: Ref) => boolean;
}

export interface Mode {
  readonly targets: readonly Target[];
  readonly run: Read<void>;
  readonly label: () => string;
  /** What choosing it adds to a spell's cost. */
  readonly cost?: Payable;
  /** For one that can be chosen only so often: whether it still can, and how to note that it was. */
  readonly fresh?: Required<Action>;
}

export interface Program {
  /** The same for the same text. */
  readonly id: number;
  readonly modes: readonly Mode[];
  readonly least: number;
  readonly most: number;
  /** Other numbers of modes, for when a condition holds. */
  readonly instead?: { readonly holds: Read<boolean>; readonly least: number; readonly most: number };
  /** An intervening "if" (CR 603.4). */
  readonly condition?: Read<boolean>;
}

export interface Payable {
  readonly mana: ManaCost | undefined;
  readonly actions: readonly Required<Action>[];
  /** It taps or moves its source, which therefore cannot also make the mana. */
  readonly usesSource: boolean;
  readonly hasX: boolean;
  /** How much of its generic mana can be paid by tapping artifacts and creatures (waterbend). */
  readonly bent?: number;
}

/** A limit on what mana may pay for. */
export interface Spendable {
  readonly cast?: Test;
  readonly activate?: Test;
  readonly uncounterable: boolean;
  /** It pays for anything, and stays in the pool until then. */
  readonly keeps?: "combat" | "turn";
}

/** What lets the payment planner use a mana ability unasked. */
export interface Production {
  /** The alternatives, each a list of single mana. */
  readonly makes: Read<readonly (readonly Palette[])[]>;
  readonly only?: Spendable;
  /** Whatever else the ability does. */
  readonly rider?: Read<void>;
  /** It costs life or the source itself, so using it is a real choice. */
  readonly priced: boolean;
  /** It costs only {T}, and always makes the same. */
  readonly steady: boolean;
}

export interface Watch {
  readonly kinds: readonly EventKind[];
  /** Binds the event's parts in the frame when it matches. */
  readonly matches: (game: Game, frame: Frame, event: GameEvent) => boolean;
  /** It sees the battlefield as it was just before the event (CR 603.10a). */
  readonly looksBack: boolean;
  /** "One or more": once for events that happen together. */
  readonly batched: boolean;
}

export interface Trigger {
  readonly watch: Watch;
  readonly program: Program;
  readonly onceATurn: boolean;
}

/** In the order of CR 613. */
export const LAYERS = ["control", "type", "colour", "abilities", "defining", "base", "boost", "switch"] as const;
export type Layer = (typeof LAYERS)[number];

export interface LayerChange {
  readonly layer: Layer;
  readonly apply: (game: Game, frame: Frame, traits: Traits) => Traits;
  readonly strips?: true;
}

/** `other` is a second party: the creature blocked, or the source that targets. */
export type Covers = (game: Game, frame: Frame, subject: Ref, other: Ref) => boolean;

export type Stricture =
  | Restraint
  | "be-targeted"
  | "protection"
  | "must-attack"
  | "ignores-defender"
  | "one-blocker"
  | "must-be-blocked"
  | "must-block"
  | "extra-combat"
  | "by-toughness"
  | "always-untaps"
  | "echoes"
  | "as-if-hasty"
  | "any-colour"
  | "flash"
  | "no-hand-limit"
  | "no-life-gain"
  | "no-casting"
  | "no-prevention"
  | "sees-top"
  | "wins-by-drawing";

export interface Way {
  readonly label: string;
  readonly mark?: string;
  /** In place of the mana cost. */
  readonly cost?: Payable;
  readonly extra?: Payable;
  readonly exiles?: boolean;
  readonly helped?: boolean;
  /** It may be used whenever an instant could be cast. */
  readonly quick?: boolean;
  /** Mana of any type can be spent on it. */
  readonly loose?: boolean;
  /** What it is cast as, when that is face down. */
  readonly face?: Traits;
  /** What it does when cast this way, in place of its own text. */
  readonly program?: Program;
}

/** A continuous effect on the rules, rather than on characteristics (CR 613.11). */
export type Rule =
  | { readonly kind: Stricture; readonly covers: Covers }
  | {
      readonly kind: "needs-blockers" | "costs" | "extra-lands" | "toxic" | "crews" | "toll";
      readonly covers: Covers;
      readonly amount: Read<number>;
      /** Of `costs`: the least mana that a spell can cost, once all else is counted (CR 601.2f). */
      readonly floor?: number;
    }
  | { readonly kind: "designation"; readonly covers: Covers; readonly counter: string; readonly run: Read<void> }
  | { readonly kind: "extra-mana"; readonly covers: Covers; readonly mana: Read<readonly Palette[]> }
  | { readonly kind: "entering"; readonly covers: Covers; readonly run: (game: Game, frame: Frame, ref: Ref) => void }
  | {
      readonly kind: "permission";
      readonly cards: Read<readonly Ref[]>;
      readonly allows: Test;
      readonly lands: boolean;
      readonly way: Way;
    }
  | {
      readonly kind: "replacement";
      readonly watch: Pick<Watch, "matches" | "kinds">;
      readonly prevents: boolean;
      readonly apply: (game: Game, frame: Frame, event: GameEvent) => void;
    };

export type RuleKind = Rule["kind"];
export type RuleOf<K extends RuleKind> = Rule extends infer One
  ? One extends { kind: infer Kinds }
    ? K extends Kinds
      ? One
      : never
    : never
  : never;

export interface Continuous {
  readonly id: number;
  readonly affects: Read<readonly Ref[]>;
  readonly changes: readonly LayerChange[];
  readonly rules: readonly Rule[];
  readonly triggers: readonly Trigger[];
  /** Of its changes. Each rule tests its own. */
  readonly condition?: Read<boolean>;
  /** Its changes can depend on more than what is on the battlefield, so any event may alter them. */
  readonly volatile: boolean;
  readonly readsTapping?: boolean;
  readonly readsKeywords?: boolean;
  /** For one that lingers. With neither, it lasts the game. */
  readonly until?: Exclude<Duration["until"], "false" | "exiled">;
  readonly lasts?: Read<boolean>;
  /** Done once it no longer lasts. */
  readonly ends?: Read<void>;
}

export interface Activation {
  readonly kind: "activated";
  readonly zone: Zone;
  readonly cost: Payable;
  readonly program: Program;
  readonly allowed: Read<boolean>;
  /** Under this key its source remembers the turn of its last use. */
  readonly remembers?: string;
  readonly discount?: Read<number>;
  /** While this holds, it costs less by its source's mana cost (CR 702.193a). */
  readonly poweredUp?: Read<boolean>;
  readonly exhausts?: boolean;
  /** Mana abilities and special actions do not use the stack. */
  readonly speed: "stack" | "mana" | "special";
  readonly taps: boolean;
  readonly untapsSource: boolean;
  readonly production?: Production;
}

export type Linked = { readonly keyword?: string; readonly script: Ability; readonly label: () => string } & (
  | { readonly kind: "flag"; readonly bits: number }
  | { readonly kind: "spell"; readonly program: Program }
  | { readonly kind: "entering"; readonly run: Read<void> }
  /** What must be paid for it to enter at all. */
  | { readonly kind: "admission"; readonly can: Read<boolean>; readonly pays: Read<boolean> }
  | { readonly kind: "resolved"; readonly run: Read<void> }
  | { readonly kind: "resolving"; readonly run: Read<void> }
  | { readonly kind: "turning"; readonly run: Read<void> }
  | { readonly kind: "unmasking"; readonly cost: Payable }
  | { readonly kind: "prepares"; readonly copy: Definition }
  | { readonly kind: "splice"; readonly cost: Payable }
  | Activation
  /** With the zone "self", it watches its own card, wherever that goes. */
  | {
      readonly kind: "triggered";
      readonly zone: "battlefield" | "graveyard" | "exile" | "self";
      readonly trigger: Trigger;
      readonly chapter?: number;
    }
  | { readonly kind: "static"; readonly effect: Continuous }
  /** With no zone, wherever the card may be cast for its mana cost. */
  | { readonly kind: "way"; readonly from: Zone | undefined; readonly way: Way; readonly allowed: Read<boolean> }
  | {
      readonly kind: "extra-cost";
      readonly cost: Payable;
      readonly mark?: string;
      readonly least: number;
      readonly most: number;
    }
  /** An additional cost that is one of several. */
  | {
      readonly kind: "either-cost";
      readonly options: readonly { readonly cost: Payable; readonly label: () => string }[];
    }
  /** With `aimed`, only if one of its targets passes. */
  | { readonly kind: "discount"; readonly amount: Read<number>; readonly aimed?: Test }
  | { readonly kind: "enchant"; readonly target: Target }
  | { readonly kind: "opening" }
  | { readonly kind: "uncounterable" }
);

/** A card, or a kind of token, ready to play. */
export interface Definition {
  readonly name: string;
  readonly layout: string;
  /** Front first. */
  readonly faces: readonly Traits[];
  /** What it is in a library, hand or graveyard. */
  readonly resting: Traits;
  readonly identity: Palette;
  /** Unsupported, so that it is never played and never enters the battlefield. */
  readonly blank: boolean;
  /** What its abilities, and those that it grants or gives its tokens and emblems, look for in `game.history`. */
  readonly recalls: ReadonlySet<EventKind>;
}
