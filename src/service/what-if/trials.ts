import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { classKey } from "../../core/odds/class-key.ts";
import { compile } from "../../core/odds/model/compile.ts";
import { oddsRun } from "../../core/odds/odds-run.ts";
import type { OddsReport } from "../../core/odds/report.ts";
import type { OddsSpec } from "../../core/odds/spec.ts";
import type { Findings, OddsPlan, OddsResult } from "../../core/odds/stages.ts";
import { eitherSignal } from "../either-signal.ts";
import type { Executor } from "../runs/executor.ts";
import { randomId } from "../runs/lease.ts";

/** A few hundred bytes each. */
const CLASSES_KEPT = 20_000;

const NEVER = new AbortController().signal;
setMaxListeners(0, NEVER);

/** Answers Odds specs in workers, as a run would but storing nothing. A class that has been met before is not redone. */
export class Trials {
  readonly #executor: Executor;
  /** Oldest first. */
  readonly #classes = new Map<string, OddsResult>();

  constructor(executor: Executor) {
    this.#executor = executor;
  }

  async answer(spec: OddsSpec, signal: AbortSignal = NEVER): Promise<OddsReport> {
    const ended = new AbortController();
    const wanted = eitherSignal(ended.signal, signal);
    setMaxListeners(0, wanted);
    const document = { key: randomId(), json: JSON.stringify(spec) };
    const folds: Findings[] = [];
    try {
      for (let stage = oddsRun.plan(spec, folds); stage; stage = oddsRun.plan(spec, folds)) {
        wanted.throwIfAborted();
        const plan: OddsPlan = stage.plan.stage === "enumerate" ? { ...stage.plan, trial: true } : stage.plan;
        const classes = classesIn(spec, plan);
        const results = Array.from({ length: stage.units }, (_, index) => this.#classes.get(classes[index]?.key ?? ""));
        await this.#executor({
          kind: oddsRun,
          spec,
          stage,
          documents: [document, { key: `${document.key} ${folds.length}`, json: JSON.stringify(plan) }],
          missing: [...results.keys()]
            .filter((index) => !results[index])
            .sort((a, b) => (classes[b]?.weight ?? 0) - (classes[a]?.weight ?? 0)),
          // Aborting a unit kills its worker, and a small one ends sooner than another worker would warm up.
          signal: stage.small ? NEVER : wanted,
          commit: (index, json) => {
            results[index] = this.#keep(classes[index]?.key, JSON.parse(json));
            wanted.throwIfAborted();
          },
        });
        folds.push(oddsRun.fold(spec, plan, results as OddsResult[]));
      }
      return oddsRun.report(spec, folds);
    } finally {
      ended.abort();
    }
  }

  #keep(key: string | undefined, result: OddsResult): OddsResult {
    if (key !== undefined) this.#classes.set(key, result);
    if (this.#classes.size > CLASSES_KEPT) this.#classes.delete(this.#classes.keys().next().value as string);
    return result;
  }
}

/** By unit. A longer key tells more kinds of card apart, and the heaviest class should be the first to start. */
function classesIn(spec: OddsSpec, plan: OddsPlan): ({ key: string; weight: number } | undefined)[] {
  const { model } = compile(spec);
  return (plan.stage === "enumerate" ? plan.classes : []).map((indices) => {
    const questions = indices.map((index) => model.questions[index]);
    const key = classKey(model, questions);
    if (key === undefined) return undefined;
    return { key: createHash("sha256").update(`${spec.settings.method} ${key}`).digest("base64"), weight: key.length };
  });
}
