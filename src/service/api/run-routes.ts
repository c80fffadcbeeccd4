import { z } from "zod";
import type { OddsDetail } from "../../core/odds/detail.ts";
import { MAX_TRIALS } from "../../core/odds/limits.ts";
import { DEFAULT_SETTINGS } from "../../core/odds/spec.ts";
import { MAX_SEED, oddsSpec } from "../odds/spec.ts";
import { readOddsRun, rerunOdds, type StoredOddsRun, startOdds } from "../odds/stored-run.ts";
import { followChanges } from "../runs/changes.ts";
import type { Run } from "../runs/run.ts";
import { route } from "./route.ts";

export const seat = z.enum(["play", "draw"]);
const subject = z.object({ deckId: z.string(), file: z.string(), seat });
const one = z.object({ id: z.string().max(64) });

const request = z.discriminatedUnion("what", [
  z.object({ what: z.literal("charts") }),
  z.object({ what: z.literal("examples"), criterion: z.int().min(0) }),
]);

export const settings = z.object({
  method: z.enum(["auto", "simulate", "exact"]).default(DEFAULT_SETTINGS.method),
  trials: z.int().min(1).max(MAX_TRIALS).default(DEFAULT_SETTINGS.trials),
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_SETTINGS.seed),
});

export const runRoutes = {
  /** Answers at once, with the new run's id. What is wrong with the deck or the questions is refused here. */
  startOdds: route.input(subject.extend({ settings: settings.prefault({}) })).handler(({ input, context }) => {
    const { cards, decks, runs } = context.service;
    const spec = oddsSpec({
      list: decks.readList(input.deckId),
      fallbackName: input.deckId,
      questions: decks.readQuestions(input.deckId, input.file),
      catalogue: cards.get(),
      settings: { onTheDraw: input.seat === "draw", ...input.settings },
    });
    return { id: startOdds(runs, spec, input.deckId) };
  }),

  /** Newest first. */
  list: route
    .input(subject.partial().optional())
    .handler(({ input, context: { service } }): Run[] => service.runs.store.list(input)),

  /** The newest run of one question file in one seat, whatever its status. */
  latest: route.input(subject).handler(({ input, context: { service } }): StoredOddsRun | null => {
    const [run] = service.runs.store.list({ ...input, limit: 1 });
    return run ? readOddsRun(service.runs.store, run.id) : null;
  }),

  get: route
    .input(one)
    .handler(({ input, context: { service } }): StoredOddsRun => readOddsRun(service.runs.store, input.id)),

  inspect: route
    .input(one.extend({ request }))
    .handler(
      ({ input, context: { service }, signal }) =>
        service.inspector.inspect(input.id, input.request, signal) as Promise<OddsDetail>,
    ),

  stop: route.input(one).handler(({ input, context: { service } }) => service.runs.stop(input.id)),

  resume: route.input(one).handler(({ input, context: { service } }) => service.runs.resume(input.id)),

  rerun: route.input(one).handler(({ input, context: { service } }) => ({ id: rerunOdds(service.runs, input.id) })),

  delete: route.input(one).handler(({ input, context: { service } }) => service.runs.delete(input.id)),

  changes: route.handler(({ context: { service }, signal }) => followChanges(service.runs.store, signal)),
};
