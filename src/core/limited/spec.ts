import type { Note } from "../note.ts";
import type { RealRatings } from "./real-ratings.ts";
import type { CardId, LimitedSet } from "./set.ts";

export const FORMATS = ["draft", "sealed"] as const;
export type Format = (typeof FORMATS)[number];

/** What the runs table has for a run's file, and the set's screen finds its runs by. */
export const subjectOf = (code: string, format: Format): string => `${code} ${format}`;

export const LIMITED_LIMITS = { pods: 2000, games: 500_000, gamesInPod: 2000, rounds: 8, added: 200 } as const;

export interface LimitedSettings {
  readonly format: Format;
  /** Of eight bots, in each round. */
  readonly pods: number;
  /** In the last round, which is the only one that is counted. */
  readonly games: number;
  /** All but the last only improve the ratings. */
  readonly rounds: number;
  readonly seed: number;
}

export const DEFAULT_LIMITED: LimitedSettings = { format: "draft", pods: 200, games: 30_000, rounds: 3, seed: 0 };

/** The usual number of pods, unless each would then play too few games or too many. */
export const podsFor = (games: number): number =>
  Math.max(Math.min(DEFAULT_LIMITED.pods, Math.ceil(games / 4)), Math.ceil(games / LIMITED_LIMITS.gamesInPod));

export interface LimitedProvenance {
  readonly tool_version: string;
  readonly index_updated_at: string | null;
}

/** Everything a Limited run reads. It needs no index and no file. */
export interface LimitedSpec {
  readonly set: LimitedSet;
  readonly settings: LimitedSettings;
  /** Only the report reads these, to say how far it agrees with them. */
  readonly real?: RealRatings;
  readonly provenance: LimitedProvenance;
}

export const BUILDS_LIMITS = { games: 50_000, fewestCards: 40, mostCards: 60, pool: 300 } as const;

export interface BuildsSettings extends Pick<LimitedSettings, "format" | "seed"> {
  /** For each list. */
  readonly games: number;
}

export const DEFAULT_BUILDS: BuildsSettings = { format: "draft", games: 4000, seed: 0 };

export interface Listed {
  readonly name: string;
  readonly cards: readonly CardId[];
}

/** Everything that a comparison of two builds reads. */
export interface BuildsSpec {
  readonly set: LimitedSet;
  readonly lists: readonly [Listed, Listed];
  /** What the field drafts by. Null, for the set or for one card, stands for the starting rating. */
  readonly ratings: readonly (number | null)[] | null;
  /** By colour, as in a `Round`. */
  readonly leans?: readonly number[];
  readonly settings: BuildsSettings;
  readonly notes: readonly Note[];
  readonly provenance: LimitedProvenance;
}
