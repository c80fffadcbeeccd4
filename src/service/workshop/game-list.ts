import { join } from "node:path";
import { orRefusal, type Problem, Refusal } from "../../core/refusal.ts";
import { errorsIn } from "../../core/workshop/definition/coherence.ts";
import { GAME_SUFFIX, parseGame } from "../../core/workshop/definition/game-file.ts";
import { surveyGame } from "../../core/workshop/definition/references.ts";
import { inSlices } from "../abilities/in-slices.ts";
import { RESOURCES_FOLDER } from "../installation.ts";
import { readTextFile } from "../text-file.ts";
import { gamesIn } from "./game-store.ts";

export const SHIPPED_FOLDER: string = join(RESOURCES_FOLDER, "games");

export type GameSummary = { readonly id: string; readonly name: string } & (
  | { readonly problem: Problem }
  | {
      readonly problem?: undefined;
      readonly description?: string;
      readonly players: number;
      readonly cards: number;
      /** Those that show without playing it. */
      readonly errors: number;
    }
);

function summaryOf(folder: string, id: string): GameSummary {
  const file = id + GAME_SUFFIX;
  const game = orRefusal(() => parseGame(readTextFile(join(folder, file)).text, file));
  if (game instanceof Refusal) return { id, name: id, problem: game.problems[0] };
  const { name, description, players } = game;
  const survey = surveyGame(game);
  return {
    id,
    name,
    description,
    players,
    cards: game.card.length,
    errors: [...survey.flaws, ...errorsIn(survey)].length,
  };
}

/** By name. Broken ones too, so that they can be mended or deleted. */
export async function listGames(folder: string): Promise<GameSummary[]> {
  const games = await inSlices(gamesIn(folder), (id) => summaryOf(folder, id));
  return games.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function shippedText(id: string): string {
  if (!gamesIn(SHIPPED_FOLDER).includes(id)) throw new Refusal({ cause: `No game "${id}" comes with Foretell.` });
  return readTextFile(join(SHIPPED_FOLDER, id + GAME_SUFFIX)).text;
}
