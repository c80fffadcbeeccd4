import type { Clause, Criteria, Criterion } from "../odds/criteria/schema.ts";
import { STEPS, type Step } from "../rules/state.ts";
import type { Moment, PropertyClause, PropertyFile, PropertyStep, PropertyZone, Stat } from "./properties/schema.ts";
import type { Questions } from "./spec.ts";

/** A step of one of the player's turns, as a number that grows with time. The opponent's turn is the last of each. */
export type Time = number;

const TIMES_A_TURN = 16;
const THEIR_TURN = 15;
const STEP_TIMES = Object.fromEntries(STEPS.map((step, at) => [step, at])) as Readonly<Record<Step, number>>;

export const timeOf = (turn: number, step: Step, ours = true): Time =>
  turn * TIMES_A_TURN + (ours ? STEP_TIMES[step] : THEIR_TURN);
/** The same as `timeOf`, from the step's place in `STEPS`. */
export const timeAt = (turn: number, stepNumber: number): Time => turn * TIMES_A_TURN + stepNumber;
export const turnAt = (time: Time): number => Math.floor(time / TIMES_A_TURN);

/** When the opener has been kept. */
export const OPENER: Time = 0;

export type Subject =
  | { readonly kind: "zone"; readonly zone: PropertyZone; readonly query: string }
  /** As Odds counts them: a land is still in hand once played, and nothing reaches a graveyard from play. */
  | { readonly kind: "odds-zone"; readonly zone: "hand" | "graveyard"; readonly query: string }
  | { readonly kind: "cast"; readonly query: string }
  | { readonly kind: "stat"; readonly stat: Stat }
  | { readonly kind: "can-cast"; readonly cost: string };

export interface Demand {
  readonly subject: Subject;
  readonly min: number;
  readonly max: number;
  /** When it is tested or, in a `by` goal, the last time that it can be. */
  readonly time: Time;
  /** Where its clause stands in the file. */
  readonly path: readonly (string | number)[];
}

/** A property or a criterion. It is met when all the demands of one route are. */
export interface Goal {
  readonly name: string;
  readonly kind: "at" | "by";
  readonly deadline: Time;
  readonly when: string;
  readonly routes: readonly (readonly Demand[])[];
  readonly atLeast: number | null;
  readonly atMost: number | null;
}

const STEP_WORDS: Readonly<Record<PropertyStep, string>> = {
  upkeep: "the upkeep",
  draw: "the draw step",
  main1: "the first main phase",
  combat: "combat",
  main2: "the second main phase",
  end: "the end step",
};

function wordsFor(kind: Goal["kind"], { turn, step }: Moment): string {
  if (turn === 0) return "in the opener";
  return `${kind} the end of ${step && step !== "end" ? `${STEP_WORDS[step]} of ` : ""}turn ${turn}`;
}

function timeFor(kind: Goal["kind"], { turn, step }: Moment): Time {
  if (turn === 0) return OPENER;
  return timeOf(turn, step === "combat" ? "end-combat" : (step ?? (kind === "by" ? "cleanup" : "end")));
}

function subjectOf({ query = "", zone = "hand", cast, stat, can_cast }: PropertyClause, asOdds: boolean): Subject {
  if (stat !== undefined) return { kind: "stat", stat };
  if (cast !== undefined) return { kind: "cast", query: cast };
  if (can_cast !== undefined) return { kind: "can-cast", cost: can_cast };
  return asOdds && (zone === "hand" || zone === "graveyard")
    ? { kind: "odds-zone", zone, query }
    : { kind: "zone", zone, query };
}

interface Asked<One> {
  readonly name: string;
  readonly at_least?: number;
  readonly at_most?: number;
  readonly require?: readonly One[];
  readonly any_of?: readonly { readonly require: readonly One[] }[];
}

function routesOf<One extends PropertyClause>(
  { require = [], any_of: routes = [{ require: [] }] }: Asked<One>,
  path: Demand["path"],
  timed: (clause: One) => Time,
): Demand[][] {
  const demands = (clauses: readonly One[], within: Demand["path"]): Demand[] =>
    clauses.map((clause, index) => ({
      subject: subjectOf(clause, path[0] === "criterion"),
      min: clause.min ?? (clause.can_cast === undefined ? Number.NEGATIVE_INFINITY : 1),
      max: clause.max ?? Number.POSITIVE_INFINITY,
      time: timed(clause),
      path: [...within, "require", index],
    }));
  const shared = demands(require, path);
  return routes.map((route, index) => [...shared, ...demands(route.require, [...path, "any_of", index])]);
}

const boundsOf = ({ name, at_least, at_most }: Asked<unknown>): Pick<Goal, "name" | "atLeast" | "atMost"> => ({
  name,
  atLeast: at_least ?? null,
  atMost: at_most ?? null,
});

function ofProperties({ property }: PropertyFile): Goal[] {
  return property.map((one, index) => {
    const [kind, moment] = one.by ? (["by", one.by] as const) : (["at", one.at as Moment] as const);
    const deadline = timeFor(kind, moment);
    const routes = routesOf(one, ["property", index], () => deadline);
    return { ...boundsOf(one), kind, deadline, when: wordsFor(kind, moment), routes };
  });
}

/** A criterion with only a ceiling names a mishap, which a search would go out of its way to bring about. */
export const isMishap = ({ at_least, at_most }: Criterion): boolean => at_most !== undefined && at_least === undefined;

function ofCriteria({ criterion }: Criteria): Goal[] {
  return criterion.flatMap((one, index) => {
    if (isMishap(one)) return [];
    const routes = routesOf(one, ["criterion", index], ({ turn }: Clause) => timeFor("at", { turn }));
    const deadline = Math.max(...routes.flat().map(({ time }) => time));
    return { ...boundsOf(one), kind: "at", deadline, when: wordsFor("at", { turn: turnAt(deadline) }), routes };
  });
}

export function goalsOf(questions: Questions): Goal[] {
  return questions.kind === "properties" ? ofProperties(questions.file) : ofCriteria(questions.file);
}
