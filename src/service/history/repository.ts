import fs from "node:fs";
import { join } from "node:path";
import git, { type PromiseFsClient, type ReadCommitResult, type TreeEntry } from "isomorphic-git";
import { Refusal } from "../../core/refusal.ts";
import { draftBeside, putInPlace } from "../put-in-place.ts";
import { whileLocked } from "./lock.ts";
import { type Files, isIn, isKept, MAX_KEPT_BYTES } from "./working-files.ts";

export type Blob = Pick<TreeEntry, "mode" | "oid" | "type">;
/** Every file of a commit, by path. */
export type Tree = ReadonlyMap<string, Blob>;

const PLAIN_FILE = "100644";
const LOCK = ".committing";
const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "rebase-merge", "rebase-apply"];

/** The library writes in place, and would trust for ever an object or a branch that a kill had cut short. */
const WHOLE_WRITES: PromiseFsClient = {
  promises: {
    ...fs.promises,
    writeFile: async (path: string, data: Uint8Array | string, options?: fs.WriteFileOptions): Promise<void> =>
      putInPlace(path, (draft) => fs.writeFileSync(draft, data, options)),
  },
};

/** Links and submodules are carried from commit to commit, and never written to the disk. */
export function isWorkingFile(path: string, { mode }: Blob): boolean {
  return mode.startsWith("100") && isKept(path);
}

export function changedPaths(before: Tree, after: Tree): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path)?.oid !== after.get(path)?.oid).sort();
}

/** The decks' folder as git sees it. Commits are built from bytes in hand, since the disk may have moved on. */
export class Repository {
  /** What every call to isomorphic-git starts with. */
  readonly at: { readonly fs: PromiseFsClient; readonly dir: string; readonly cache: object };
  readonly #folders = new Map<string, readonly TreeEntry[]>();
  readonly #commits = new Map<string, ReadCommitResult>();
  readonly #written = new Map<string, string>();

  constructor(folder: string) {
    this.at = { fs: WHOLE_WRITES, dir: folder, cache: {} };
  }

  /** Makes the repository if need be, and refuses one that the user has left in the middle of something. */
  async prepare(): Promise<void> {
    const gitFolder = join(this.at.dir, ".git");
    if (!fs.existsSync(gitFolder)) await this.#create(gitFolder);
    if (UNFINISHED.some((name) => fs.existsSync(join(gitFolder, name)))) {
      const remedy = "Finish or abort it with git. Your decks are still being saved.";
      throw new Refusal({ file: this.at.dir, cause: "Git is in the middle of a merge or a rebase here.", remedy });
    }
    this.#written.clear();
  }

  async branch(): Promise<string> {
    const branch = await git.currentBranch(this.at);
    if (branch) return branch;
    const remedy = "Check out a branch with git. Your decks are still being saved.";
    throw new Refusal({ file: this.at.dir, cause: "Git is not on a branch here.", remedy });
  }

  /** Nothing before the first commit. */
  async head(): Promise<string | undefined> {
    const ref = `refs/heads/${await this.branch()}`;
    return git.resolveRef({ ...this.at, ref }).catch((error: unknown) => {
      // A branch that is there and unreadable has a history, which a first commit would orphan.
      if (error instanceof git.Errors.NotFoundError && !fs.existsSync(join(this.at.dir, ".git", ref))) return undefined;
      throw error;
    });
  }

  async readCommit(oid: string): Promise<ReadCommitResult> {
    const commit = this.#commits.get(oid) ?? (await git.readCommit({ ...this.at, oid }));
    this.#commits.set(oid, commit);
    return commit;
  }

  /** A commit and all its ancestors, each before its parents and otherwise newest first. */
  async log(tip: string): Promise<ReadCommitResult[]> {
    const children = new Map<string, number>([[tip, 0]]);
    for (const oid of children.keys()) {
      for (const parent of (await this.readCommit(oid)).commit.parent)
        children.set(parent, (children.get(parent) ?? 0) + 1);
    }
    const log: ReadCommitResult[] = [];
    const ready = [await this.readCommit(tip)];
    for (let next = ready.pop(); next; next = ready.pop()) {
      log.push(next);
      for (const parent of next.commit.parent) {
        children.set(parent, (children.get(parent) ?? 0) - 1);
        if (children.get(parent) === 0) ready.push(await this.readCommit(parent));
      }
      ready.sort((a, b) => a.commit.author.timestamp - b.commit.author.timestamp);
    }
    return log;
  }

  /** A common ancestor that no other descends from. The library's own stops at the first that it meets. */
  async mergeBase(ours: string, theirs: string): Promise<string | undefined> {
    const known = new Set((await this.log(theirs)).map(({ oid }) => oid));
    return (await this.log(ours)).find(({ oid }) => known.has(oid))?.oid;
  }

