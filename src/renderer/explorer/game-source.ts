import type { ReactNode } from "react";
import type { Path, SearchDetail } from "../../core/search/detail.ts";

/** The most nodes that one request names. */
export const MAX_PATHS = 250;

/** One game that can be replayed to any node. A game that was only played, and not searched, has the first three. */
export interface GameSource<Position = SearchDetail<"board">> {
  /** Tells its answers from another game's. */
  readonly key: string;
  children(paths: readonly Path[]): Promise<SearchDetail<"children">>;
  board(path: Path, signal: AbortSignal): Promise<Position>;
  text(path: Path): Promise<string>;
  /** For a game other than Magic. */
  draw?(position: Position): ReactNode;
  visits?(paths: readonly Path[], signal: AbortSignal): Promise<SearchDetail<"visits">>;
  prospects?(path: Path, signal: AbortSignal): Promise<SearchDetail<"prospects">>;
}
