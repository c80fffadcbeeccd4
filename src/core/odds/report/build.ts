import { STATE_BUDGET } from "../classes.ts";
import { queriesOf } from "../criteria/queries.ts";
import type { Compiled } from "../model/compile.ts";
import { playersAt } from "../model/mulligan.ts";
import { fillsGraveyard } from "../model/reach.ts";
import { sizeOf } from "../mulligan/hands.ts";
import type { OddsReport } from "../report.ts";
import type { Findings } from "../stages.ts";
import { criterionAnswer, expectationAnswer } from "./answers.ts";
import { assumptionsOf, type Figures } from "./assumptions.ts";
import { effectReports } from "./effects.ts";
import { enumerationsOf } from "./enumerations.ts";
import { figuresOf } from "./figures.ts";
import { mulliganReport, optimisedReport } from "./mulligan.ts";
import { policiesOf } from "./policies.ts";
import { warningsOf } from "./warnings.ts";

export function buildReport(compiled: Compiled, findings: Findings): OddsReport {
  const { model, draft } = compiled;
  const { deck, settings, provenance, criteria: file } = draft.spec;
  const figures = figuresOf(model, findings);
  const criteria = file.criterion.map((criterion, index) => criterionAnswer(criterion, figures[index]));
  const expectations = file.expect.map(({ name }, index) => expectationAnswer(name, figures[criteria.length + index]));
  const enumerations = enumerationsOf(model, findings);
  const sampled = findings.sample?.questions.length ?? 0;
  const widest = enumerations
    .filter(({ method }) => method === "sampled")
    .sort((a, b) => b.states - a.states)
    .at(0);
  const requested = settings.method === "simulate";
  const failed = criteria.filter(({ pass }) => !pass).length;
  const report: Figures = {
    ok: failed === 0,
    asserted: criteria.filter(({ at_least, at_most }) => at_least !== null || at_most !== undefined).length,
    failed,
    method: sampled === 0 ? "exact" : sampled === figures.length ? "sampled" : "mixed",
    sampled_because: widest && (requested ? "requested" : "too_wide"),
    too_wide:
      widest && !requested ? { states: widest.states, groups: widest.groups, ceiling: STATE_BUDGET.auto } : undefined,
    trials: widest && settings.trials,
    seed: widest && settings.seed,
    on_the_draw: settings.onTheDraw,
    players: playersAt(draft),
    library_size: model.librarySize,
    commanders: deck.commanders.map(({ card }) => card.name),
    excluded: deck.excluded.map(({ name, qty, cardType }) => ({ name, qty, card_type: cardType })),
    criteria,
    expectations,
    queries: queryCounts(compiled),
    zones: zonesAsked(compiled),
    mulligan: mulliganReport(compiled, findings),
    optimised: optimisedReport(compiled, findings, criteria),
    effects: effectReports(compiled),
    ...policiesOf(compiled),
    enumerations,
    provenance,
  };
  return { ...report, notes: [...warningsOf(compiled, report), ...deck.notes, ...assumptionsOf(compiled, report)] };
}

/** The questions' queries first. A commander is counted only when the line casts it. */
function queryCounts({ model, draft, asked }: Compiled): OddsReport["queries"] {
  const readings = asked.flatMap(({ test }) => (test.kind === "count" ? [test.reading] : []));
  const queries = new Set([...readings, ...queriesOf(draft.criteria)].map(({ query }) => query));
  return [...queries].map((query) => {
    const matched = draft.matching(query).map((piece) => model.pieces[piece]);
    return { query, cards: sizeOf(matched.map(({ commander, spell, qty }) => (!commander || spell ? qty : 0))) };
  });
}

function zonesAsked({ model, asked }: Compiled): OddsReport["zones"] {
  const zones: OddsReport["zones"][number][] = [];
  for (const { test, question } of asked) {
    const zone = test.kind === "count" ? test.reading.place : "cast";
    if (zone === "cast" || zones.some((known) => known.zone === zone)) continue;
    zones.push({ zone, reachable: zone !== "graveyard" || fillsGraveyard(model), asked_by: question });
  }
  return zones;
}