  /** The id of the file or folder at `path` in a commit. */
  async idAt(commit: string, path: string): Promise<string | undefined> {
    let found: Blob | undefined = { mode: "", type: "tree", oid: (await this.readCommit(commit)).commit.tree };
    for (const part of path.split("/")) {
      if (found?.type !== "tree") return undefined;
      found = (await this.#entries(found.oid)).find((entry) => entry.path === part);
    }
    return found?.oid;
  }

  async tree(commit: string | undefined): Promise<Map<string, Blob>> {
    const tree = new Map<string, Blob>();
    const visit = async (folder: string, prefix: string): Promise<void> => {
      for (const { path, ...blob } of await this.#entries(folder)) {
        if (blob.type === "tree") await visit(blob.oid, `${prefix}${path}/`);
        else tree.set(prefix + path, blob);
      }
    };
    if (commit) await visit((await this.readCommit(commit)).commit.tree, "");
    return tree;
  }

  /** The id of every commit, folder and file that a commit and its ancestors hold. */
  async objects(tip: string): Promise<Set<string>> {
    const found = new Set<string>();
    const visit = async (oid: string, type: Blob["type"]): Promise<void> => {
      // A submodule's commit is in another repository.
      if (type === "commit" || found.has(oid)) return;
      found.add(oid);
      for (const entry of type === "tree" ? await this.#entries(oid) : []) await visit(entry.oid, entry.type);
    };
    for (const { oid, commit } of await this.log(tip)) {
      found.add(oid);
      await visit(commit.tree, "tree");
    }
    return found;
  }

  async read(oid: string): Promise<Uint8Array> {
    return (await git.readBlob({ ...this.at, oid })).blob;
  }

  async write(bytes: Uint8Array): Promise<Blob> {
    return { mode: PLAIN_FILE, type: "blob", oid: await git.writeBlob({ ...this.at, blob: bytes }) };
  }

  /** The tree with `files` in place of whatever it had in `scope`. A new file that git ignores stays out. */
  async withFiles(tree: Tree, scope: string, files: Files): Promise<Tree> {
    const next = new Map(tree);
    for (const [path, blob] of tree) {
      if (!isIn(scope, path) || files.has(path) || !isWorkingFile(path, blob)) continue;
      const size = fs.statSync(join(this.at.dir, path), { throwIfNoEntry: false })?.size ?? 0;
      if (size <= MAX_KEPT_BYTES) next.delete(path);
    }
    for (const [path, bytes] of files) {
      const known = tree.get(path);
      if (known && (!isWorkingFile(path, known) || known.oid === (await git.hashBlob({ object: bytes })).oid)) continue;
      if (!known && (await git.isIgnored({ ...this.at, filepath: path }))) continue;
      next.set(path, { ...(await this.write(bytes)), mode: known?.mode ?? PLAIN_FILE });
    }
    return next;
  }

  /** Writes a commit, and moves no branch. `at` is in milliseconds since 1970. */
  async commit(tree: Tree, parent: readonly string[], message: string, at: number): Promise<string> {
    const author = {
      name: (await git.getConfig({ ...this.at, path: "user.name" })) ?? "Foretell",
      email: (await git.getConfig({ ...this.at, path: "user.email" })) ?? "foretell@localhost",
      timestamp: Math.floor(at / 1000),
      timezoneOffset: new Date(at).getTimezoneOffset(),
    };
    const text = `${message.replace(/[^\P{Cc}\n]/gu, " ")}\n`;
    const commit = { tree: await this.#writeTree(tree), parent: [...parent], author, committer: author, message: text };
    return git.writeCommit({ ...this.at, commit });
  }

  /** Moves the branch from `from`, and keeps the index in step so that `git status` is clean. */
  async advance(from: string | undefined, to: string): Promise<void> {
    // First, since the next commit mends an index that is ahead, and never one that a kill left behind. The commit
    // stands whatever becomes of the index, which git may have left in a form that the library cannot read.
    await this.#stage(await this.tree(from), await this.tree(to)).catch(() => {});
    const moved = await whileLocked(join(this.at.dir, LOCK), async () => {
      if ((await this.head()) !== from) return false;
      await git.writeRef({ ...this.at, ref: `refs/heads/${await this.branch()}`, value: to, force: true });
      return true;
    });
    if (!moved) throw new Refusal({ cause: "Another program made a commit at the same moment.", remedy: "Try again." });
  }

  async #create(gitFolder: string): Promise<void> {
    const gitdir = draftBeside(gitFolder);
    try {
      await git.init({ ...this.at, gitdir, defaultBranch: "main" });
      fs.renameSync(gitdir, gitFolder);
    } catch (error) {
      fs.rmSync(gitdir, { recursive: true, force: true });
      // Another process may have got there first.
      if (!fs.existsSync(gitFolder)) throw error;
    }
  }

  async #stage(before: Tree, after: Tree): Promise<void> {
    const paths = changedPaths(before, after).filter(isKept);
    const present = paths.filter((path) => after.has(path) && fs.existsSync(join(this.at.dir, path)));
    for (const filepath of paths.filter((path) => !after.has(path))) await git.remove({ ...this.at, filepath });
    if (present.length > 0) await git.add({ ...this.at, filepath: present, force: true, parallel: false });
  }

  async #entries(oid: string): Promise<readonly TreeEntry[]> {
    const entries = this.#folders.get(oid) ?? (await git.readTree({ ...this.at, oid })).tree;
    this.#folders.set(oid, entries);
    return entries;
  }

  async #writeTree(tree: Tree): Promise<string> {
    const entries = new Map<string, TreeEntry>();
    const folders = new Map<string, Map<string, Blob>>();
    for (const [path, blob] of tree) {
      const [name, ...rest] = path.split("/");
      if (rest.length === 0) entries.set(name, { ...blob, path });
      else folders.set(name, (folders.get(name) ?? new Map<string, Blob>()).set(rest.join("/"), blob));
    }
    for (const [path, files] of folders) {
      entries.set(path, { mode: "040000", type: "tree", path, oid: await this.#writeTree(files) });
    }
    // Of a run of commits, each leaves most folders as they were.
    const key = JSON.stringify([...entries.values()]);
    const oid = this.#written.get(key) ?? (await git.writeTree({ ...this.at, tree: [...entries.values()] }));
    this.#written.set(key, oid);
    return oid;
  }
}
