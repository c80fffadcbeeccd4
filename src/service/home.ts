import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { homeFolder } from "./settings/home-choice.ts";

/** Where everything that Foretell stores lives. Plain data, so a worker can be handed it. */
export interface Home {
  readonly folder: string;
  /** The user's own data: versioned, migrated forward and never dropped. */
  readonly databaseFile: string;
  /** The card index, which a sync can always rebuild. */
  readonly indexFile: string;
  readonly decksFolder: string;
}

/** A level at a time, since Node's recursive mkdir never returns where a parent exists but takes no children. */
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(parent)) makeFolder(parent);
  try {
    mkdirSync(folder);
  } catch (error) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/** Creates the folder if need be. */
export function openHome(path: string = homeFolder()): Home {
  const folder = resolve(path);
  try {
    makeFolder(folder);
  } catch (error) {
    throw new Refusal({
      file: folder,
      cause: `Foretell cannot keep its data here (${(error as NodeJS.ErrnoException).code}).`,
      remedy: "Set FORETELL_HOME to a folder that you can write to.",
    });
  }
  return {
    folder,
    databaseFile: join(folder, "foretell.sqlite"),
    indexFile: join(folder, "cards.sqlite"),
    decksFolder: join(folder, "decks"),
  };
}
