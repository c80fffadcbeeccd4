export const BOTS = ["greedy", "random"] as const;
export type BotName = (typeof BOTS)[number];

export const MAX_GAMES = 100_000;

export interface PlaytestSettings {
  readonly games: number;
  readonly seed: number;
  /** One for each seat. */
  readonly bots: readonly BotName[];
}

export const DEFAULT_PLAYTEST: PlaytestSettings = { games: 1_000, seed: 1, bots: ["greedy"] };

export interface PlaytestSpec {
  readonly source: { readonly file: string; readonly text: string };
  readonly settings: PlaytestSettings;
  readonly provenance: { readonly tool_version: string };
}
