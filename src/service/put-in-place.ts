import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { storageTrouble } from "./safety/storage-trouble.ts";

/** Starts the name of whatever is not yet whole. */
export const DRAFT = ".draft-";

export const draftBeside = (path: string): string => join(dirname(path), DRAFT + randomUUID());

export function writeWhole(path: string, text: string): void {
  writeFileSync(path, text, { flush: true });
}

/** Builds a file or folder under a hidden name and then renames it, so that no reader or crash sees half of it. */
export function putInPlace(path: string, build: (draft: string) => void): void {
  const draft = draftBeside(path);
  try {
    build(draft);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    const { code } = error as NodeJS.ErrnoException;
    const cause = `This could not be saved (${code}), and nothing was changed.`;
    throw new Refusal({ file: path, cause, remedy: storageTrouble(error)?.remedy });
  }
}
