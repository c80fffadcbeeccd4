import type { CriterionAnswer, OddsReport } from "../../../src/core/odds/report.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/odds/spec.ts";
import type { FinishedRun } from "../../../src/core/runs/finished-run.ts";
import { wilson } from "../../../src/core/runs/wilson.ts";

export function exact(name: string, probability: number, more: Partial<CriterionAnswer> = {}): CriterionAnswer {
  return { name, probability, percent: probability * 100, method: "exact", at_least: null, pass: true, ...more };
}

export function sampled(name: string, hits: number, trials: number): CriterionAnswer {
  return exact(name, hits / trials, { method: "sampled", interval: wilson(hits / trials, trials) });
}

interface Parts extends Partial<OddsReport> {
  deckName?: string;
  /** The turn that every question asks about. */
  turn?: number;
  spec?: Partial<FinishedRun["spec"]>;
}

/** A run with the given answers, and a criteria file that asks for them. */
export function finishedRun({ deckName = "Elves", turn = 3, spec, ...parts }: Parts): FinishedRun {
  const { criteria = [], expectations = [] } = parts;
  const text = [
    ...criteria.map(
      ({ name }) =>
        `[[criterion]]\nname = ${JSON.stringify(name)}\nrequire = [{ turn = ${turn}, query = "t:land", min = 1 }]`,
    ),
    ...expectations.map(({ name }) => `[[expect]]\nname = ${JSON.stringify(name)}\nturn = ${turn}\nquery = "t:land"`),
  ].join("\n");
  const digest = "0".repeat(64);
  return {
    run: { id: "a1b2", deckName },
    spec: { settings: DEFAULT_SETTINGS, source: { file: "c.toml", text }, library: [], commanders: [], ...spec },
    report: {
      ok: true,
      asserted: 0,
      failed: 0,
      method: "exact",
      on_the_draw: false,
      players: 2,
      library_size: 60,
      commanders: [],
      excluded: [],
      notes: [],
      queries: [],
      zones: [],
      effects: [],
      enumerations: [],
      provenance: {
        tool_version: "1",
        index_updated_at: null,
        deck_sha256: digest,
        criteria_sha256: digest,
        effect_library_sha256: digest,
      },
      ...parts,
      criteria,
      expectations,
    },
  };
}
