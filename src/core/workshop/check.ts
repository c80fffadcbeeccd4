import { orRefusal, type Problem, Refusal } from "../refusal.ts";
import { type Flaw, refusalOf } from "../toml/document.ts";
import { errorsIn, warningsIn } from "./definition/coherence.ts";
import { parseGame } from "./definition/game-file.ts";
import { surveyGame } from "./definition/references.ts";
import type { GameDefinition } from "./definition/schema.ts";
import { compileGame } from "./engine/compile.ts";
import { tryGame } from "./trial.ts";

export interface Findings {
  /** A game with any of these cannot be played. */
  readonly errors: readonly Flaw[];
  readonly warnings: readonly Flaw[];
}

/** Reads the rules and then, if they hold together, plays a few games by them. */
export function checkGame(game: GameDefinition): Findings {
  const survey = surveyGame(game);
  const errors = [...survey.flaws, ...errorsIn(survey)];
  const warnings = [...warningsIn(survey)];
  if (errors.length > 0) return { errors, warnings };
  const rules = orRefusal(() => compileGame(game));
  if (rules instanceof Refusal) return { errors: [{ path: ["effect"], cause: rules.message }], warnings };
  const tried = tryGame(rules);
  return { errors: tried.errors, warnings: [...tried.warnings, ...warnings] };
}

/** A game that can be played. Throws a `Refusal` that places every error on its line. */
export function loadGame(text: string, file: string): { game: GameDefinition; warnings: readonly Problem[] } {
  const game = parseGame(text, file);
  const { errors, warnings } = checkGame(game);
  if (errors.length > 0) throw refusalOf(errors, text, file);
  return { game, warnings: warnings.length > 0 ? refusalOf(warnings, text, file).problems : [] };
}
