import { z } from "zod";
import { MAX_CHANGES, MAX_COPIES_CHANGED } from "../../core/what-if/changes.ts";
import { MAX_SWEEP_REACH } from "../../core/what-if/land-sweep.ts";
import { MAX_ALLOWED_CARDS } from "../../core/what-if/swaps.ts";
import { saveChanges } from "../what-if/save.ts";
import type { Asking } from "../what-if/what-if.ts";
import { route } from "./route.ts";
import { seat, settings } from "./run-routes.ts";

const name = z.string().min(1).max(300);
const by = z.int().min(-MAX_COPIES_CHANGED).max(MAX_COPIES_CHANGED);
const changes = z
  .array(z.object({ name, by, category: z.string().optional() }))
  .max(MAX_CHANGES)
  .readonly();

const asked = z.object({ deckId: z.string(), file: z.string(), seat, settings: settings.prefault({}) });
const changed = asked.extend({ changes: changes.default([]) });

const allowed = z.object({
  cards: z.array(name).max(MAX_ALLOWED_CARDS).readonly(),
  cut: z.enum(["any", "lands", "spells"]).default("any"),
  ownedOnly: z.boolean().default(false),
});

function askingOf({ deckId, file, seat, settings }: z.infer<typeof asked>): Asking {
  return { deckId, file, settings: { onTheDraw: seat === "draw", ...settings } };
}

/** Only `save` stores anything. The routes that try many lists stream their trials, and stop when the reader leaves. */
export const whatIfRoutes = {
  compare: route
    .input(changed)
    .handler(({ input, context: { service }, signal }) =>
      service.whatIf.compare(askingOf(input), input.changes, signal),
    ),

  sweep: route
    .input(changed.extend({ reach: z.int().min(1).max(MAX_SWEEP_REACH) }))
    .handler(({ input, context: { service }, signal }) =>
      service.whatIf.sweep(askingOf(input), input.changes, input.reach, signal),
    ),

  tune: route.input(changed.extend(allowed.shape)).handler(({ input, context: { service }, signal }) => {
    const owned = input.ownedOnly ? service.collection.owned() : undefined;
    return service.whatIf.tune(askingOf(input), input.changes, { ...input, owned }, signal);
  }),

  versions: route
    .input(asked)
    .handler(({ input, context: { service }, signal }) => service.whatIf.versions(askingOf(input), signal)),

  save: route.input(z.object({ deckId: z.string(), changes })).handler(({ input, context: { service } }) => ({
    previous: saveChanges(service.decks, input.deckId, input.changes, service.cards.get()),
  })),
};
