import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CardSource } from "../../core/custom-cards/custom-cards.ts";
import { CARD_SUFFIX, MAX_CARD_BYTES, MAX_CUSTOM_CARDS } from "../../core/custom-cards/schema.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { Home } from "../home.ts";
import { readTextFile } from "../text-file.ts";

/** Among the decks, so that it shares their history and their sync. No deck's folder starts with an underscore. */
export const CARDS_FOLDER = "_cards";

export function cardsFolder(home: Home): string {
  return join(home.decksFolder, CARDS_FOLDER);
}

/** The names of a folder's card files, in order. A folder that cannot be listed has none. */
export function cardFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() || entry.isSymbolicLink())
      .map(({ name }) => name)
      .filter((name) => name.toLowerCase().endsWith(CARD_SUFFIX) && !name.startsWith("."))
      .sort();
  } catch {
    return [];
  }
}

/** `shownAs` is the folder as a refusal names it. Past the limit, the rest are one source that says so. */
export function cardSourcesIn(folder: string, shownAs: string = folder): CardSource[] {
  const names = cardFilesIn(folder);
  const sources = names.slice(0, MAX_CUSTOM_CARDS).map((name) => ({
    file: join(shownAs, name),
    text: orRefusal(() => readTextFile(join(folder, name), MAX_CARD_BYTES).text),
  }));
  if (names.length === sources.length) return sources;
  const cause = `Only the first ${MAX_CUSTOM_CARDS.toLocaleString("en")} card files of a folder are read.`;
  return [...sources, { file: join(shownAs, names[MAX_CUSTOM_CARDS]), text: new Refusal({ file: folder, cause }) }];
}

/** Changes whenever a card file comes, goes or is written, by any program. */
export function cardsStamp(folder: string): string {
  const stamps = cardFilesIn(folder).map((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return `${name} ${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
  });
  return stamps.join("\n");
}
