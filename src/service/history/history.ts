import { existsSync } from "node:fs";
import { Refusal } from "../../core/refusal.ts";
import { decodeText } from "../../core/text.ts";
import { LIST_FILE } from "../decks/file-names.ts";
import { exclusively } from "../safety/exclusively.ts";
import type { TextFile } from "../text-file.ts";
import type { Save } from "./commits.ts";
import type { Repository } from "./repository.ts";
import { type Version, versionsOf } from "./versions.ts";
import { type Files, readFiles, sameFiles } from "./working-files.ts";

/** Long enough for a folder of decks to be one run of commits, and for a burst of typing to be one commit. */
const COMMIT_AFTER_MS = 3_000;

export interface SaveOptions {
  /** One of a stream of saves, which joins the one before it if nothing came between them. */
  readonly typing?: boolean;
}

/**
 * Makes every save a commit. A save writes its files at once and is committed a little later, so it never waits
 * for git, and git's code is not loaded until then. If that commit is lost, the next finds the files as outside edits.
 */
export class History {
  readonly folder: string;
  #saves: Save[] = [];
  #saving = false;
  #head?: string;
  #timer?: NodeJS.Timeout;
  #turn: Promise<unknown> = Promise.resolve();
  #repository?: Repository;

  constructor(folder: string) {
    this.folder = folder;
  }

  /**
   * Records what `write` does to one deck's folder or one file, while no other process saves. A save inside another is
   * part of that one.
   */
  save<Result>(scope: string, message: string, write: () => Result, options: SaveOptions = {}): Result {
    return this.#saving ? write() : exclusively(this.folder, () => this.#record(scope, message, write, options));
  }

  #record<Result>(scope: string, message: string, write: () => Result, { typing }: SaveOptions): Result {
    const before = readFiles(this.folder, scope);
    this.#saving = true;
    try {
      return write();
    } finally {
      this.#saving = false;
      const save = { scope, message, before, after: readFiles(this.folder, scope), at: Date.now() };
      const last = this.#saves.at(-1);
      const joins = typing && last?.scope === scope && last.message === message && sameFiles(last.after, before);
      if (joins) this.#saves.splice(-1, 1, { ...save, before: last.before });
      else if (!sameFiles(before, save.after)) this.#saves.push(save);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.flush(), COMMIT_AFTER_MS).unref();
    }
  }

  /** Commits the saves that are waiting. A failure shows at the next reading of the history, which tries again. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#turn;
    if (this.#saves.length > 0 && existsSync(this.folder)) await this.use(async () => {}).catch(() => {});
  }

  /** Runs `work` alone, once everything on the disk is committed. `head` is the commit that holds it. */
  use<Result>(work: (repository: Repository, head: string, onDisk: Files) => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(async () => {
      this.#repository ??= new (await import("./repository.ts")).Repository(this.folder);
      return work(this.#repository, ...(await this.#commitAll(this.#repository)));
    });
    this.#turn = result.catch(() => {});
    return result.catch((error: unknown) => {
      throw this.#explained(error);
    });
  }

  /** Newest first, and the first is the deck as it is now. */
  versions(deckId: string): Promise<Version[]> {
    return this.use((repository, head) => versionsOf(repository, head, deckId));
  }

  /** The deck's list in one version. */
  async readList(deckId: string, version: string): Promise<TextFile> {
    const bytes = await this.use(async (repository) => {
      const oid = await repository.idAt(version, `${deckId}/${LIST_FILE}`);
      return oid && repository.read(oid);
    });
    if (!bytes) throw new Refusal({ cause: `The deck "${deckId}" is not in that version.` });
    return { file: LIST_FILE, text: decodeText(bytes), bytes };
  }

  async #commitAll(repository: Repository): Promise<[head: string, onDisk: Files]> {
    const { commitAll } = await import("./commits.ts");
    // Taken together, with no wait between them, so that the disk is exactly what the saves led to.
    const [saves, onDisk] = [this.#saves, readFiles(this.folder)];
    this.#saves = [];
    try {
      this.#head = await commitAll(repository, saves, onDisk, this.#head);
      return [this.#head, onDisk];
    } catch (error) {
      this.#saves.unshift(...saves);
      throw error;
    }
  }

  /** Git's own errors and the system's have a code, and come from the folder's state. Any other is a bug. */
  #explained(error: unknown): unknown {
    if (!(error instanceof Error && "code" in error)) return error;
    return new Refusal({
      file: this.folder,
      cause: `The history cannot be used: ${error.message}`,
      remedy:
        "Your decks are still being saved. Check the folder with `git fsck`, or move its .git away to start afresh.",
    });
  }
}
