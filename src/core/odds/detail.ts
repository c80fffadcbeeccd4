import type { Interval, Method } from "./report.ts";

/** What a finished Odds run can be asked for, beyond its report. */
export type OddsRequest = { readonly what: "charts" } | { readonly what: "examples"; readonly criterion: number };

export type OddsDetail = Charts | Examples;

export interface Charts {
  readonly what: "charts";
  /** In the order of the report's criteria. */
  readonly criteria: readonly CriterionCharts[];
  /** Games dealt for whatever is marked as sampled. */
  readonly trials: number;
}

export interface CriterionCharts {
  /** The criterion with every clause moved by the same number of turns, so that its last falls on `turn`. */
  readonly byTurn: readonly TurnPoint[];
  /** The last turn that the criterion names. */
  readonly askedTurn: number;
  /** One for each distinct clause. */
  readonly histograms: readonly ClauseHistogram[];
}

export interface TurnPoint {
  readonly turn: number;
  readonly probability: number;
  readonly method: Method;
  readonly interval?: Interval;
}

export interface ClauseHistogram {
  /** What is counted, in words: `t:land in hand by turn 3`. */
  readonly label: string;
  /** `payable` has two buckets: 0 for no and 1 for yes. */
  readonly unit: "cards" | "payable";
  /** The counts that satisfy the clause. `max` is absent when there is no upper bound. */
  readonly min: number;
  readonly max?: number;
  readonly distribution: readonly number[];
  readonly method: Method;
}

export interface Examples {
  readonly what: "examples";
  readonly passing: readonly ExampleGame[];
  readonly failing: readonly ExampleGame[];
  /** How many games were dealt in looking. A list is empty when none of them fitted. */
  readonly dealt: number;
}

export interface ExampleGame {
  /** Turn 0 holds the opener and any mulligans. */
  readonly turns: readonly ExampleTurn[];
}

export interface ExampleTurn {
  readonly turn: number;
  readonly events: readonly GameEvent[];
  /** The criterion's clauses about this turn. */
  readonly clauses: readonly { readonly label: string; readonly value: number; readonly holds: boolean }[];
}

export type Action =
  | "mulligan"
  | "open"
  | "bottom"
  | "draw"
  | "play"
  | "cast"
  | "activate"
  | "cycle"
  | "fetch"
  | "look"
  | "mill"
  | "keep"
  | "discard"
  | "dredge"
  | "reanimate"
  | "sacrifice";

export interface GameEvent {
  readonly action: Action;
  readonly cards: readonly string[];
}
