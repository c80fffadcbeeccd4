import { Refusal } from "../../refusal.ts";
import { printCount } from "../../runs/figures.ts";

export const BOTS = ["greedy", "random"] as const;
export type BotName = (typeof BOTS)[number];

export const MAX_GAMES = 100_000;
/** The decisions of one game that the explorer draws. */
export const MAX_REPLAYED = 1_500;

export interface PlaytestSettings {
  readonly games: number;
  readonly seed: number;
  /** One for each seat, or one for them all. */
  readonly bots: readonly BotName[];
}

export const DEFAULT_PLAYTEST: PlaytestSettings = { games: 1_000, seed: 1, bots: ["greedy"] };

export interface PlaytestSpec {
  readonly source: { readonly file: string; readonly text: string };
  readonly settings: PlaytestSettings;
  /** What the check found when the run began. */
  readonly warnings: readonly string[];
  readonly provenance: { readonly tool_version: string; readonly definition_sha256: string };
}

export function botsBySeat({ bots }: Pick<PlaytestSettings, "bots">, players: number): readonly BotName[] {
  if (bots.length === players) return bots;
  if (bots.length === 1) return Array.from({ length: players }, () => bots[0]);
  const cause = `This game has ${printCount(players, "seat")}, and ${bots.length} bots are named.`;
  throw new Refusal({ cause, remedy: "Name one for each seat, or one for them all." });
}

export function printBots({ bots }: Pick<PlaytestSettings, "bots">): string {
  return new Set(bots).size === 1 ? `${bots[0]} bots` : bots.join(" against ");
}
