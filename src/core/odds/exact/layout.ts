import type { Source } from "../mana/pool.ts";
import { type Ability, OPENER, type Place, type Reading } from "../model/model.ts";
import type { Scope } from "./scope.ts";

// A state is a short row of small counts, called cells, which is hashed and compared a word at a time. This file
// alone decides which cell holds what. A class gets cells only for what it can read: anything else is at `NONE`,
// a cell that always holds 0.

export const NONE = 0;
export const TURN = 1;
export const PHASE = 2;
/** A mana mask: what still matters about mana in this game. */
export const MANA = 3;
/** Two cells, high then low: the id of the `Progress` through the questions. */
export const PROGRESS = 4;
const FIXED_CELLS = 6;

/** Counts by turns in play. Each turn they move up one; the last cell keeps them or lets them go. */
export interface Ages {
  readonly at: number;
  readonly length: number;
  readonly lasting: boolean;
}

/** A length, then that many entries of `stride` cells. The rest is zero, so equal lists are equal cells. */
export interface List {
  readonly at: number;
  readonly stride: number;
  readonly capacity: number;
}

const MAX_ENTRIES = 24;

export class Layout {
  cells = FIXED_CELLS;

  // By group.
  /** The shuffled part of the library, with any `hidden` and `buried` cards still in it. */
  readonly library: number[];
  /** For a commander, the command zone. With no declared drop, for a land, those in `recent` are left out. */
  readonly hand: number[];
  readonly graveyard: number[];
  readonly bottom: number[];
  /** Lands put onto the battlefield tapped this turn. */
  readonly arriving: number[];
  readonly lands: (Ages | undefined)[];
  readonly rocks: (Ages | undefined)[];
  /** Permanents with an ability to fire. For an activation, age 0 means used this turn. */
  readonly timers: (Ages | undefined)[];

  // By reading.
  readonly counter = new Map<Reading, number>();
  /** With no declared drop: the lands it counts that are held and not yet played. */
  readonly waiting = new Map<Reading, number>();

  // By stratum, for the opener.
  readonly owed: number[];
  readonly returned: number[];
  /** Cards on the bottom that no search could want, so that which they are need never be dealt. */
  readonly hidden: number[];

  /** Cards milled unseen. They are dealt when a test reads them, by when most groups have been folded away. */
  readonly buried: number;
  /** All cards on the bottom. */
  readonly under: number;
  /** With no declared drop: lands held and not yet played, for landfall. */
  readonly undropped: number;
  readonly landfalls: number;
  /** One more than the land played after an activation was paid. */
  readonly lateLand: number;

  /** Entries: step, piece, cards left. The last is being carried out. */
  readonly agenda: List;
  /** Known cards on top of the library, the topmost last. */
  readonly top: List;
  /** Cards turned over by the look or mill under way, and not yet placed. */
  readonly seen: List;
  /** Entries: piece, 1 for an activation. This turn's bill. */
  readonly paid: List;
  /** Entries: piece, first turn it can be played. Lands whose arrival can still limit the schedule of drops. */
  readonly recent: List;

