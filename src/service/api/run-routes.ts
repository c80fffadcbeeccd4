import { z } from "zod";
import { MAX_TRIALS } from "../../core/odds/limits.ts";
import { DEFAULT_SETTINGS } from "../../core/odds/spec.ts";
import { MAX_SEED, oddsSpec } from "../odds/spec.ts";
import { startOdds } from "../odds/stored-run.ts";
import { followChanges } from "../runs/changes.ts";
import type { Run } from "../runs/run.ts";
import { readRun, rerun, type StoredRun } from "../runs/stored-run.ts";
import { route } from "./route.ts";

export const seat = z.enum(["play", "draw"]);
const subject = z.object({ deckId: z.string(), file: z.string(), seat });
const kind = z.string().max(64);
const one = z.object({ id: z.string().max(64) });

const request = z.discriminatedUnion("what", [
  z.object({ what: z.literal("charts") }),
  z.object({ what: z.literal("examples"), criterion: z.int().min(0) }),
  z.object({ what: z.literal("games") }),
]);
/** The inspections, of every kind of run, whose answers are kept with it. */
export type KeptRequest = z.infer<typeof request>;

export const settings = z.object({
  method: z.enum(["auto", "simulate", "exact"]).default(DEFAULT_SETTINGS.method),
  trials: z.int().min(1).max(MAX_TRIALS).default(DEFAULT_SETTINGS.trials),
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_SETTINGS.seed),
});

export const runRoutes = {
  /** Answers at once, with the new run's id. What is wrong with the deck or the questions is refused here. */
  startOdds: route
    .input(subject.extend({ plan: z.string().optional(), settings: settings.prefault({}) }))
    .handler(({ input, context }) => {
      const { cards, decks, runs } = context.service;
      const spec = oddsSpec({
        list: decks.readList(input.deckId, input.plan),
        fallbackName: input.deckId,
        questions: decks.readQuestions(input.deckId, input.file),
        catalogue: cards.get(),
        settings: { onTheDraw: input.seat === "draw", ...input.settings },
      });
      return { id: startOdds(runs, spec, input.deckId) };
    }),

  /** Newest first. */
  list: route
    .input(subject.extend({ kind }).partial().optional())
    .handler(({ input, context: { service } }): Run[] => service.runs.store.list(input)),

  /** The newest run of one question file in one seat, whatever its status. */
  latest: route
    .input(subject.extend({ kind: kind.default("odds") }))
    .handler(({ input, context: { service } }): StoredRun | null => {
      const [run] = service.runs.store.list({ ...input, limit: 1 });
      return run ? readRun(service.runs.store, run.id) : null;
    }),

  get: route.input(one).handler(({ input, context: { service } }): StoredRun => readRun(service.runs.store, input.id)),

  inspect: route
    .input(one.extend({ request }))
    .handler(({ input, context: { service }, signal }) => service.inspector.inspect(input.id, input.request, signal)),

  stop: route.input(one).handler(({ input, context: { service } }) => service.runs.stop(input.id)),

  resume: route.input(one).handler(({ input, context: { service } }) => service.runs.resume(input.id)),

  rerun: route
    .input(one)
    .handler(async ({ input, context: { service } }) => ({ id: await rerun(service.runs, input.id) })),

  delete: route.input(one).handler(({ input, context: { service } }) => service.runs.delete(input.id)),

  notices: route.handler(({ context: { service } }) => service.notices),

  changes: route.handler(({ context: { service }, signal }) => followChanges(service.runs.store, signal)),
};
