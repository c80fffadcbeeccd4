import { variablesIn } from "../definition/logic.ts";
import type { Entry } from "../definition/schema.ts";
import { scoreOf } from "../engine/endings.ts";
import { Formulas } from "../engine/formulas.ts";
import type { Action, Formula, Rules, Step, Tracker, Zone } from "../engine/rules.ts";
import { Table } from "../engine/table.ts";
import { isSum, progressOf } from "./progress.ts";

// Worth is counted in points of score, and a unit of currency is taken to be worth one.
const CURRENCY = 1;
/** More of what every turn starts with, such as actions, often goes unused. */
const ALLOWANCE = 0.3;
/** Wide enough to cross a step, as in a point for every three coins. */
const STRIDE = 12;

/** What a game's rules say is worth having. It is read from the rules alone, once. */
export interface Aims {
  readonly progress: Formula;
  /** By face: whether getting or losing one can change the progress. */
  readonly counts: readonly boolean[];
  /** By face: what owning one adds to the progress, if that is always the same. It spares working it out. */
  readonly points: readonly number[] | undefined;
  /** By face: 1 if a rule works its points out, so that `points` holds only for a player with none of them. */
  readonly varies: readonly number[] | undefined;
  /** Zones that the progress reads by name. */
  readonly scored: ReadonlySet<Zone>;
  /** Zones in which any card sets its owner back, as a hand does in a race to empty it. */
  readonly burdens: ReadonlySet<Zone>;
  /** The attributes of `card` that have been given a worth, weighed and added up. */
  readonly hinted: Formula | undefined;
  /** By tracker: what a unit is worth for winning. */
  readonly lasting: readonly number[];
  /** By tracker: what a unit is worth for what it can buy. */
  readonly means: readonly number[];
  /** A player's own zones that actions take cards from. */
  readonly hands: ReadonlySet<Zone>;
  /** Zones whose cards act while they stay there. */
  readonly boards: ReadonlySet<Zone>;
  /** Events that fire as a card is got from elsewhere, and so only once. */
  readonly arrivals: ReadonlySet<string>;
  /** Whether a player's cards come round again, as in a deck-builder. */
  readonly recycles: boolean;
}

/** What a change to an empty table does to the first seat's progress. */
function effectOf(rules: Rules, progress: Formula, change: (table: Table) => void): number {
  const table = new Table(rules, 0);
  const before = scoreOf(table, 0, progress);
  change(table);
  const effect = scoreOf(table, 0, progress) - before;
  return Number.isFinite(effect) ? effect : 0;
}

/** Rules may speak of one's own life or of the opponent's, and mean the same. */
function pullOn(rules: Rules, progress: Formula, { first }: Tracker): number {
  const raising = (seat: number): number =>
    effectOf(rules, progress, ({ values }) => values.set([values[first + seat] + 1], first + seat)) ||
    effectOf(rules, progress, ({ values }) => values.set([values[first + seat] + STRIDE], first + seat)) / STRIDE;
  return raising(0) || (rules.players > 1 ? -raising(1) : 0);
}

export function firedBy(steps: readonly Step[]): string[] {
  return steps.flatMap(({ deed }) => (deed.do === "fire" ? [deed.event] : "steps" in deed ? firedBy(deed.steps) : []));
}

function trackerWorths(rules: Rules, progress: Formula): Pick<Aims, "lasting" | "means"> {
  const spent = new Set(
    rules.actions.flatMap(({ offers }) => offers.flat().flatMap(({ cost }) => cost)).map((c) => c.tracker),
  );
  const worths = rules.trackers.map((tracker) => {
    const { worth, role } = rules.game.tracker[tracker.index];
    const pull = tracker.scope === "player" ? pullOn(rules, progress, tracker) : 0;
    if (pull === 0 && (spent.has(tracker) || role === "resource")) {
      return { lasting: 0, means: worth ?? (tracker.resets && tracker.start > 0 ? ALLOWANCE : CURRENCY) };
    }
    return { lasting: worth ?? (pull || (role === "life" || role === "score" ? 1 : 0)), means: 0 };
  });
  return { lasting: worths.map(({ lasting }) => lasting), means: worths.map(({ means }) => means) };
}

export function aimsOf(rules: Rules): Aims {
  const { game, actions, zones } = rules;
  const formulas = new Formulas(rules);
  const rule = progressOf(game);
  const progress = formulas.compile(rule);
  const measures = variablesIn(rule)
    .map((variable) => variable.split("."))
    .filter((words) => words.length > 2);
  const recycles = zones.some(({ stride, reshuffleFrom }) => stride === 1 && reshuffleFrom?.stride === 1);
  const isWorked = (id: string): boolean => game.card.some(({ attributes }) => typeof attributes?.[id] === "object");
  const counts = ({ attributes }: Entry<"card">): boolean =>
    measures.some(([, , measure, id]) => measure !== "sum" || attributes?.[id] || isWorked(id));
  const scored = zones.filter(({ id }) => measures.some(([, place]) => place === id));
  const isBurden = ({ id, first }: Zone): boolean =>
    rules.faceOf.length > 0 &&
    measures.some(([, place, measure]) => place === id && measure === "count") &&
    effectOf(rules, progress, (table) => table.put(0, first, 0)) < 0;
  const home = zones.find(({ stride }) => stride === 1);
  const isAdditive = isSum(rule) && measures.every((words) => words.slice(0, 3).join(".") === "me.owned.sum");
  const varies = game.card.map(({ attributes }) =>
    measures.some(([, , , id]) => typeof attributes?.[id] === "object") ? 1 : 0,
  );
  const pointsOf = (face: number): number => {
    const card = rules.faceOf.indexOf(face);
    return home && card >= 0 ? effectOf(rules, progress, (table) => table.put(card, home.first, 0)) : 0;
  };

  const own = actions.filter(({ of, from }) => of === "me" && from.some(({ stride }) => stride === 1));
  const activates = ({ offers }: Action): boolean => offers.flat().some(({ ability }) => ability);
  const triggered = rules.phases.flatMap(({ steps }) =>
    steps.flatMap(({ deed }) => (deed.do === "select" && firedBy(deed.steps).length > 0 ? deed.picking.from : [])),
  );
  const hints = game.attribute.flatMap(({ id, worth }) => (worth ? [{ "*": [worth, { var: `card.${id}` }] }] : []));
  return {
    progress,
    counts: game.card.map(counts),
    points: isAdditive ? game.card.map((_, face) => pointsOf(face)) : undefined,
    varies: varies.includes(1) ? varies : undefined,
    scored: new Set(scored),
    burdens: new Set(scored.filter(isBurden)),
    hinted: hints.length > 0 ? formulas.compile({ "+": hints }) : undefined,
    ...trackerWorths(rules, progress),
    hands: new Set(own.flatMap((action) => (activates(action) ? [] : action.from.filter(({ stride }) => stride)))),
    boards: new Set([...own.filter(activates).flatMap(({ from }) => from), ...triggered]),
    arrivals: new Set(actions.flatMap((action) => (own.includes(action) ? [] : firedBy(action.steps)))),
    recycles,
  };
}
