import { z } from "zod";
import { MAX_BATCH_NAME_LENGTH, MAX_CELLS } from "../../core/batches/cell.ts";
import { MAX_GAMES } from "../../core/search/limits.ts";
import type { Batch, BatchView } from "../batches/store.ts";
import { QUESTION_SUFFIXES } from "../decks/file-names.ts";
import { route } from "./route.ts";
import { seat, settings } from "./run-routes.ts";

const one = z.object({ id: z.string().max(64) });
const deck = z.strictObject({ deckId: z.string() });

// Strict, and with no `path`: a page never names a file on disk.
const request = z.strictObject({
  name: z.string().max(MAX_BATCH_NAME_LENGTH).optional(),
  decks: z.array(deck).max(MAX_CELLS),
  plans: z.boolean().default(true),
  questions: z
    .array(z.union([z.enum(["starter", "own"]), deck.extend({ file: z.string() })]))
    .max(MAX_CELLS)
    .default([]),
  seats: z.array(seat).max(2),
  settings: settings.prefault({}),
  games: z.int().min(1).max(MAX_GAMES).optional(),
});

export const batchRoutes = {
  /** Newest first. */
  list: route.handler(({ context: { service } }): Batch[] => service.batches.store.list()),

  get: route.input(one).handler(({ input, context: { service } }): BatchView => service.batches.store.view(input.id)),

  /** Every stored deck's question files, any of which can be asked of all the decks in a batch. */
  files: route.handler(({ context: { service } }) =>
    service.decks
      .ids()
      .flatMap((deckId) => service.decks.questionFiles(deckId, QUESTION_SUFFIXES).map((file) => ({ deckId, file }))),
  ),

  start: route
    .input(request)
    .handler(async ({ input, context: { service } }) => ({ id: await service.batches.start(input) })),

  rerunChanged: route
    .input(one)
    .handler(async ({ input, context: { service } }) => ({ id: await service.batches.rerunChanged(input.id) })),

  resume: route.input(one).handler(({ input, context: { service } }) => service.batches.resume(input.id)),

  stop: route.input(one).handler(({ input, context: { service } }) => service.batches.stop(input.id)),

  delete: route.input(one).handler(({ input, context: { service } }) => service.batches.delete(input.id)),
};
