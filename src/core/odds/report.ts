import type { Note } from "../note.ts";
import type { Effect, Zone } from "./criteria/schema.ts";

// The JSON that `foretell test` prints, so these keys are a public promise. Shares run from 0 to 1.

export type Method = "exact" | "sampled";

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

export interface CriterionAnswer {
  readonly name: string;
  readonly probability: number;
  readonly percent: number;
  readonly method: Method;
  readonly standard_error?: number;
  readonly interval?: Interval;
  readonly at_least: number | null;
  readonly at_most?: number;
  readonly pass: boolean;
  readonly missed?: "at_least" | "at_most";
  /** The nearer bound is within two standard errors. */
  readonly inconclusive?: boolean;
  /** Under a mulligan, the answer if no hand were sent back. */
  readonly keep_seven?: number;
  readonly keep_seven_percent?: number;
}

export interface ExpectationAnswer {
  readonly name: string;
  readonly mean: number;
  /** Entry k is the chance of exactly k. */
  readonly distribution: readonly number[];
  readonly method: Method;
  readonly standard_error?: number;
  readonly interval?: Interval;
}

/** Cards that one class of questions cannot tell apart. */
export interface Group {
  readonly label: string;
  readonly size: number;
  readonly cards: readonly { readonly name: string; readonly qty: number }[];
}

/** One class of questions, answered together. */
export interface Enumeration {
  readonly criteria: readonly string[];
  readonly expectations: readonly string[];
  readonly queries: readonly string[];
  readonly turns: readonly number[];
  readonly reading: "cumulative" | "per-turn";
  readonly pips?: readonly string[];
  readonly groups: number;
  readonly members: readonly Group[];
  /** The most states alive at once. For a sampled class, how many there were when it was given up. */
  readonly states: number;
  readonly method: Method;
  /** Hand sizes dealt under a mulligan. */
  readonly deals?: number;
}

export interface Provenance {
  readonly tool_version: string;
  readonly index_updated_at: string | null;
  readonly deck_sha256: string;
  readonly criteria_sha256: string;
  readonly effect_library_sha256: string;
}

export interface KeptShare {
  readonly cards: number;
  readonly share: number;
}

export interface MulliganReport {
  readonly keep: readonly string[];
  readonly any_of?: readonly (readonly string[])[];
  readonly bottom: readonly string[];
  readonly down_to: number;
  readonly kept: readonly KeptShare[];
  readonly method: Method;
  readonly then: string;
  readonly tie_break: string;
}

export interface KeepDecision {
  readonly keep: boolean;
  readonly value: number;
  /** The best cards to put back, as counts by group. Ties share the hand between them. */
  readonly bottom: readonly { readonly cards: readonly number[]; readonly share: number }[];
}

export interface Strategy {
  /** Labels the positions of every count vector. */
  readonly groups: readonly string[];
  /** One decision for each deal, first seven first. `OptimisedReport.deals` gives their hand sizes. */
  readonly openers: readonly {
    readonly hand: readonly number[];
    readonly share: number;
    readonly decisions: readonly KeepDecision[];
  }[];
}

export interface OptimisedReport {
  /** False when a declared keep rule is played instead. */
  readonly played: boolean;
  readonly score: number;
  readonly score_declared?: number;
  readonly objective: readonly {
    readonly criterion: string;
    readonly weight: number;
    readonly probability: number;
    readonly alone: number;
    readonly declared?: number;
  }[];
  /** The hand size of each deal: seven twice when the first mulligan is free. */
  readonly deals: readonly number[];
  readonly thresholds: readonly { readonly cards: number; readonly keep_at_least: number }[];
  readonly kept: readonly KeptShare[];
  readonly down_to: number;
  readonly tie_break: string;
  /** States visited. */
  readonly walked: number;
  readonly strategy: Strategy;
}

export interface EffectReport extends Effect {
  readonly look: number;
  readonly source: string;
  readonly cards: readonly string[];
  readonly copies: number;
  /** It can change an answer. */
  readonly live: boolean;
  readonly assumes?: string;
  readonly unspent?: readonly string[];
}

export interface PolicyReport {
  readonly prefer: readonly string[];
  readonly then: string;
  readonly tie_break: string;
}

export interface DeclaredCost {
  readonly card: string;
  readonly billed: string;
  readonly printed: string;
  readonly effect: string;
}

export interface CastingReport extends PolicyReport {
  readonly from_command_zone?: readonly string[];
  readonly uncounted?: readonly string[];
  readonly printed_cost?: readonly string[];
  readonly sources?: readonly {
    readonly card: string;
    readonly adds: number;
    readonly makes: readonly string[];
    readonly waits: number;
  }[];
  readonly declared_costs?: readonly DeclaredCost[];
  readonly cycled?: readonly DeclaredCost[];
}

export interface OddsReport {
  readonly ok: boolean;
  readonly asserted: number;
  readonly failed: number;
  readonly method: Method | "mixed";
  readonly sampled_because?: "requested" | "too_wide";
  /** The widest class given up on, and the budget of live states. */
  readonly too_wide?: { readonly states: number; readonly groups: number; readonly ceiling: number };
  readonly trials?: number;
  readonly seed?: number;
  readonly on_the_draw: boolean;
  readonly players: number;
  readonly library_size: number;
  readonly commanders: readonly string[];
  readonly excluded: readonly { readonly name: string; readonly qty: number; readonly card_type: string }[];
  readonly criteria: readonly CriterionAnswer[];
  readonly expectations: readonly ExpectationAnswer[];
  readonly notes: readonly Note[];
  readonly queries: readonly { readonly query: string; readonly cards: number }[];
  readonly zones: readonly { readonly zone: Zone; readonly reachable: boolean; readonly asked_by: string }[];
  readonly mulligan?: MulliganReport;
  readonly optimised?: OptimisedReport;
  readonly effects: readonly EffectReport[];
  readonly land_drop?: PolicyReport;
  readonly casting?: CastingReport;
  readonly discard?: PolicyReport & { readonly at_random: string };
  readonly dredge?: PolicyReport;
  readonly assumed_tapped?: readonly string[];
  readonly declared_untapped?: readonly string[];
  readonly never_dredged?: readonly string[];
  readonly assumed_mana?: readonly { readonly card: string; readonly reading: string }[];
  readonly enumerations: readonly Enumeration[];
  readonly provenance: Provenance;
}
