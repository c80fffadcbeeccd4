import type { Catalogue } from "../../core/cards/catalogue.ts";
import { Refusal } from "../../core/refusal.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { LIST_FILE } from "../decks/file-names.ts";
import { exclusively } from "../safety/exclusively.ts";
import type { History } from "./history.ts";
import { type Answers, type Conflict, Merge } from "./merge.ts";
import { Remote, remoteUrl } from "./remote.ts";
import { type Blob, changedPaths, isWorkingFile, type Repository, type Tree } from "./repository.ts";
import type { Tokens } from "./tokens.ts";
import { type Files, putFile, readFiles, sameFiles } from "./working-files.ts";

export interface SyncParts {
  readonly history: History;
  readonly decks: DeckStore;
  readonly tokens: Tokens;
  readonly catalogue: Catalogue;
}

export type SyncOutcome =
  | { readonly status: "conflicts"; readonly conflicts: readonly Conflict[] }
  | {
      readonly status: "synced";
      /** The decks and other files that changed here. */
      readonly received: readonly string[];
      readonly sent: boolean;
    };

const TRIES = 3;

/** Fetches, merges and pushes. While any conflict lacks an answer, nothing is changed here or there. */
export async function sync(parts: SyncParts, answers: Answers, signal?: AbortSignal): Promise<SyncOutcome> {
  const { history, tokens } = parts;
  const [repository, url] = await history.use(async (opened) => [opened, await remoteUrl(opened)] as const);
  if (url === undefined) throw new Refusal({ cause: "There is no remote to sync with.", remedy: "Give its address." });
  const remote = new Remote(repository, url, await tokens.get(url), signal);
  const received = new Set<string>();
  for (let tries = 0; tries < TRIES; tries++) {
    const theirs = await remote.fetch();
    const taken = await history.use((_, ours, onDisk) =>
      takeIn({ ...parts, repository, ours, theirs, onDisk }, answers),
    );
    if (!taken) continue;
    if ("conflicts" in taken) return { status: "conflicts", conflicts: taken.conflicts };
    for (const path of taken.paths) received.add(path.split("/")[0]);
    const sent = taken.head !== theirs;
    if (!sent || (await remote.push(theirs))) return { status: "synced", received: [...received], sent };
  }
  throw new Refusal({
    cause: "The decks kept changing, here or on the remote, during the sync.",
    remedy: "Try again.",
  });
}

interface Meeting extends SyncParts {
  readonly repository: Repository;
  readonly ours: string;
  readonly theirs?: string;
  readonly onDisk: Files;
}

type Taken = { readonly conflicts: readonly Conflict[] } | { readonly head: string; readonly paths: readonly string[] };

/** Nothing if a file was saved meanwhile, since the merge would overwrite it. */
async function takeIn(
  { repository, ours, theirs, onDisk, catalogue, decks, history }: Meeting,
  answers: Answers,
): Promise<Taken | undefined> {
  const base = theirs && (await repository.mergeBase(ours, theirs));
  if (theirs === undefined || base === theirs) return { head: ours, paths: [] };
  const trees = {
    base: base ? await repository.tree(base) : await sharedFiles(repository, ours, theirs),
    ours: await repository.tree(ours),
    theirs: await repository.tree(theirs),
  };
  const merge = new Merge(repository, catalogue, answers);
  const tree = await merge.trees(trees);
  if (merge.conflicts.some(({ id }) => answers[id] === undefined)) return { conflicts: merge.conflicts };
  const head =
    base === ours ? theirs : await repository.commit(tree, [ours, theirs], "Merge the remote's changes", Date.now());

  const writes = new Map<string, Uint8Array | undefined>();
  for (const path of changedPaths(trees.ours, tree)) {
    const [before, after] = [trees.ours.get(path), tree.get(path)];
    if (after && isWorkingFile(path, after)) writes.set(path, await repository.read(after.oid));
    else if (before && isWorkingFile(path, before)) writes.set(path, undefined);
  }
  const written = exclusively(history.folder, () => {
    if (!sameFiles(onDisk, readFiles(history.folder))) return false;
    const removed = [...writes.keys()].filter((path) => !writes.get(path));
    for (const [id, file] of removed.map((path) => path.split("/"))) if (file === LIST_FILE) decks.keepAsDeleted(id);
    for (const path of removed) putFile(history.folder, path, undefined);
    for (const [path, bytes] of writes) if (bytes) putFile(history.folder, path, bytes);
    return true;
  });
  if (!written) return undefined;
  await repository.advance(ours, head);
  return { head, paths: [...writes.keys()] };
}

/**
 * Two homes that began apart have no commit in common, but may have had the same file, as a sample deck is. The
 * newest such version stands in for that file's base.
 */
async function sharedFiles(repository: Repository, ours: string, theirs: string): Promise<Tree> {
  const known = new Set<string>();
  for (const { oid } of await repository.log(theirs)) {
    for (const [path, blob] of await repository.tree(oid)) known.add(`${blob.oid} ${path}`);
  }
  const shared = new Map<string, Blob>();
  for (const { oid } of await repository.log(ours)) {
    for (const [path, blob] of await repository.tree(oid)) {
      if (!shared.has(path) && known.has(`${blob.oid} ${path}`)) shared.set(path, blob);
    }
  }
  return shared;
}
