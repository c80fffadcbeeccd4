import { oddsRun } from "../../core/odds/odds-run.ts";
import type { ListedKind } from "./run.ts";

/** Every kind of run. Hosts and workers both read this list, so a kind with much code is loaded on demand. */
export const RUN_KINDS: readonly ListedKind[] = [
  oddsRun,
  {
    name: "search",
    engineVersion: 3,
    load: async () => (await import("../../core/search/search-run.ts")).searchRun(() => performance.now()),
  },
  { name: "curve", engineVersion: 3, load: async () => (await import("../../core/curve/curve-run.ts")).curveRun },
  {
    name: "limited",
    engineVersion: 2,
    load: async () => (await import("../../core/limited/limited-run.ts")).limitedRun,
  },
  { name: "builds", engineVersion: 2, load: async () => (await import("../../core/limited/builds-run.ts")).buildsRun },
  {
    name: "playtest",
    engineVersion: 1,
    load: async () => (await import("../../core/workshop/playtest/playtest-run.ts")).playtestRun,
  },
];
