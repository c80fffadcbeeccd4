import { orRefusal, type Problem, Refusal } from "../../core/refusal.ts";
import { type Flaw, refusalOf } from "../../core/toml/document.ts";
import { checkGame, type Findings } from "../../core/workshop/check.ts";
import { parseGame } from "../../core/workshop/definition/game-file.ts";

export interface Request {
  readonly text: string;
  readonly file: string;
}

export interface Checked {
  readonly text: string;
  /** By path, for the forms. None for a text of the wrong shape, which they cannot show. */
  readonly findings: Findings;
  /** By line, for the file. */
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

function check({ text, file }: Request): Checked {
  const game = orRefusal(() => parseGame(text, file));
  if (game instanceof Refusal)
    return { text, findings: { errors: [], warnings: [] }, errors: game.problems, warnings: [] };
  const findings = checkGame(game);
  const placed = (flaws: readonly Flaw[]): readonly Problem[] =>
    flaws.length > 0 ? refusalOf(flaws, text, file).problems : [];
  return { text, findings, errors: placed(findings.errors), warnings: placed(findings.warnings) };
}

addEventListener("message", ({ data }: MessageEvent<Request>): void => postMessage(check(data)));
