/** A list of units that can run in any order, anywhere. */
export interface Stage<Plan> {
  /** What the user sees beside the progress bar. */
  readonly label: string;
  readonly plan: Plan;
  readonly units: number;
  /** No unit is long, and sharing them out would save less time than starting the workers takes. */
  readonly small: boolean;
}

/** A finished run in one row of the runs table. */
export interface Verdict {
  readonly asserted: number;
  readonly failed: number;
  readonly method: "exact" | "sampled" | "mixed";
}

/**
 * One kind of run. Every member is pure and every type is plain JSON, so a run can stop after any unit and
 * finish elsewhere with the same digits. Any member may throw a `Refusal`.
 */
export interface RunKind<Spec, Plan, Result, Fold, Report, Request, Detail> {
  readonly name: string;
  /** Raised whenever the same spec could give other units or other digits. */
  readonly engineVersion: number;
  /** The stage after those already folded, or nothing when the run is complete. Quick. */
  plan(spec: Spec, folds: readonly Fold[]): Stage<Plan> | undefined;
  runUnit(spec: Spec, plan: Plan, index: number): Result;
  /** `results` is in index order. Quick. */
  fold(spec: Spec, plan: Plan, results: readonly Result[]): Fold;
  report(spec: Spec, folds: readonly Fold[]): Report;
  verdict(report: Report): Verdict;
  /** Drills into a finished run. It can take a second or two, so it belongs in a worker. */
  inspect(spec: Spec, folds: readonly Fold[], request: Request): Detail;
}
