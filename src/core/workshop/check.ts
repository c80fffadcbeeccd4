import type { Problem } from "../refusal.ts";
import { type Flaw, refusalOf } from "../toml/document.ts";
import { errorsIn, warningsIn } from "./definition/coherence.ts";
import { parseGame } from "./definition/game-file.ts";
import { surveyGame } from "./definition/references.ts";
import type { GameDefinition } from "./definition/schema.ts";

export interface Findings {
  /** A game with any of these cannot be played. */
  readonly errors: readonly Flaw[];
  readonly warnings: readonly Flaw[];
}

export function checkGame(game: GameDefinition): Findings {
  const survey = surveyGame(game);
  return { errors: [...survey.flaws, ...errorsIn(survey)], warnings: [...warningsIn(survey)] };
}

/** A game that can be played. Throws a `Refusal` that places every error on its line. */
export function loadGame(text: string, file: string): { game: GameDefinition; warnings: readonly Problem[] } {
  const game = parseGame(text, file);
  const { errors, warnings } = checkGame(game);
  if (errors.length > 0) throw refusalOf(errors, text, file);
  return { game, warnings: warnings.length > 0 ? refusalOf(warnings, text, file).problems : [] };
}
