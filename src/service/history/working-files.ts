import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSafeName } from "../decks/file-names.ts";
import { putInPlace } from "../put-in-place.ts";

/** Contents by path, which has `/` between its parts on every platform. */
export type Files = ReadonlyMap<string, Uint8Array>;

export const MAX_KEPT_BYTES = 20_000_000;
const MAX_DEPTH = 4;

/**
 * Whether the history reads and writes this path. Hidden files, editors' backups and names that some platform
 * forbids are left alone, so nothing that a remote sends can land in `.git` or outside the folder.
 */
export function isKept(path: string): boolean {
  const parts = path.split("/");
  // Windows also knows `.git` as `GIT~1`.
  return parts.length <= MAX_DEPTH && parts.every((part) => isSafeName(part) && !/~\d*$/.test(part));
}

/** A scope is one name at the top of the folder, or "" for all of it. */
export function isIn(scope: string, path: string): boolean {
  return scope === "" || path === scope || path.startsWith(`${scope}/`);
}

export function readFiles(folder: string, scope = ""): Files {
  const files = new Map<string, Uint8Array>();
  const visit = (path: string): void => {
    if (path !== "" && !isKept(path)) return;
    const found = statSync(join(folder, path), { throwIfNoEntry: false });
    if (found?.isFile() && found.size <= MAX_KEPT_BYTES) files.set(path, readFileSync(join(folder, path)));
    if (found?.isDirectory())
      for (const name of readdirSync(join(folder, path))) visit(path ? `${path}/${name}` : name);
  };
  visit(scope);
  return files;
}

export function sameFiles(a: Files, b: Files): boolean {
  const same = ([path, bytes]: [string, Uint8Array]): boolean => {
    const other = b.get(path);
    return other !== undefined && Buffer.compare(bytes, other) === 0;
  };
  return a.size === b.size && [...a].every(same);
}

/** Without `bytes`, removes the file, and its folder if that leaves it empty. */
export function putFile(folder: string, path: string, bytes: Uint8Array | undefined): void {
  const file = join(folder, path);
  if (bytes) {
    mkdirSync(dirname(file), { recursive: true });
    putInPlace(file, (draft) => writeFileSync(draft, bytes, { flush: true }));
    return;
  }
  rmSync(file, { force: true });
  for (let parent = dirname(file); parent !== folder; parent = dirname(parent)) {
    if (existsSync(parent) && readdirSync(parent).length === 0) rmdirSync(parent);
  }
}
