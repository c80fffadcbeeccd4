import type { Colour } from "../../cards/card.ts";
import type { Amount, Count } from "./amount.ts";
import type { Condition, Happening } from "./condition.ts";
import type { Counters, Effect, Mana } from "./effect.ts";
import type { Filter, Place, Quality, Things } from "./things.ts";

/** One paragraph of rules text. */
export type Ability =
  | { readonly kind: "keywords"; readonly keywords: readonly Keyword[] }
  | { readonly kind: "spell"; readonly text: Text }
  | Activated
  | Triggered
  | { readonly kind: "chapter"; readonly chapters: readonly number[]; readonly text: Text }
  | { readonly kind: "static"; readonly statements: readonly Statement[] }
  /** Done as it enters, before anything sees it there. With `turning`, as it is turned face up. */
  | {
      readonly kind: "entering";
      readonly text: Text;
      readonly turning?: "also" | "only";
      /** Unless this is done, it goes to the graveyard instead. */
      readonly admits?: true;
    }
  /** Done once the spell has resolved, before it would go to the graveyard. With `first`, before its other effects. */
  | { readonly kind: "resolved"; readonly text: Text; readonly first?: true }
  /** Had only while the condition holds: at max speed, once solved, or with enough charge counters. */
  | { readonly kind: "given"; readonly condition: Condition; readonly ability: Ability }
  /** What turns it face up, as a special action (CR 702.37e). */
  | { readonly kind: "unmasking"; readonly cost: readonly Cost[] }
  | { readonly kind: "level"; readonly cost: readonly Cost[]; readonly level: number }
  | { readonly kind: "opening" }
  | Casting;

/** Native to the engine, or defined in `glossary/keywords.ts`. */
export interface Keyword {
  readonly name: string;
  readonly count?: Amount;
  readonly cost?: readonly Cost[];
  readonly what?: Filter;
  readonly from?: readonly Filter[];
  readonly type?: string;
  readonly onceATurn?: true;
}

export type Text =
  | { readonly sentences: readonly Effect[] }
  | {
      readonly choose: Count;
      /** A mode's `cost` is mana that choosing it adds to the spell's. */
      readonly modes: readonly { readonly sentences: readonly Effect[]; readonly cost?: string }[];
      readonly instead?: { readonly condition: Condition; readonly choose: Count };
      /** A mode can be chosen only once, or once each turn. */
      readonly fresh?: "ever" | "turn";
    };

export type Cost =
  /** With `bent`, an artifact or a creature may be tapped in place of each generic mana. */
  | { readonly pay: "mana"; readonly mana: string; readonly bent?: true }
  | { readonly pay: "tap" | "untap" }
  | { readonly pay: "loyalty"; readonly change: Amount }
  /** With `teamwork`, the creatures neither crew nor saddle anything. */
  | { readonly pay: "crew"; readonly power: number; readonly teamwork?: true }
  | { readonly pay: "effect"; readonly effect: Effect };

export type Limit =
  | { readonly only: "sorcery" | "once-a-turn" | "once" | "upkeep" | "castable" | "instant" }
  | { readonly only: "if"; readonly condition: Condition };

export interface Activated {
  readonly kind: "activated";
  readonly cost: readonly Cost[];
  readonly text: Text;
  readonly limits?: readonly Limit[];
  /** The generic mana that it costs less. */
  readonly discount?: Amount;
  readonly discountIf?: Condition;
  /** A special action, which does not use the stack (CR 116). */
  readonly special?: true;
  /** Either can be activated only once. */
  readonly keyword?: "exhaust" | "power-up";
}

export interface Triggered {
  readonly kind: "triggered";
  readonly when: Happening;
  /** Must hold both as it triggers and as it resolves (CR 603.4). */
  readonly if?: Condition;
  readonly text: Text;
  readonly onceATurn?: true;
  /** It can trigger again in a turn until its offer has been taken. */
  readonly takenOnce?: true;
}

/** How the card itself is cast. A `mark` is remembered by the spell, and by the permanent it becomes. */
export type Casting =
  | {
      readonly kind: "way";
      readonly mark?: string;
      readonly from?: Place;
      /** In place of the mana cost. */
      readonly cost?: readonly Cost[];
      readonly free?: true;
      readonly extra?: readonly Cost[];
      readonly if?: Condition;
      readonly exiles?: true;
      /** A creature may be tapped to lower the cost by its power. */
      readonly helped?: true;
      /** It may be used whenever an instant could be cast. */
      readonly quick?: true;
    }
  | {
      readonly kind: "extra-cost";
      readonly cost: readonly Cost[];
      readonly mark?: string;
      readonly optional?: true;
      readonly repeats?: true;
    }
  | {
      readonly kind: "discount";
      readonly amount: Amount;
      readonly per?: Amount;
      readonly if?: Condition;
      readonly targeting?: Things;
    }
  | { readonly kind: "uncounterable" };

