import type { Decision } from "../../machine.ts";
import type { Value } from "../definition/logic.ts";
import { type Card, type DeedOf, type Formula, NO_CARD, type Offer, type Option, type Tracker } from "./rules.ts";
import type { Table } from "./table.ts";

/** A decision lists at most this many choices. */
export const CHOICE_CAP = 50;

/** What stops a game that its own rules would not. */
export const BOUNDS = { actionsInTurn: 500, workInTurn: 20_000, depth: 100, decisions: 20_000, work: 500_000 } as const;

const LOOKS_TO_A_STEP = 64;

/** No ending can have one of these ids. */
export const STOPS = {
  "bound:loop": "Stopped in a turn that loops",
  "bound:turns": "Stopped at the turn limit",
  "bound:steps": "Stopped after too many steps",
} as const;

export type Outcome =
  | {
      readonly kind: "ended";
      /** The ending's id. */
      readonly reason: string;
      /** Absent for a draw. */
      readonly winner: number | undefined;
    }
  | { readonly kind: "stopped"; readonly reason: keyof typeof STOPS; readonly winner: undefined };

/** Thrown through the steps under way once the table has its outcome. */
export const STOPPED = Symbol("stopped");

export type Choice =
  | { readonly kind: "pass"; readonly card: Card }
  | { readonly kind: "action"; readonly card: Card; readonly offer: Offer }
  | { readonly kind: "card"; readonly card: Card; readonly deed: DeedOf<"move" | "select"> }
  | { readonly kind: "option"; readonly card: Card; readonly option: Option }
  | { readonly kind: "player"; readonly card: Card; readonly seat: number; readonly deed: DeedOf<"group"> };

export type ChoiceOf<Kind extends Choice["kind"]> = Extract<Choice, { kind: Kind }>;

/** Always the last choice, where it is one. */
export const PASS: ChoiceOf<"pass"> = { kind: "pass", card: NO_CARD };

export type Question = Decision<Choice>;
export type Chooser = (question: Question, table: Table) => number;

/** Watches a game, to count or to narrate. */
export interface Witness {
  began?(table: Table): void;
  offered?(table: Table, choices: readonly Choice[]): void;
  capped?(): void;
  /** `forced` when the player was not asked. */
  chose?(table: Table, choice: Choice, forced: boolean): void;
  /** One of the card's abilities is about to be done, for an event. */
  fired?(table: Table, card: Card): void;
  moved?(table: Table, card: Card, from: number): void;
  shuffled?(table: Table, slot: number): void;
  changed?(table: Table, tracker: Tracker, cell: number, before: number): void;
  lost?(table: Table, seat: number): void;
}

export function stop(table: Table, reason: keyof typeof STOPS): never {
  table.outcome = { kind: "stopped", reason, winner: undefined };
  throw STOPPED;
}

export function spend(table: Table, work: number): void {
  table.workInTurn += work;
  if (table.workInTurn > BOUNDS.workInTurn) stop(table, "bound:loop");
}

/** Puts choices to `me`, who is not asked when there is only one. Nothing for a pass. It may change `choices`. */
export function ask<Open extends Choice>(table: Table, choices: Open[], mayPass: boolean): Open | undefined {
  if (choices.length === 0) return undefined;
  const { witness } = table;
  const room = mayPass ? CHOICE_CAP - 1 : CHOICE_CAP;
  if (choices.length > room) {
    thin(choices, room, table.decisions);
    witness?.capped?.();
  }
  witness?.offered?.(table, choices);
  const listed: Choice[] = choices;
  if (mayPass) listed.push(PASS);
  const forced = listed.length === 1;
  if (!forced && ++table.decisions > BOUNDS.decisions) stop(table, "bound:steps");
  const choice = listed[forced ? 0 : (table.chooser as Chooser)({ player: table.me, choices: listed }, table)];
  witness?.chose?.(table, choice, forced);
  return choice === PASS ? undefined : (choice as Open);
}

/** Keeps an even spread, from a start that moves on, so that no action or card is always the one left out. */
function thin(choices: Choice[], room: number, turn: number): void {
  const { length } = choices;
  const offset = turn % length;
  for (let at = 0; at < room; at++) choices[at] = choices[Math.floor((at * length + offset) / room)];
  choices.length = room;
}

/** Reading a long rule, or one that measures many cards, is work too. */
function read(table: Table, formula: Formula): Value {
  table.looks = formula.size;
  const value = formula.read(table);
  if (table.looks >= LOOKS_TO_A_STEP) spend(table, Math.floor(table.looks / LOOKS_TO_A_STEP));
  return value;
}

export function holds(table: Table, condition: Formula | undefined): boolean {
  return condition === undefined || Boolean(read(table, condition));
}

/** Rounded down. What is no number, such as 0 / 0, counts as 0. */
export function amountOf(table: Table, amount: Formula): number {
  return amount.fixed ?? (Math.floor(read(table, amount) as number) || 0);
}
