import type { Command } from "commander";

/** A command's file gives it a description, arguments, options and an action. It may throw a `Refusal`. */
export interface CommandFile {
  define(command: Command): void;
}

/** In the order of `--help`. Only the one that is run is loaded. */
export const COMMANDS: Readonly<Record<string, () => Promise<CommandFile>>> = {
  sync: () => import("./commands/sync.ts"),
  cards: () => import("./commands/cards.ts"),
  parse: () => import("./commands/parse.ts"),
  import: () => import("./commands/import.ts"),
  export: () => import("./commands/export.ts"),
  test: () => import("./commands/test.ts"),
  search: () => import("./commands/search.ts"),
  curve: () => import("./commands/curve.ts"),
  sources: () => import("./commands/sources.ts"),
  batch: () => import("./commands/batch.ts"),
  limited: () => import("./commands/limited.ts"),
  game: () => import("./commands/game.ts"),
  proxies: () => import("./commands/proxies.ts"),
  scan: () => import("./commands/scan.ts"),
  collection: () => import("./commands/collection.ts"),
  coverage: () => import("./commands/coverage.ts"),
  runs: () => import("./commands/runs.ts"),
  serve: () => import("./commands/serve.ts"),
  worker: () => import("./commands/worker.ts"),
};
