import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import { MAX_PLAYERS } from "../../core/workshop/definition/schema.ts";
import type { ReplayDetail } from "../../core/workshop/playtest/replay.ts";
import { BOTS, MAX_GAMES, MAX_REPLAYED } from "../../core/workshop/playtest/spec.ts";
import { MAX_SEED } from "../odds/spec.ts";
import { route } from "./route.ts";

const MAX_PATHS = 250;

const settings = z.object({
  games: z.int().min(1).max(MAX_GAMES),
  seed: z.int().min(0).max(MAX_SEED),
  bots: z.array(z.enum(BOTS)).min(1).max(MAX_PLAYERS).readonly(),
});

const game = z.int().min(1).max(MAX_GAMES);
const path = z
  .array(z.int().min(0))
  .max(2 * MAX_REPLAYED)
  .readonly();
const request = z.discriminatedUnion("what", [
  z.object({ what: z.literal("summary"), game }),
  z.object({ what: z.literal("children"), game, paths: z.array(path).max(MAX_PATHS).readonly() }),
  z.object({ what: z.enum(["board", "text"]), game, path }),
]);

export const workshopRoutes = {
  /** Answers at once, with the new run's id. `file` names the run and its problems, and is never opened. */
  simulate: route
    .input(z.object({ file: z.string().max(255), text: z.string(), settings }))
    .handler(async ({ input, context: { service } }) => {
      const { playtestOf, startPlaytest } = await import("../playtest/start.ts");
      return { id: startPlaytest(service.runs, playtestOf(input, input.settings)) };
    }),

  /** One game of a finished playtest, played again from its seed. */
  replay: route
    .input(z.object({ id: z.string().max(64), request }))
    .handler(({ input: { id, request }, context: { service }, signal }) => {
      const run = service.runs.store.get(id);
      if (run.kind !== "playtest") throw new Refusal({ cause: `Run ${run.id} is not a playtest.` });
      const lane = { name: "replay", topic: `game ${request.game}` };
      return service.inspector.explore(run.id, request, lane, signal) as Promise<ReplayDetail>;
    }),
};
