import type { Finding, GameRow } from "./detail.ts";
import { type Finds, MOST_BUGS } from "./exploration.ts";
import { type FairResult, type FoundLine, PASS_STATES, type Pass, type PassResult } from "./passes.ts";
import type { SearchSettings } from "./spec.ts";

export type SearchPlan =
  | { readonly stage: "games" }
  | { readonly stage: "parts"; readonly passes: readonly Pass[] }
  | { readonly stage: "fair" | "mulligan"; readonly games: readonly number[] };

export type SearchFold =
  | { readonly stage: "games"; readonly results: readonly PassResult[] }
  | { readonly stage: "parts"; readonly passes: readonly Pass[]; readonly results: readonly PassResult[] }
  | { readonly stage: "fair" | "mulligan"; readonly games: readonly number[]; readonly results: readonly FairResult[] };

export function wholePass({ maxStates, timeout }: SearchSettings, game: number): Pass {
  return { game, states: Math.min(maxStates, PASS_STATES), ms: timeout * 1000 };
}

/** All that a run has learnt of one game. */
export class GameLedger implements Finds {
  readonly game: number;
  readonly passes: { readonly pass: Pass; readonly result: PassResult }[] = [];
  joint = false;
  met = 0;
  earliest: readonly number[];
  line: FoundLine | undefined;
  fair: FairResult | undefined;
  afterMulligan: FairResult | undefined;
  readonly #settings: SearchSettings;

  constructor(settings: SearchSettings, game: number, result: PassResult) {
    this.#settings = settings;
    this.game = game;
    this.earliest = result.earliest;
    this.add(wholePass(settings, game), result);
  }

  /** A full success stops the parts after it, so theirs are left out even if they were searched. */
  add(pass: Pass, result: PassResult): void {
    if (this.joint) return;
    this.passes.push({ pass, result });
    this.joint = result.joint;
    this.met |= result.met;
    const sooner = (turn: number, goal: number): number => {
      const other = result.earliest[goal];
      return turn < 0 || (other >= 0 && other < turn) ? other : turn;
    };
    this.earliest = this.earliest.map(sooner);
    if (result.line && result.line.goals > (this.line?.goals ?? 0)) this.line = result.line;
  }

  total(field: "states" | "ms" | "bugCount"): number {
    return this.passes.reduce((sum, { result }) => sum + result[field], 0);
  }

  /** How many parts the states that the first pass left would pay for. One alone would only repeat it. */
  get #parts(): number {
    const left = this.#settings.maxStates - PASS_STATES;
    return left <= 0 || this.passes[0].result.stopped !== "states" ? 0 : Math.max(2, Math.ceil(left / PASS_STATES));
  }

  get #msLeft(): number {
    return this.#settings.timeout * 1000 - this.total("ms");
  }

  nextParts(most: number): Pass[] {
    const [of, done] = [this.#parts, this.passes.length - 1];
    const count = this.joint || this.#msLeft <= 0 ? 0 : Math.min(most, of - done);
    const states = Math.floor((this.#settings.maxStates - PASS_STATES) / Math.max(1, of));
    const known = { joint: this.joint, met: this.met, earliest: this.earliest };
    return Array.from({ length: count }, (_, at) => ({
      game: this.game,
      part: { index: done + at, of },
      states,
      ms: this.#msLeft,
      known,
    }));
  }

  /** What kept some line from being searched. */
  get stopped(): "states" | "time" | undefined {
    const [whole, ...parts] = this.passes.map(({ result }) => result);
    if (parts.length === 0) return whole.stopped ?? (whole.bounded ? "states" : undefined);
    const isLate = parts.some(({ stopped }) => stopped === "time") || (parts.length < this.#parts && !this.joint);
    const isShort = parts.length < this.#parts || parts.some(({ stopped, bounded }) => stopped || bounded);
    return isLate ? "time" : isShort ? "states" : undefined;
  }

  /** The pilot's line is a line like any other, so it can settle a game that the search could not. */
  findingOf(goal?: number): Finding {
    if (this.joint || this.fair?.met || (goal !== undefined && this.met & (1 << goal))) return "met";
    return this.stopped || this.total("bugCount") > 0 ? "unknown" : "missed";
  }

  row(fairly: boolean): GameRow {
    const verdict = this.findingOf();
    const winning = this.joint ? this.line : undefined;
    return {
      game: this.game,
      opener: winning?.opener ?? this.passes[0].result.dealt,
      mulligans: winning?.mulligans ?? 0,
      verdict,
      properties: this.earliest.map((_, goal) => this.findingOf(goal)),
      earliest: this.earliest.map((turn) => (turn < 0 ? null : turn)),
      fair: fairly ? (this.fair?.met ?? false) : null,
      states: this.total("states"),
      ms: this.total("ms"),
      cutShort: verdict === "unknown" ? (this.stopped ?? null) : null,
      bugCount: this.total("bugCount"),
      bugs: this.passes.flatMap(({ result }) => result.bugs).slice(0, MOST_BUGS),
      line: this.line?.path ?? null,
    };
  }
}

export function ledgersOf(settings: SearchSettings, folds: readonly SearchFold[]): GameLedger[] {
  let games: GameLedger[] = [];
  for (const fold of folds) {
    if (fold.stage === "games") games = fold.results.map((result, game) => new GameLedger(settings, game, result));
    else if (fold.stage === "parts")
      for (const [at, pass] of fold.passes.entries()) games[pass.game].add(pass, fold.results[at]);
    else
      for (const [at, game] of fold.games.entries())
        games[game][fold.stage === "fair" ? "fair" : "afterMulligan"] = fold.results[at];
  }
  return games;
}
