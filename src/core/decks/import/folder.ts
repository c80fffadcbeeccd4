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
  // Nothing for a folder with several.
  const loneDecks = new Map<string, string | undefined>();
  for (const path of visible.filter(isDeckFileName))
    loneDecks.set(folderOf(path), loneDecks.has(folderOf(path)) ? undefined : path);
  const plan = new Map(visible.map((path) => [path, [] as string[]]));
  for (const path of visible.filter((path) => /\.(criteria|properties)\.toml$/.test(path))) {
    const deck = loneDecks.get(folderOf(path));
    if (deck === undefined) continue;
    plan.get(deck)?.push(path);
    plan.delete(path);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return Array.from(plan, ([path, questions]) => ({ path, questions })).sort((a, b) => compare(a.path, b.path));
}
