import type { Card } from "../../cards/card.ts";
import type { Destination, Trigger, Zone } from "../criteria/schema.ts";
import type { Source } from "../mana/pool.ts";
import type { Price } from "../mana/price.ts";

// A deck and a criteria file with every query resolved: all that either engine reads. A card is known by its
// index in `Model.pieces`, and every array here that is "by piece" is indexed so.

/** By piece: whether a query matches it. */
export type Selection = readonly boolean[];

/** The tier of a piece that a priority does not name. */
export const UNNAMED = -1;

export interface Priority {
  /** The pieces it names, the most wanted first. */
  readonly order: readonly number[];
  /** By piece: the first entry that names it. */
  readonly tier: readonly number[];
}

/** One line of the deck list. */
export interface Piece {
  readonly card: Card;
  readonly qty: number;
  /** It starts in the command zone, not the library. */
  readonly commander: boolean;
  /** It can be a land drop. */
  readonly land: boolean;
  /** The mana it makes as a land, if any. */
  readonly landSource?: Source;
  /** Present when the declared line names it. */
  readonly spell?: Spell;
  /** Present when its effect can fire and can move a card. */
  readonly ability?: Ability;
  /** Its dredge number when the file dredges it, otherwise 0. */
  readonly dredge: number;
}

export interface Spell {
  readonly price: Price;
  /** What stays spent, which is less than the price when it untaps lands. */
  readonly spent: Price;
  readonly cycles: boolean;
  readonly permanent: boolean;
  readonly source?: Source;
}

export type Route = "top" | "graveyard" | "bottom";

/** Turns cards over from the top of the library, takes some to hand and routes the rest: a look or a mill. */
export interface Sift {
  readonly count: number | "half";
  readonly grows: number;
  /** How many of `wanted` go to hand. */
  readonly keep: number;
  readonly wanted: Priority;
  /** These go to hand whatever `keep` is. */
  readonly forced: Selection;
  /** By piece: where it goes when it is not kept. */
  readonly route: readonly Route[];
  /** Every card goes to the graveyard. */
  readonly blind: boolean;
}

export interface Search {
  readonly wanted: Priority;
  readonly to: Destination;
  readonly count: number;
}

export interface Discard {
  /** Infinity for "any number". */
  readonly count: number;
  /** By piece: the lowest tier goes first, at random within it. `UNNAMED` never goes. */
  readonly tier: readonly number[];
}

export interface Reanimation {
  readonly order: readonly number[];
  /** Infinity for "all". */
  readonly count: number;
}

/** Resolves in the order search, look, draw, mill, reanimation, discard. An activation discards first, as a cost. */
export interface Ability {
  readonly on: Trigger;
  /** Turns between a land drop and its effect. */
  readonly after: number;
  readonly sacrifice: boolean;
  readonly activation?: Price;
  readonly search?: Search;
  readonly look?: Sift;
  readonly draw: number;
  readonly drawFirst: boolean;
  readonly mill?: Sift;
  readonly reanimation?: Reanimation;
  readonly discard?: Discard;
}

/** Where a card is counted. `cast` counts castings. */
export type Place = Zone | "cast";

/** A count that clauses read. */
export interface Reading {
  readonly query: string;
  readonly place: Place;
  readonly members: Selection;
}

/** One thing to measure at the end of a turn, and the values that satisfy it. A gate measures 1 if payable. */
export type Test = { readonly turn: number; readonly min: number; readonly max: number } & (
  | { readonly kind: "count"; readonly reading: Reading }
  | { readonly kind: "gate"; readonly cost: string; readonly price: Price }
);

/** Its answer is a distribution: over fail and pass for a criterion, over the count for an expectation. */
export type Question =
  | { readonly kind: "criterion"; readonly name: string; readonly routes: readonly (readonly Test[])[] }
  | { readonly kind: "expectation"; readonly name: string; readonly test: Test };

export interface KeepTest {
  readonly members: Selection;
  readonly min: number;
  readonly max: number;
}

export interface KeepRule {
  /** A hand is kept when every test of some route holds. */
  readonly routes: readonly (readonly KeepTest[])[];
  /** By piece: the lowest tier goes to the bottom first, at random within it. */
  readonly bottom: readonly number[];
}

export interface MulliganModel {
  /** The hand size of each deal. The last is kept whatever it holds. */
  readonly deals: readonly number[];
  readonly rule?: KeepRule;
  readonly objective?: readonly { readonly question: number; readonly weight: number }[];
}

export interface Model {
  readonly pieces: readonly Piece[];
  readonly librarySize: number;
  readonly drawsOnTurnOne: boolean;
  /** The order that lands are played in. Without one, each turn is judged by its best schedule of drops. */
  readonly landDrop?: Priority;
  /** The pieces that the line plays, in the order it tries them. */
  readonly line: readonly number[];
  readonly dredge: readonly number[];
  readonly mulligan?: MulliganModel;
  /** The file's criteria, then its expectations. */
  readonly questions: readonly Question[];
}

export const OPENER = 7;

export function testsOf(question: Question): Test[] {
  return question.kind === "criterion" ? [...new Set(question.routes.flat())] : [question.test];
}

export function lastTurnOf(question: Question): number {
  return Math.max(...testsOf(question).map((test) => test.turn));
}

export function satisfies(test: { readonly min: number; readonly max: number }, value: number): boolean {
  return value >= test.min && value <= test.max;
}

/** The opener and the draw steps up to the end of `turn`. */
export function cardsDrawnBy(model: Model, turn: number): number {
  return OPENER + Math.max(0, model.drawsOnTurnOne ? turn : turn - 1);
}

/** A reanimation that fills no graveyard of its own is cast only when it has something to return. */
export function waitsForTarget(ability: Ability): boolean {
  return ability.reanimation !== undefined && !ability.mill && ability.search?.to !== "graveyard";
}

/** Thrown by either engine when a game would draw from an empty library, or reach the cards put on its bottom. */
export class LibraryRunsOut extends Error {
  readonly turn: number;

  constructor(turn: number) {
    super(`The library runs out on turn ${turn}.`);
    this.turn = turn;
  }
}