  constructor(scope: Scope, strata: number, mulligans: boolean, reduces: boolean) {
    const { model, roles, needs, lastTurn } = scope;
    const { abilities } = roles;
    const byGroup = <T>(absent: T, make: (group: number) => T): T[] =>
      model.pieces.map((_, piece) => (scope.groupOf[piece] === piece ? make(piece) : absent));
    const counts = (tracked: (group: number) => boolean): number[] =>
      byGroup(NONE, (group) => this.take(tracked(group)));
    const searched = new Set([...scope.reach.values()].flat());
    const placed = (group: number): boolean =>
      roles.landSource[group] !== undefined &&
      abilities.some(
        ({ search, reanimation }) =>
          (search?.to === "battlefield" && searched.has(group)) || reanimation?.order.includes(group),
      );
    const mana = (source: Source | undefined): Ages | undefined =>
      source &&
      this.ages(
        Math.min(Number.isFinite(source.lasts) ? source.lasts : source.waits + 1, lastTurn + 1),
        !Number.isFinite(source.lasts),
      );

    this.library = counts((group) => !model.pieces[group].commander);
    this.hand = counts((group) => roles.held[group]);
    this.graveyard = counts((group) => roles.binned[group]);
    this.bottom = counts((group) => searched.has(group) && (mulligans || abilities.some(({ look }) => look)));
    this.arriving = counts(placed);
    this.lands = byGroup(undefined, (group) =>
      model.landDrop || placed(group) ? mana(roles.landSource[group]) : undefined,
    );
    this.rocks = byGroup(undefined, (group) => mana(roles.spellSource[group]));
    this.timers = byGroup(undefined, (group) => this.timer(roles.ability[group], lastTurn));

    const bestDrops = !model.landDrop;
    for (const reading of needs.readings) {
      this.counter.set(reading, this.take(true));
      this.waiting.set(reading, this.take(bestDrops && reading.place === "battlefield"));
    }
    const byStratum = (tracked: boolean): number[] => Array.from({ length: strata }, () => this.take(tracked));
    this.owed = byStratum(true);
    this.returned = byStratum(mulligans);
    this.hidden = byStratum(mulligans);

    const sifts = abilities.flatMap(({ look, mill }) => [look, mill]).filter((sift) => sift !== undefined);
    const landfall = abilities.some(({ on }) => on === "landfall");
    const readsPiles = searched.size > 0 || roles.binned.includes(true);
    this.buried = this.take(reduces && !readsPiles && sifts.some(({ blind }) => blind));
    this.under = this.take(sifts.length > 0 || roles.dredge.length > 0);
    this.undropped = this.take(landfall && bestDrops);
    this.landfalls = this.take(landfall);
    this.lateLand = this.take(!bestDrops && abilities.some(({ on }) => on === "activate"));

    const copies = (wanted: (piece: number) => boolean): number =>
      model.pieces.reduce((total, { qty }, piece) => total + (wanted(piece) ? qty : 0), 0);
    const triggered = copies((piece) => this.timers[scope.groupOf[piece]] !== undefined);
    const moves = abilities.length > 0 || roles.dredge.length > 0;
    const deepest = Math.max(0, ...abilities.map(({ look }) => Number(look?.count ?? 0)));
    this.agenda = this.list(moves ? 6 + triggered : 1, 3);
    this.top = this.list(deepest, 1);
    this.seen = this.list(Math.max(deepest, ...sifts.map(({ keep }) => (keep ? keep + 1 : 0))), 1);
    const actions = copies((piece) => roles.played[piece]) + copies((piece) => roles.ability[piece]?.on === "activate");
    this.paid = this.list(roles.dredge.length > 0 ? MAX_ENTRIES : actions, 2);
    const arrivals = Math.min(
      scope.mostSeen - OPENER,
      copies((piece) => roles.landSource[piece] !== undefined),
    );
    const sagas = Math.max(
      1,
      ...roles.landSource.map((source) => (source && Number.isFinite(source.lasts) ? source.lasts : 1)),
    );
    this.recent = this.list(bestDrops ? (moves || !reduces ? arrivals : Math.min(arrivals, sagas + 1)) : 0, 2);
  }

  /** The counters that a card of the group raises by arriving in a place. */
  tallies(cells: ReadonlyMap<Reading, number>, place: Place, group: number): number[] {
    return [...cells]
      .filter(([{ place: read, members }, at]) => at !== NONE && read === place && members[group])
      .map(([, at]) => at);
  }

  private take(tracked: boolean, length = 1): number {
    if (!tracked) return NONE;
    this.cells += length;
    return this.cells - length;
  }

  private ages(length: number, lasting: boolean): Ages {
    return { at: this.take(true, length), length, lasting };
  }

  private list(entries: number, stride: number): List {
    const capacity = Math.min(entries, MAX_ENTRIES);
    return { at: this.take(capacity > 0, 1 + capacity * stride), stride, capacity };
  }

  private timer(ability: Ability | undefined, lastTurn: number): Ages | undefined {
    switch (ability?.on) {
      case "landdrop":
        return ability.after > 0 ? this.ages(ability.after + 1, false) : undefined;
      case "landfall":
        return this.ages(1, true);
      case "upkeep":
        return this.ages(ability.mill?.grows ? lastTurn + 1 : 2, true);
      case "attack":
      case "activate":
        return this.ages(2, true);
      default:
        return undefined;
    }
  }
}