/** Something that stays true: as a static ability, or for a duration. */
export type Statement =
  | {
      readonly says: "changes";
      readonly what: Things;
      readonly changes: readonly Change[];
      readonly also?: readonly Change[];
    }
  | { readonly says: "control"; readonly what: Things }
  | { readonly says: "while"; readonly condition: Condition; readonly statement: Statement; readonly trailing?: true }
  /** Holds while the condition of the statement before does not. */
  | { readonly says: "otherwise"; readonly statement: Statement }
  | { readonly says: "where"; readonly statement: Statement; readonly x: Amount }
  | {
      readonly says: "defines";
      readonly stats: "power" | "toughness" | "both";
      readonly amount: Amount;
      readonly tougher?: number;
    }
  | {
      readonly says: "costs";
      readonly what: Filter;
      readonly caster?: Things;
      readonly amount: Amount;
      readonly more?: true;
      readonly per?: Amount;
      /** More of what the spells must be, said after their caster. */
      readonly after?: readonly Quality[];
      /** Only that one of each turn's. */
      readonly nth?: number;
    }
  | {
      readonly says: "may-play";
      readonly what: Things;
      readonly lands?: true;
      readonly free?: true;
      readonly top?: true;
      /** In place of the mana cost. */
      readonly mana?: string;
      /** Mana of any type can be spent on it. */
      readonly loose?: true;
    }
  | { readonly says: "flashback" | "flash" | "as-if-hasty" | "any-colour"; readonly what: Things }
  /** `echoes` makes their abilities trigger an additional time. */
  | { readonly says: "echoes" | "always-untaps"; readonly what: Things }
  /** Gives you a designation for the rest of the game, and with it any abilities. */
  | { readonly says: "designates"; readonly counter: Designation; readonly abilities?: readonly Ability[] }
  | { readonly says: "extra-lands"; readonly who: Things; readonly count: Amount }
  | {
      readonly says: "no-hand-limit" | "no-life-gain" | "no-casting" | "sees-top" | "wins-by-drawing";
      readonly who: Things;
    }
  /** At most one such spell each turn. */
  | { readonly says: "one-spell"; readonly who: Things; readonly what: Filter }
  /** No spell costs less mana than this. */
  | { readonly says: "least-cost"; readonly mana: number }
  /** The cards have escape, for their mana cost and `extra`. */
  | { readonly says: "escape"; readonly what: Things; readonly extra: readonly Cost[] }
  | { readonly says: "no-prevention" }
  /** The generic mana that each creature's controller pays for it to attack you. */
  | { readonly says: "toll"; readonly amount: Amount }
  | { readonly says: "extra-mana"; readonly what: Things; readonly mana: Mana }
  | {
      readonly says: "prevent";
      readonly next?: Amount;
      readonly kind?: "combat" | "noncombat";
      readonly to?: Things;
      readonly by?: Things;
    }
  | { readonly says: "replace"; readonly event: Happening; readonly with: Replacement };

/** A player's designations are kept among their counters. */
export type Designation = "speed" | "enduring story";

export type Replacement = { readonly by: "exile" } | { readonly by: "amount"; readonly amount: Amount };

/** What a token is, or what something becomes. */
export interface Body {
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly colours?: readonly Colour[];
  /** Supertypes, types and subtypes. */
  readonly words?: readonly Quality[];
  readonly abilities?: readonly Ability[];
  readonly name?: string;
}

export type Restraint =
  | "attack"
  | "block"
  | "be-blocked"
  | "untap"
  | "be-untapped"
  | "be-suspected"
  | "be-turned-up"
  | "activate"
  | "be-countered"
  | "be-regenerated";

export type Change =
  | { readonly change: "pump"; readonly power: Amount; readonly toughness: Amount; readonly per?: Amount }
  /** With `one`, its controller's choice of them. */
  | { readonly change: "gains"; readonly abilities: readonly Ability[]; readonly one?: true }
  | { readonly change: "loses"; readonly abilities: readonly Ability[] }
  | { readonly change: "switch" | "must-attack" | "ignores-defender" | "one-blocker" }
  | { readonly change: "must-be-blocked" | "must-block" | "by-toughness" | "not-legendary" | "not-creature" }
  /** By your opponents, whoever controls it. */
  | { readonly change: "untargetable" }
  | { readonly change: "loses-all"; readonly other?: true }
  | { readonly change: "crews"; readonly more: number }
  | { readonly change: "borrows"; readonly from: Things }
  | { readonly change: "base"; readonly power: Amount; readonly toughness: Amount }
  /** Its base power alone or, with `both`, each of the two. */
  | { readonly change: "base-power"; readonly amount: Amount; readonly both?: true }
  | { readonly change: "becomes"; readonly body: Body; readonly keeps?: true }
  /** `other` is the creature on the far side of a block. With `except`, all but those. */
  | { readonly change: "cannot"; readonly do: readonly Restraint[]; readonly other?: Filter; readonly except?: true }
  | { readonly change: "needs-blockers"; readonly count: number }
  | {
      readonly change: "enters";
      readonly tapped?: true;
      readonly attacking?: true;
      readonly counters?: readonly Counters[];
      readonly per?: Amount;
    };

export type Duration =
  | { readonly until: "turn" | "combat" | "your-turn" | "your-turn-ends" | "your-end-step" | "next-untap" | "exiled" }
  | { readonly until: "false"; readonly condition: Condition };
