import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeckFileName } from "../../core/decks/import/folder.ts";
import { Refusal } from "../../core/refusal.ts";
import { filesUnder } from "../decks/files-under.ts";

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}

/** A file is itself, whatever its name. A folder is the lists at any depth under it, by their endings, in order. */
export function listFiles(path: string, from: string): string[] {
  if (!isFolder(resolve(from, path))) return [path];
  const files = filesUnder(path, from)
    .filter(isDeckFileName)
    .map((file) => join(path, file));
  if (files.length > 0) return files.sort();
  const remedy =
    "A list in a folder ends in .txt, .deck.toml, .dec, .dek, .dck, .cod, .mwdeck or .csv. Name any other itself.";
  throw new Refusal({ file: path, cause: "This folder has no deck lists.", remedy });
}
