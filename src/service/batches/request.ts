import type { OddsSettings } from "../../core/odds/spec.ts";
import type { Seat } from "../runs/run.ts";

/** A path is a list, or a folder of them. Only a command gives paths. */
export type DeckSource = { readonly deckId: string } | { readonly path: string };

export type QuestionSource =
  /** A suite written for each list as it is now. */
  | "starter"
  /** Each deck's own files, or a starter suite if it has none. */
  | "own"
  | { readonly deckId: string; readonly file: string }
  | { readonly path: string };

/** What a batch was asked. It is kept, so that a re-run can look at the same places afresh. */
export interface BatchRequest {
  readonly name?: string;
  readonly decks: readonly DeckSource[];
  /** Whether each sideboard plan gets a row beside its deck. */
  readonly plans: boolean;
  /** None means `starter`. */
  readonly questions: readonly QuestionSource[];
  readonly seats: readonly Seat[];
  readonly settings: Omit<OddsSettings, "onTheDraw">;
  /** For each Search run. */
  readonly games?: number;
  /** What relative paths start from. */
  readonly folder?: string;
}
