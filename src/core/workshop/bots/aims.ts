import { variablesIn } from "../definition/logic.ts";
import { scoreOf, seatsMeeting } from "../engine/endings.ts";
import type { Ending, Rules, Step, Tracker, Zone } from "../engine/rules.ts";
import { Table } from "../engine/table.ts";

// Worth is counted in points of score, and a unit of currency is taken to be worth one.
const CURRENCY = 1;
/** More of what every turn starts with, such as actions, often goes unused. */
const ALLOWANCE = 0.3;
const LIFE = 0.8;
const FAR = 100_000;

/** What a game's rules say is worth having. It is read from the rules alone, once. */
export interface Aims {
  /** By tracker: what a unit is worth for winning. */
  readonly lasting: readonly number[];
  /** By tracker: what a unit is worth for what it can buy. */
  readonly means: readonly number[];
  /** A player's own zones that actions take cards from. */
  readonly hands: ReadonlySet<Zone>;
  /** Zones whose cards act while they stay there. */
  readonly boards: ReadonlySet<Zone>;
  /** Zones that a player wins by emptying. */
  readonly burdens: ReadonlySet<Zone>;
  /** Zones that the score reads by name. */
  readonly scored: ReadonlySet<Zone>;
  /** Events that fire as a card is got from elsewhere, and so only once. */
  readonly arrivals: ReadonlySet<string>;
  /** Whether a player's cards come round again, as in a deck-builder. */
  readonly recycles: boolean;
  /** Whether any attribute has been given a worth. */
  readonly hinted: boolean;
}

/** Tries a tracker at two values on an empty table, to see which way the score and the endings pull it. */
function pullOn(rules: Rules, tracker: Tracker): number {
  const table = new Table(rules, 0);
  const at = (value: number, measure: () => number): number => {
    table.values[tracker.first] = value;
    return measure();
  };
  const [score] = rules.ranking;
  const points = (): number => (score ? scoreOf(table, 0, score) : 0);
  const slope = (at(tracker.start + 12, points) - at(tracker.start, points)) / 12;
  if (slope !== 0 && Number.isFinite(slope)) return rules.lowestWins ? -slope : slope;
  const pull = (ending: Ending): number => {
    const met = (): number => seatsMeeting(table, ending) & 1;
    const rise = at(Math.min(tracker.max, FAR), met) - at(tracker.min, met);
    return ending.result === "win" ? rise * CURRENCY : ending.result === "lose" ? -rise * LIFE : 0;
  };
  return rules.endings.map(pull).find((worth) => worth !== 0) ?? 0;
}

export function firedBy(steps: readonly Step[]): string[] {
  return steps.flatMap(({ deed }) => (deed.do === "fire" ? [deed.event] : "steps" in deed ? firedBy(deed.steps) : []));
}

export function aimsOf(rules: Rules): Aims {
  const { game, actions, trackers, zones } = rules;
  const spent = new Set(
    actions.flatMap(({ offers }) => offers.flat().flatMap(({ cost }) => cost.map((c) => c.tracker))),
  );
  const pulls = trackers.map((tracker) => (tracker.scope === "player" ? pullOn(rules, tracker) : 0));
  const isMeans = trackers.map(
    (tracker, at) => pulls[at] === 0 && (spent.has(tracker) || game.tracker[at].role === "resource"),
  );
  const usual = { life: LIFE, score: rules.lowestWins ? -1 : 1, resource: 0, counter: 0 };
  const own = actions.filter(({ of, from }) => of === "me" && from.some(({ stride }) => stride === 1));
  const activates = (action: (typeof own)[number]): boolean => action.offers.flat().some(({ ability }) => ability);
  const triggered = rules.phases.flatMap(({ steps }) =>
    steps.flatMap(({ deed }) => (deed.do === "select" && firedBy(deed.steps).length > 0 ? deed.picking.from : [])),
  );
  const reads = (rule: Parameters<typeof variablesIn>[0], { id }: Zone): boolean =>
    variablesIn(rule).some((variable) => variable.startsWith(`me.${id}.`));
  const empty = new Table(rules, 0);
  const shedding = game.ending.filter(
    ({ result }, at) => result === "win" && seatsMeeting(empty, rules.endings[at]) !== 0,
  );
  return {
    lasting: game.tracker.map(({ worth, role = "counter" }, at) =>
      isMeans[at] ? 0 : (worth ?? (pulls[at] || usual[role])),
    ),
    means: game.tracker.map(({ worth, start = 0, resets }, at) =>
      isMeans[at] ? (worth ?? (resets && start > 0 ? ALLOWANCE : CURRENCY)) : 0,
    ),
    hands: new Set(own.flatMap((action) => (activates(action) ? [] : action.from.filter(({ stride }) => stride)))),
    boards: new Set([...own.filter(activates).flatMap(({ from }) => from), ...triggered]),
    burdens: new Set(zones.filter((zone) => shedding.some(({ when }) => reads(when, zone)))),
    scored: new Set(zones.filter((zone) => reads(game.scoring?.score ?? 0, zone))),
    arrivals: new Set(actions.flatMap((action) => (own.includes(action) ? [] : firedBy(action.steps)))),
    hinted: game.attribute.some(({ worth }) => worth),
    recycles: zones.some(({ stride, reshuffleFrom }) => stride === 1 && reshuffleFrom?.stride === 1),
  };
}
