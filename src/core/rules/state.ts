import type { Zone } from "../abilities/script/things.ts";
import type { Palette } from "../cards/mana-cost.ts";
import type { Continuous, Definition, Program, Spendable } from "./program.ts";
import type { Traits } from "./traits.ts";

// Every record here is immutable and is replaced when it changes, so states share whatever they have in common.

export type Player = 0 | 1;

/**
 * Names a player (0 and 1), an ability on the stack (below -1) or an object. An object's low bits are its slot, and the
 * rest count its moves, so a card that changes zones is a new object (CR 400.7).
 */
export type Ref = number;

export const NOBODY = -1;
export const SLOTS = 4096;
/** A power, a life total or a count of counters past this ends the game in a bound, so that no work is endless. */
export const LARGEST_NUMBER = 100_000;

export const slotOf = (ref: Ref): number => ref & (SLOTS - 1);
export const isPlayer = (ref: Ref): ref is Player => ref === 0 || ref === 1;
export const isObject = (ref: Ref): boolean => ref > 1;
export const opponentOf = (player: Player): Player => (1 - player) as Player;

// Bits of `GameObject.flags`.
export const TAPPED = 1;
/** It has not been under its controller's control since their turn began (CR 302.6). */
export const SICK = 2;
/** A token, or a copy of a spell. */
export const TOKEN = 4;
export const COMMANDER = 8;
export const BLOCKED = 16;
export const DEATHTOUCHED = 32;
export const FACE_DOWN = 64;
/** A commander whose owner has chosen to leave it where it is. */
export const STAYS = 128;
/** Shifted left by the player who knows this hidden card. */
export const SEEN = 256;
/** It dealt first-strike damage in this combat. */
export const STRUCK = 1024;

/** It was put at its place in a library since that was last shuffled. */
export const PLACED = 2048;
/** Flags of a library card whose place someone knows, or knows something about. */
export const LOCATED: number = (SEEN * 3) | PLACED;

/** Of a spell or a permanent. A card that is face down in exile has the flag instead. */
export const FACE_DOWN_MARK = "face down";

export type Tally = Readonly<Record<string, number>>;

export const NO_COUNTERS: Tally = {};

export interface GameObject {
  readonly ref: Ref;
  readonly card: Definition;
  /** Its copiable values (CR 707.2). In a `previous` record, its last known characteristics instead. */
  readonly face: Traits;
  readonly owner: Player;
  /** Before any effect that changes control. */
  readonly controller: Player;
  /** Who controlled it when state-based actions were last checked. */
  readonly heldBy: Player;
  readonly zone: Zone | "gone";
  readonly timestamp: number;
  readonly flags: number;
  readonly damage: number;
  readonly counters: Tally;
  readonly attachedTo: Ref;
  /** What it attacks, or the attacker that it blocks. */
  readonly attacking: Ref;
  readonly blocking: Ref;
  readonly memory: Memory;
  /** What it was before its last move. */
  readonly previous: GameObject | undefined;
  /** In a `previous` record of a permanent, the copiable values that `face` no longer holds. */
  readonly copiable: Traits | undefined;
}

/** What few objects need. A permanent inherits it from its spell. */
export interface Memory {
  /** How it was cast, and what it has become: "kicker", "from hand", "monstrous". */
  readonly marks: Tally;
  readonly x: number;
  /** By type of mana. */
  readonly spent: readonly number[];
  readonly chosenColour: Palette;
  readonly chosenType: string;
  /** Cards that its abilities exiled (CR 607.2a). */
  readonly exiled: readonly Ref[];
  /** Cards that return when it leaves (CR 610.3). */
  readonly held: readonly Ref[];
  /** By ability: the turn that it was last used. */
  readonly used: Tally;
  readonly shields: number;
  /** For a spell, so that it can be copied once it has gone. */
  readonly item: StackItem | undefined;
}

export const NO_MEMORY: Memory = {
  marks: {},
  x: 0,
  spent: [],
  chosenColour: 0,
  chosenType: "",
  exiled: [],
  held: [],
  used: {},
  shields: 0,
  item: undefined,
};

/** What one use of an ability knows. It is changed in place while it runs, so whatever keeps one keeps a copy. */
export interface Frame {
  source: Ref;
  you: Player;
  /** Who is doing the verb, and so makes its choices. */
  actor: Player;
  /** The member of a group that an effect has reached. */
  each: Ref;
  x: number;
  /** "That many". */
  amount: number;
  did: boolean;
  won: boolean;
  /** The clock when it went on the stack or, for a delayed trigger, when its maker did. */
  since: number;
  modes: readonly number[];
  /** Targets, choices and fixed amounts, at places that linking gave out. */
  slots: readonly (readonly number[])[];
  /** Pairs of an object that this ability moved, or saw move, and what it became. */
  moved: readonly Ref[];
}

