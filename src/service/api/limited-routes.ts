import { randomInt } from "node:crypto";
import { z } from "zod";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { loadReader } from "../../core/decks/parse.ts";
import type { PodDetail, Request } from "../../core/limited/inspect.ts";
import type { Proposal } from "../../core/limited/pool-advice.ts";
import type { Moment } from "../../core/limited/replay.ts";
import { BUILDS_LIMITS, FORMATS, type Format, LIMITED_LIMITS } from "../../core/limited/spec.ts";
import { Refusal } from "../../core/refusal.ts";
import { MAX_TEXT_BYTES } from "../../core/text.ts";
import type { SetCoverage } from "../limited/coverage.ts";
import type { SetInputs } from "../limited/lists.ts";
import type { RealStatus, RealStore } from "../limited/real-store.ts";
import { type ListedSet, limitedSet, listSets } from "../limited/sets.ts";
import { MAX_SEED } from "../odds/spec.ts";
import type { Service } from "../service.ts";
import { route } from "./route.ts";

const coded = z.object({ code: z.string().min(1).max(40) });
const ofSet = coded.extend({ added: z.array(z.string().max(300)).max(LIMITED_LIMITS.added).default([]) });
const format = z.enum(FORMATS);
const seed = z.int().min(0).max(MAX_SEED);
const upTo = (most: number): z.ZodInt => z.int().min(1).max(most);
const list = z.object({ file: z.string().max(255), text: z.string().max(MAX_DECK_BYTES) });
const inPod = z.object({ id: z.string().max(64), pod: z.int().min(0) });

async function openSet(service: Service, { code, added }: z.infer<typeof ofSet>): Promise<Omit<SetInputs, "learned">> {
  const modeller = await service.abilities.modeller();
  const index = service.cards.get();
  return { set: limitedSet(index, modeller, code, added), index, modeller };
}

async function withLearned(service: Service, input: z.infer<typeof ofSet>, wanted: Format): Promise<SetInputs> {
  const { learnedOf } = await import("../limited/start.ts");
  const opened = await openSet(service, input);
  return { ...opened, learned: learnedOf(service.runs.store, opened.set.code, wanted) };
}

async function realStore({ home }: Service, code: string): Promise<RealStore> {
  return new (await import("../limited/real-store.ts")).RealStore(home, code);
}

function explore(service: Service, id: string, request: Request, signal?: AbortSignal): Promise<unknown> {
  if (service.runs.store.get(id).kind !== "limited") throw new Refusal({ cause: "This is not a Limited run." });
  return service.inspector.explore(id, request, { name: "limited", topic: "" }, signal);
}

export const limitedRoutes = {
  sets: route.handler(({ context: { service } }): ListedSet[] => listSets(service.cards.get())),

  coverage: route.input(ofSet).handler(async ({ input, context: { service }, signal }): Promise<SetCoverage | null> => {
    const { setCoverage } = await import("../limited/coverage.ts");
    const { set, modeller } = await openSet(service, input);
    return setCoverage(set, modeller, signal);
  }),

  /** Answers at once, with the new run's id. */
  start: route
    .input(
      ofSet.extend({
        settings: z.object({
          format,
          pods: upTo(LIMITED_LIMITS.pods),
          games: upTo(LIMITED_LIMITS.games),
          rounds: upTo(LIMITED_LIMITS.rounds),
          seed,
        }),
      }),
    )
    .handler(async ({ input, context: { service } }) => {
      const { limitedSpec, startLimited } = await import("../limited/start.ts");
      const { set, index } = await openSet(service, input);
      return { id: startLimited(service.runs, limitedSpec(set, input.settings, index)) };
    }),

  pod: route
    .input(inPod)
    .handler(
      ({ input: { id, pod }, context: { service }, signal }) =>
        explore(service, id, { what: "pod", pod }, signal) as Promise<PodDetail>,
    ),

  replay: route
    .input(inPod.extend({ game: z.int().min(0), viewer: z.literal([0, 1]) }))
    .handler(
      ({ input: { id, ...game }, context: { service }, signal }) =>
        explore(service, id, { what: "game", ...game }, signal) as Promise<Moment[]>,
    ),

  /** Starts "Which build is better?", and answers with the run's id. */
  compare: route
    .input(
      ofSet.extend({
        lists: z.tuple([list, list]),
        settings: z.object({ format, games: upTo(BUILDS_LIMITS.games), seed }),
      }),
    )
    .handler(async ({ input, context: { service } }) => {
      const [{ buildsSpec }, { startBuilds }] = await Promise.all([
        import("../limited/lists.ts"),
        import("../limited/start.ts"),
      ]);
      await Promise.all(input.lists.map(({ text }) => loadReader(text)));
      const spec = buildsSpec(await withLearned(service, input, input.settings.format), input.lists, input.settings);
      return { id: startBuilds(service.runs, spec) };
    }),

  /** Six fresh boosters, as a list. */
  openPool: route.input(ofSet).handler(async ({ input, context: { service } }): Promise<string> => {
    const { printSealed } = await import("../../core/limited/boosters.ts");
    return printSealed((await openSet(service, input)).set, randomInt(MAX_SEED));
  }),

  buildPool: route
    .input(ofSet.extend({ pool: list }))
    .handler(async ({ input, context: { service } }): Promise<Proposal[]> => {
      const { buildPool } = await import("../limited/lists.ts");
      await loadReader(input.pool.text);
      const { ratings } = (await realStore(service, input.code)).status();
      return buildPool(await withLearned(service, input, "sealed"), input.pool, ratings);
    }),

  /** What is stored. It asks nobody. */
  real: route
    .input(coded)
    .handler(
      async ({ input, context: { service } }): Promise<RealStatus> => (await realStore(service, input.code)).status(),
    ),

  /** Turns the daily fetch on or off if `daily` is given, and then fetches if one is due. */
  refreshReal: route
    .input(coded.extend({ daily: z.boolean().optional() }))
    .handler(async ({ input, context: { service } }): Promise<RealStatus> => {
      const store = await realStore(service, input.code);
      if (input.daily !== undefined) store.setDaily(input.daily);
      await store.refresh();
      return store.status();
    }),

  importReal: route
    .input(ofSet.extend({ file: z.string().max(255), text: z.string().max(MAX_TEXT_BYTES) }))
    .handler(async ({ input, context: { service } }): Promise<RealStatus> => {
      const { parseRatingsFor } = await import("../limited/ratings-csv.ts");
      const store = await realStore(service, input.code);
      store.import(parseRatingsFor((await openSet(service, input)).set, input.text, input.file), input.file);
      return store.status();
    }),

  forgetReal: route.input(coded).handler(async ({ input, context: { service } }): Promise<RealStatus> => {
    const store = await realStore(service, input.code);
    store.forget();
    return store.status();
  }),
};
