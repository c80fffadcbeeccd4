import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import type { SearchDetail } from "../../core/search/detail.ts";
import { MAX_GAMES, MAX_STATES, MAX_TIMEOUT } from "../../core/search/limits.ts";
import { OPENER_SIZE } from "../../core/search/properties/opener.ts";
import { DEFAULT_SEARCH, ORDERS, type SearchSettings } from "../../core/search/spec.ts";
import { storedDeck } from "../decks/stored-deck.ts";
import { MAX_SEED } from "../odds/spec.ts";
import { checkSearch, latestSearch, searchAlike, searchDraft } from "../search/deck-search.ts";
import { declaredRun } from "../search/declared.ts";
import type { Service } from "../service.ts";
import { route } from "./route.ts";
import { seat } from "./run-routes.ts";

const MAX_DEPTH = 5000;
const MAX_PATHS = 1000;

const one = z.object({ id: z.string().max(64) });
const variant = z.object({ deckId: z.string(), plan: z.string().optional() });
const subject = variant.extend({ file: z.string(), seat });
const draft = subject.extend({ text: z.string() });

const settings = z.object({
  games: z.int().min(1).max(MAX_GAMES).default(DEFAULT_SEARCH.games),
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_SEARCH.seed),
  maxStates: z.int().min(1).max(MAX_STATES).default(DEFAULT_SEARCH.maxStates),
  timeout: z.number().positive().max(MAX_TIMEOUT).default(DEFAULT_SEARCH.timeout),
  order: z.enum(ORDERS).default(DEFAULT_SEARCH.order),
  fair: z.boolean().default(DEFAULT_SEARCH.fair),
  opener: z.array(z.string().max(300)).length(OPENER_SIZE).optional(),
});

const game = z.int().min(0);
const path = z.array(z.int().min(0)).max(MAX_DEPTH).readonly();
const request = z.discriminatedUnion("what", [
  z.object({ what: z.enum(["children", "visits"]), game, paths: z.array(path).max(MAX_PATHS).readonly() }),
  z.object({ what: z.enum(["board", "prospects", "text"]), game, path }),
]);

/** The two slow requests wait only for their own like. */
const LANES = { children: "replay", board: "replay", text: "replay", visits: "visits", prospects: "prospects" };

function searchNamed({ runs }: Service, id: string): string {
  const run = runs.store.get(id);
  if (run.kind !== "search") throw new Refusal({ cause: `Run ${run.id} is not a search.` });
  return run.id;
}

export const searchRoutes = {
  /** Answers at once, with the new run's id. What is wrong with the deck or the file is refused here. */
  start: route.input(draft.extend({ settings: settings.prefault({}) })).handler(async ({ input, context }) => {
    const fair = input.settings.fair || input.settings.opener !== undefined;
    const chosen: SearchSettings = { onTheDraw: input.seat === "draw", ...input.settings, fair };
    return { id: await searchDraft(context.service, input, chosen) };
  }),

  /** The run `id` again, on another version of its deck or after a sideboard plan. */
  startAlike: route
    .input(variant.extend({ ...one.shape, version: z.hash("sha1").optional() }))
    .handler(async ({ input, context: { service } }) => ({
      id: await searchAlike(service, searchNamed(service, input.id), input),
    })),

  check: route
    .input(draft)
    .handler(({ input, context: { service } }) =>
      checkSearch(service, input, { ...DEFAULT_SEARCH, onTheDraw: input.seat === "draw" }),
    ),

  latest: route
    .input(subject)
    .handler(({ input, context: { service } }) =>
      latestSearch(service, input, storedDeck(service.decks, input.deckId, input.plan).name ?? ""),
    ),

  declared: route
    .input(one)
    .handler(({ input, context: { service } }) => ({ id: declaredRun(service, searchNamed(service, input.id)) })),

  /** One game of a finished search, replayed from its seed. The list of games is `runs.inspect`'s, and is kept. */
  explore: route.input(one.extend({ request })).handler(({ input: { id, request }, context: { service }, signal }) => {
    const lane = { name: LANES[request.what], topic: `game ${request.game}` };
    return service.inspector.explore(searchNamed(service, id), request, lane, signal) as Promise<SearchDetail>;
  }),
};
