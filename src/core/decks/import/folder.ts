import { Refusal } from "../../refusal.ts";

export const MAX_FOLDER_FILES = 1_000;

/** A file that may be a deck, with the question files that go with it, by name. */
export interface FolderFile {
  /** With `/` between its parts. */
  readonly path: string;
  readonly text: string;
  readonly questions?: Readonly<Record<string, string>>;
}

/** The name decides nothing about how a file is read, only whether it is news that it cannot be. */
export function isDeckFileName(path: string): boolean {
  return /\.(txt|dec|dek|dck|cod|mwdeck|csv|deck\.toml)$/i.test(path);
}

/** The paths to import, in order. Question files go with a deck that is alone in its folder, as in Foretell's own. */
export function planImport(paths: readonly string[]): { path: string; questions: string[] }[] {
  const visible = paths.filter((path) => !/(^|\/)\.[^./]/.test(path));
  if (visible.length > MAX_FOLDER_FILES) {
    throw new Refusal({
      cause: `At most ${MAX_FOLDER_FILES.toLocaleString("en")} files can be imported at once.`,
      remedy: "Choose a smaller folder.",
    });
  }
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
  const owners = new Map<string, string>();
  for (const path of visible.filter((path) => /\.(criteria|properties)\.toml$/.test(path))) {
    const decks = visible.filter((other) => isDeckFileName(other) && folderOf(other) === folderOf(path));
    if (decks.length === 1) owners.set(path, decks[0]);
  }
  return visible
    .filter((path) => !owners.has(path))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((path) => ({ path, questions: [...owners].flatMap(([file, owner]) => (owner === path ? file : [])) }));
}
