import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_FOLDER_FILES } from "../core/decks/import/folder.ts";
import { MAX_DECK_BYTES } from "../core/decks/limits.ts";
import { orRefusal, Refusal } from "../core/refusal.ts";
import type { OpenedFile, PageRequest } from "../service/api/desktop.ts";
import { readTextFile } from "../service/text-file.ts";

/** A pipe would stall the main process. What cannot be looked at is kept, so that reading it says why. */
function mayBeFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return true;
  }
}

/** The files on a command line, which also holds Chromium's switches and, in development, the app's own folder. */
export function filesIn(argv: readonly string[], workingFolder: string): string[] {
  return argv
    .slice(1)
    .filter((word) => word !== "" && !word.startsWith("-"))
    .map((word) => (word.startsWith("file:///") ? fileURLToPath(word) : resolve(workingFolder, word)))
    .filter(mayBeFile);
}

/** Reads them here, so that the page is given text and never a path to ask for. */
export function openRequest(paths: readonly string[]): PageRequest {
  if (paths.length > MAX_FOLDER_FILES) {
    const cause = `At most ${MAX_FOLDER_FILES.toLocaleString("en")} files can be opened at once.`;
    return { type: "open", files: [], problems: [{ cause }] };
  }
  const read = paths.map((path) =>
    orRefusal((): OpenedFile => ({ name: basename(path), text: readTextFile(path, MAX_DECK_BYTES).text })),
  );
  return {
    type: "open",
    files: read.flatMap((file) => (file instanceof Refusal ? [] : file)),
    problems: read.flatMap((file) => (file instanceof Refusal ? file.problems : [])),
  };
}
