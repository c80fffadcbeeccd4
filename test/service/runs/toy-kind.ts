import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../../src/core/refusal.ts";
import type { RunKind } from "../../../src/core/runs/run-kind.ts";
import type { Job } from "../../../src/service/workers/jobs.ts";

export interface ToySpec {
  units: number;
  /** Every unit begun is written here, as `stage.index`. */
  log: string;
  small?: boolean;
  unplannable?: boolean;
  /** What unit 3 of the first stage does first. It spins until `${log}.open` exists, or dies `deaths` times. */
  trouble?: "spins" | "refuses" | "throws" | { deaths: number };
}

export const logged = (log: string) => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);

function causeTrouble({ trouble, log }: ToySpec) {
  if (trouble === "spins") while (!existsSync(`${log}.open`));
  if (trouble === "refuses") throw new Refusal({ file: "toy.toml", line: 3, cause: "Too wide." });
  if (trouble === "throws") throw new TypeError("A bug.");
  if (typeof trouble === "object" && logged(log).filter((unit) => unit === "0.3").length <= trouble.deaths) {
    process.exit(9);
  }
}

const met = new WeakSet<object>();

type Plan = { stage: number; scale: number };

/** Two stages, the second planned from the first. Its folds change if results come in another order. */
export const toyKind: RunKind<ToySpec, Plan, number, number, { folds: readonly number[] }, number, number> = {
  name: "toy",
  engineVersion: 1,
  plan(spec, folds) {
    if (spec.unplannable) throw new Refusal({ cause: "No sound answer." });
    if (folds.length === 2) return undefined;
    const plan = { stage: folds.length, scale: folds[0] ?? 1 };
    return { label: `Stage ${folds.length + 1}`, plan, units: spec.units, small: spec.small ?? false };
  },
  runUnit(spec, plan, index) {
    for (const [name, object] of Object.entries({ spec, plan })) {
      if (!met.has(object)) appendFileSync(`${spec.log}.met`, `${name}\n`);
      met.add(object);
    }
    appendFileSync(spec.log, `${plan.stage}.${index}\n`);
    if (plan.stage === 0 && index === 3) causeTrouble(spec);
    return plan.scale / (index + 3);
  },
  fold: (_spec, _plan, results) => results.reduce((total, result) => total * 0.9 + result, 0),
  report: (_spec, folds) => ({ folds }),
  verdict: () => ({ asserted: 1, failed: 0, method: "exact" }),
  inspect: (_spec, folds, stage) => folds[stage],
};

/** The report that the kind's own members give, with no scheduler. */
export function toyReport(spec: ToySpec) {
  const plain = { units: spec.units, log: `${spec.log}.plain` };
  const folds: number[] = [];
  for (let stage = toyKind.plan(plain, folds); stage; stage = toyKind.plan(plain, folds)) {
    const { plan, units } = stage;
    const results = Array.from({ length: units }, (_, index) => toyKind.runUnit(plain, plan, index));
    folds.push(toyKind.fold(plain, plan, results));
  }
  return toyKind.report(plain, folds);
}

/** Counts to `to`. If given a `log`, it then waits to be cancelled and says so there. */
export const countJob: Job<{ to: number; log?: string; deaf?: boolean }, number, string> = async (input, control) => {
  if (input.to < 0) throw new Refusal({ cause: "Cannot count down." });
  for (let count = 1; count <= input.to; count++) control.onProgress(count);
  while (input.deaf);
  if (input.log === undefined) return "counted";
  await sleep(60_000, undefined, { signal: control.signal }).catch(() => appendFileSync(input.log as string, "tidied"));
  throw control.signal.reason;
};