export const NONE: readonly never[] = [];

export function frameFor(source: Ref, you: Player): Frame {
  return {
    source,
    you,
    actor: you,
    each: NOBODY,
    x: 0,
    amount: 0,
    did: false,
    won: false,
    since: 0,
    modes: NONE,
    slots: NONE,
    moved: NONE,
  };
}

export function bind(frame: Frame, slot: number, values: readonly number[]): readonly number[] {
  const bound = frame.slots;
  const slots = new Array<readonly number[]>(Math.max(bound.length, slot + 1));
  for (let at = 0; at < slots.length; at++) slots[at] = at < bound.length ? bound[at] : NONE;
  slots[slot] = values;
  frame.slots = slots;
  return values;
}

/** What the object has become by the moves that the frame knows of. */
export function follow({ moved }: Frame, ref: Ref): Ref {
  let latest = ref;
  for (let at = 0; at < moved.length; at += 2) if (moved[at] === latest) latest = moved[at + 1];
  return latest;
}

/** Whether it is one of them, or what one of them has become. */
export function isAmong(frame: Frame, refs: readonly Ref[], ref: Ref): boolean {
  for (let at = 0; at < refs.length; at++) if (refs[at] === ref || follow(frame, refs[at]) === ref) return true;
  return false;
}

export interface StackItem {
  readonly ref: Ref;
  readonly kind: "spell" | "activated" | "triggered";
  readonly program: Program;
  readonly frame: Frame;
}

/** A triggered ability that is not yet on the stack. */
export type Pending = Pick<StackItem, "program" | "frame">;

/** A continuous effect or a delayed trigger that something left behind as it resolved. */
export interface Lingering {
  readonly effect: Continuous;
  readonly frame: Frame;
  readonly timestamp: number;
  readonly turn: number;
  /** What remains of a prevention shield, or of a permission that can be used only so often. */
  readonly left: number;
}

export interface Floating {
  /** One type. */
  readonly palette: Palette;
  readonly count: number;
  readonly only?: { readonly rule: Spendable; readonly frame: Frame };
}

export interface PlayerState {
  readonly life: number;
  /** Poison, energy, experience. */
  readonly counters: Tally;
  readonly mana: readonly Floating[];
  readonly landsPlayed: number;
  readonly lost: boolean;
  /** By a commander's slot. */
  readonly commanderCasts: Tally;
  readonly commanderDamage: Tally;
}

export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "main1",
  "combat",
  "attackers",
  "blockers",
  "first-strike",
  "damage",
  "end-combat",
  "main2",
  "end",
  "cleanup",
] as const;

export type Step = (typeof STEPS)[number];

export type Outcome =
  | { readonly kind: "won"; readonly winner: Player }
  | { readonly kind: "drawn" }
  /** A loop that nobody stopped, or more objects or larger numbers than a game can hold. */
  | { readonly kind: "bound"; readonly reason: string };

export type Topic =
  | "mulligan"
  | "bottom"
  | "target"
  | "choose"
  /** Cards for a library, a graveyard or exile. */
  | "put-away"
  | "discard"
  | "sacrifice"
  | "search"
  | "order"
  /** Of cards that go to the bottom of a library. */
  | "bottom-order"
  | "mode"
  | "x"
  | "may"
  | "payment"
  | "colour"
  | "type"
  | "attack"
  | "block"
  | "divide";

/** A choice in the middle of something. Its answers are refs, numbers, or indices into `labels`. */
export interface Question {
  readonly player: Player;
  readonly topic: Topic;
  /** What is asking. */
  readonly source: Ref;
  readonly answers: "things" | "numbers" | "options";
  /** Among things, `NOBODY` means no more. */
  readonly values: readonly number[];
  readonly labels?: readonly string[];
  /** By option: what it belongs to. */
  readonly owners?: readonly Ref[];
}

export type Choice =
  | { readonly kind: "pass" }
  | { readonly kind: "play" | "cast"; readonly card: Ref; readonly face: number; readonly way: number }
  | { readonly kind: "activate"; readonly source: Ref; readonly ability: number }
  /** Tap a source that the payment planner would otherwise use only when needed. */
  | { readonly kind: "float" }
  /** Tap it for mana and untap it, over and over. */
  | { readonly kind: "loop"; readonly source: Ref }
  | { readonly kind: "answer"; readonly value: number };
