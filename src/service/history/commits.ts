import { changedPaths, type Repository, type Tree } from "./repository.ts";
import { type Files, isIn } from "./working-files.ts";

const OUTSIDE_EDIT = "Edited outside Foretell";
const FIRST_COMMIT = "Start the history";

/** One save, as the files of its scope were on either side of it. */
export interface Save {
  readonly scope: string;
  readonly message: string;
  readonly before: Files;
  readonly after: Files;
  readonly at: number;
}

/**
 * Commits each save, any outside edit before it, and then whatever else is on the disk. `known` is the newest commit
 * that this process has seen. Returns the new head.
 */
export async function commitAll(
  repository: Repository,
  saves: readonly Save[],
  onDisk: Files,
  known?: string,
): Promise<string> {
  await repository.prepare();
  const start = await repository.head();
  let head = start;
  let tree: Tree = await repository.tree(start);
  const commit = async (scope: string, files: Files, message: string, at: number): Promise<string> => {
    const next = await repository.withFiles(tree, scope, files);
    if (!head || changedPaths(tree, next).length > 0)
      head = await repository.commit(next, head ? [head] : [], message, at);
    tree = next;
    return head;
  };
  if (!start) await commit("", undone(onDisk, saves), FIRST_COMMIT, saves.at(0)?.at ?? Date.now());
  const taken = start && start !== known ? await takenBy(repository, start, saves) : [];
  for (const { scope, message, before, after, at } of saves.filter((save) => !taken.includes(save))) {
    await commit(scope, before, OUTSIDE_EDIT, at);
    await commit(scope, after, message, at);
  }
  const end = await commit("", onDisk, OUTSIDE_EDIT, Date.now());
  if (end !== start) await repository.advance(start, end);
  return end;
}

/** The saves that another process's later commit found on the disk. To commit them now would first undo it. */
async function takenBy(repository: Repository, head: string, saves: readonly Save[]): Promise<Save[]> {
  const [tree, { commit }] = [await repository.tree(head), await repository.readCommit(head)];
  const taken: Save[] = [];
  for (const [index, { scope, after, at }] of saves.entries()) {
    if (Math.floor(at / 1000) > commit.committer.timestamp) break;
    if (changedPaths(tree, await repository.withFiles(tree, scope, after)).length > 0) continue;
    taken.push(...saves.slice(0, index + 1).filter((save) => save.scope === scope));
  }
  return taken;
}

/** The files as they were before these saves. */
function undone(files: Files, saves: readonly Save[]): Files {
  const earlier = new Map(files);
  for (const { scope, before } of saves.toReversed()) {
    for (const path of earlier.keys()) if (isIn(scope, path)) earlier.delete(path);
    for (const [path, bytes] of before) earlier.set(path, bytes);
  }
  return earlier;
}
