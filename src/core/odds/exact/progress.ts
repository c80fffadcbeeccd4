import { type Model, type Reading, type Test, testsOf } from "../model/model.ts";
import { replacesDrop } from "../model/reach.ts";
import type { Demand } from "./demand.ts";
import type { Fold } from "./fold.ts";
import { type Layout, NONE } from "./layout.ts";
import { type Needs, needsOf } from "./needs.ts";
import { type Scope, TooWide } from "./scope.ts";

/** A step has this verdict when its question stays open, and `MEASURED` when the answer is the count itself. */
export const OPEN = -1;
export const MEASURED = -2;

export interface Step {
  readonly progress: Progress;
  readonly verdict: number;
}

export interface OpenTest {
  readonly test: Test;
  readonly question: number;
  readonly counter: number;
  /** Which way its count can move: 1 only up, -1 only down, otherwise 0. */
  readonly trend: number;
  /** Where failing and holding lead, once known. */
  readonly steps: [Step?, Step?];
}

/** By question: the routes still possible, each less the tests that it has passed. Empty once decided. */
type Residue = readonly (readonly (readonly Test[])[])[];

/** How far a game is through its questions. Games that got there by different tests share one. */
export interface Progress {
  readonly id: number;
  readonly residue: Residue;
  readonly open: readonly OpenTest[];
  /** Those that can be decided before their turn. */
  readonly early: readonly OpenTest[];
  readonly lastTurn: number;
  readonly needs: Needs;
  readonly folds: (Fold | undefined)[];
  /** Those worked out so far, by what is left of the line. */
  readonly demands: Map<number, Demand>;
}

const MAX_PROGRESS = 1 << 16;

/** Builds each `Progress` of a class when a game first reaches it. */
export class Progressions {
  readonly byId: Progress[] = [];
  private readonly byKey = new Map<string, Progress>();
  private readonly scope: Scope;
  private readonly layout: Layout;
  private readonly trends: Map<Reading, number>;
  private readonly numbers: Map<Test, number>;

  constructor(scope: Scope, layout: Layout) {
    this.scope = scope;
    this.layout = layout;
    this.trends = new Map(scope.needs.readings.map((reading) => [reading, trendOf(scope.model, reading)]));
    this.numbers = new Map(scope.tests.map((test, number) => [test, number]));
    this.intern(scope.questions.map((one) => (one.kind === "criterion" ? one.routes : [testsOf(one)])));
  }

  after(progress: Progress, { test, question, steps }: OpenTest, holds: boolean): Step {
    const known = steps[+holds];
    if (known) return known;
    const before = progress.residue[question];
    const routes = holds
      ? before.map((route) => route.filter((other) => other !== test))
      : before.filter((route) => !route.includes(test));
    const passed = routes.some((route) => route.length === 0);
    const decided = passed || routes.length === 0;
    const measured = this.scope.questions[question].kind === "expectation";
    const step = {
      progress: this.intern(progress.residue.with(question, decided ? [] : routes)),
      verdict: measured ? MEASURED : decided ? +passed : OPEN,
    };
    steps[+holds] = step;
    return step;
  }

  private intern(residue: Residue): Progress {
    const key = JSON.stringify(
      residue.map((routes) => routes.map((route) => route.map((test) => this.numbers.get(test)))),
    );
    const known = this.byKey.get(key);
    if (known) return known;
    if (this.byId.length === MAX_PROGRESS) throw new TooWide();
    const open = residue.flatMap((routes, question) =>
      [...new Set(routes.flat())].map((test) => this.open(test, question)),
    );
    const tests = open.map(({ test }) => test);
    const progress: Progress = {
      id: this.byId.length,
      residue,
      open,
      early: open.filter(({ trend }) => trend !== 0),
      lastTurn: Math.max(0, ...tests.map(({ turn }) => turn)),
      needs: needsOf(this.scope.model, tests),
      folds: [],
      demands: new Map(),
    };
    this.byId.push(progress);
    this.byKey.set(key, progress);
    return progress;
  }

  private open(test: Test, question: number): OpenTest {
    if (test.kind === "gate") return { test, question, counter: NONE, trend: 0, steps: [] };
    const bounded = this.scope.questions[question].kind === "criterion";
    const counter = this.layout.counter.get(test.reading) ?? NONE;
    return { test, question, counter, trend: bounded ? (this.trends.get(test.reading) ?? 0) : 0, steps: [] };
  }
}

function trendOf({ pieces }: Model, { place, members }: Reading): number {
  if (place === "library") return -1;
  const leaves = pieces.some(({ spell, ability, dredge }, piece) => {
    if (!members[piece]) return false;
    switch (place) {
      case "hand":
        return spell !== undefined || pieces.some((other) => (other.ability?.discard?.tier[piece] ?? -1) >= 0);
      case "graveyard":
        return dredge > 0 || pieces.some((other) => other.ability?.reanimation?.order.includes(piece));
      case "battlefield":
        return ability?.sacrifice || replacesDrop(ability);
      default:
        return false;
    }
  });
  return leaves ? 0 : 1;
}
