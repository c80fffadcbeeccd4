import { diffComm } from "node-diff3";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { type DeckDiff, diffDecks, NO_CARDS } from "../../core/decks/diff.ts";
import { Refusal } from "../../core/refusal.ts";
import { decodeText } from "../../core/text.ts";
import { namedDeck } from "../decks/deck-changes.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { LIST_FILE } from "../decks/file-names.ts";
import type { History } from "./history.ts";
import { isWorkingFile, type Repository } from "./repository.ts";
import { type Files, isIn, putFile, readFiles } from "./working-files.ts";

export interface FileChange {
  readonly file: string;
  readonly change: "added" | "changed" | "removed";
  /** Each starts with `+` or `−`. A long change is cut short. */
  readonly lines: readonly string[];
}

/** How a deck differs between two versions. */
export interface VersionChanges {
  /** Absent if either list cannot be read, and is then among the files. */
  readonly diff?: DeckDiff;
  readonly files: readonly FileChange[];
  readonly lists: { readonly before?: string; readonly after?: string };
}

const MAX_LINES_SHOWN = 200;
/** The time that a comparison takes grows faster than the files. */
const MAX_LINES_COMPARED = 3_000;

async function filesAt(repository: Repository, deckId: string, version: string | undefined): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  for (const [path, blob] of await repository.tree(version)) {
    if (isIn(deckId, path) && isWorkingFile(path, blob)) files.set(path, await repository.read(blob.oid));
  }
  return files;
}

/** Without `from`, everything in `to` is new. */
export async function changesBetween(
  history: History,
  deckId: string,
  from: string | undefined,
  to: string,
  catalogue: Catalogue,
): Promise<VersionChanges> {
  const [before, after] = await history.use((repository) =>
    Promise.all([from, to].map((version) => filesAt(repository, deckId, version))),
  );
  const textsAt = (path: string): (string | undefined)[] =>
    [before.get(path), after.get(path)].map((bytes) => bytes && decodeText(bytes));
  const listPath = `${deckId}/${LIST_FILE}`;
  const lists = textsAt(listPath);
  const [old, now] = lists.map((list) => (list === undefined ? NO_CARDS : namedDeck(list, catalogue)));
  const diff = old && now && diffDecks(old, now);
  const explained = diff !== undefined && diff.cards.length + diff.about.length > 0;
  const files = [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path): FileChange[] => {
    const [was, is] = textsAt(path);
    if (was === is || (path === listPath && explained)) return [];
    const change = was === undefined ? "added" : is === undefined ? "removed" : "changed";
    return [{ file: path.slice(deckId.length + 1), change, lines: changedLines(was, is) }];
  });
  return { diff, files, lists: { before: lists[0], after: lists[1] } };
}

function changedLines(before: string | undefined, after: string | undefined): string[] {
  const [old, now] = [before, after].map((text) => text?.trimEnd().split(/\r?\n/) ?? []);
  if (Math.max(old.length, now.length) > MAX_LINES_COMPARED || [before, after].some((text) => text?.includes("\0")))
    return [];
  const lines = diffComm(old, now).flatMap(({ buffer1 = [], buffer2 = [] }) => [
    ...buffer1.map((line) => `− ${line}`),
    ...buffer2.map((line) => `+ ${line}`),
  ]);
  return lines.length > MAX_LINES_SHOWN
    ? [...lines.slice(0, MAX_LINES_SHOWN), `… and ${lines.length - MAX_LINES_SHOWN} more lines`]
    : lines;
}

/** Makes the deck's files what they were, as a new version. Returns the one that it replaced, which undoes it. */
export async function restoreVersion(
  history: History,
  decks: DeckStore,
  deckId: string,
  version: string,
): Promise<string> {
  return history.use(async (repository, head) => {
    const files = await filesAt(repository, deckId, version);
    if (!files.has(`${deckId}/${LIST_FILE}`))
      throw new Refusal({ cause: `The deck "${deckId}" is not in that version.` });
    const tracked = await repository.tree(head);
    decks.save(deckId, `Restore version ${version.slice(0, 7)}`, () => {
      const later = [...readFiles(history.folder, deckId).keys()].filter(
        (path) => tracked.has(path) && !files.has(path),
      );
      for (const [path, bytes] of files) putFile(history.folder, path, bytes);
      for (const path of later) putFile(history.folder, path, undefined);
    });
    return head;
  });
}
