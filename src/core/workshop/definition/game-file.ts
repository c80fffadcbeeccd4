import { checkSize, MAX_TEXT_BYTES } from "../../text.ts";
import { isTable, parseDocument } from "../../toml/document.ts";
import { printPair, printSection } from "../../toml/print.ts";
import { type GameDefinition, gameSchema } from "./schema.ts";

export const GAME_SUFFIX = ".game.toml";

/** Refuses a text of the wrong shape. Its references may still be broken, as they are while a game is being written. */
export function parseGame(text: string, file: string): GameDefinition {
  checkSize(text.length, file, MAX_TEXT_BYTES);
  return parseDocument(text, file, gameSchema);
}

export function printGame(game: GameDefinition): string {
  const values: Readonly<Record<string, unknown>> = game;
  const pairs: string[] = [];
  const sections: string[] = [];
  for (const key of Object.keys(gameSchema.shape)) {
    const value = values[key];
    if (Array.isArray(value)) sections.push(...value.map((entry) => printSection(`[[${key}]]`, entry)));
    else if (isTable(value)) sections.push(printSection(`[${key}]`, value));
    else if (value !== undefined) pairs.push(`${printPair(key, value)}\n`);
  }
  return [pairs.join(""), ...sections].join("\n");
}
