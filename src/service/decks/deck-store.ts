import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { MAX_CRITERIA_BYTES } from "../../core/odds/limits.ts";
import { Refusal } from "../../core/refusal.ts";
import { checkSize } from "../../core/text.ts";
import type { History, SaveOptions } from "../history/history.ts";
import { MAX_KEPT_BYTES } from "../history/working-files.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import { readTextFile, type TextFile } from "../text-file.ts";
import { checkQuestionFile, isSafeName, LIST_FILE, QUESTION_SUFFIX, slugOf } from "./file-names.ts";
import { plannedList } from "./planned-list.ts";

/**
 * The user's decks as plain files: a folder for each, named by its id, that holds its list and its question files.
 * Only a sideboard plan needs what a file says, so a broken one can still be listed, mended and deleted.
 */
export class DeckStore {
  readonly #folder: string;
  readonly #samples: string;
  /** Beside the decks and not among them, so that a deleted deck leaves the repository. */
  readonly #deleted: string;
  readonly #catalogue?: () => Catalogue;
  readonly #history?: History;

  /** `catalogue` names the cards that a list gives by printing alone, so that a plan can find them. */
  constructor(folder: string, samples: string, catalogue?: () => Catalogue, history?: History) {
    this.#history = history;
    this.#catalogue = catalogue;
    this.#folder = folder;
    this.#samples = samples;
    this.#deleted = join(dirname(folder), "deleted-decks");
  }

  ids(): string[] {
    return readdirSync(this.#root())
      .filter((id) => this.has(id))
      .sort();
  }

  /** Changes whenever a deck comes or goes or its list is written, by any program. */
  stamp(): string {
    const files = this.ids().map((id) => [
      id,
      statSync(join(this.#folder, id, LIST_FILE), { throwIfNoEntry: false })?.ctimeMs,
    ]);
    return createHash("sha256").update(JSON.stringify(files)).digest("hex");
  }

  has(id: string): boolean {
    return isSafeName(id) && existsSync(join(this.#root(), id, LIST_FILE));
  }

  /** Makes the folder whole or not at all, and returns its id. `questions` maps file names to their text. */
  create(name: string, list: string, questions: Readonly<Record<string, string>> = {}): string {
    checkSize(Buffer.byteLength(list), LIST_FILE, MAX_DECK_BYTES);
    Object.keys(questions).forEach(checkQuestionFile);
    const id = this.#freeId(slugOf(name));
    this.save(id, `Add ${name}`, () =>
      putInPlace(join(this.#root(), id), (draft) => {
        mkdirSync(draft);
        for (const [file, text] of Object.entries({ ...questions, [LIST_FILE]: list }))
          writeWhole(join(draft, file), text);
      }),
    );
    return id;
  }

  /** Makes everything that `write` does to one deck a single version, with this message. */
  save<Result>(id: string, message: string, write: () => Result, options?: SaveOptions): Result {
    this.#root();
    return this.#history ? this.#history.save(id, message, write, options) : write();
  }

  /** A file that is kept beside the decks, in their history and in a sync. */
  readFile(file: string): TextFile | undefined {
    const path = join(this.#root(), checkOwnFile(file));
    return existsSync(path) ? { ...readTextFile(path, MAX_KEPT_BYTES), file } : undefined;
  }

  writeFile(file: string, text: string, message: string): void {
    checkSize(Buffer.byteLength(text), file, MAX_KEPT_BYTES);
    this.save(checkOwnFile(file), message, () =>
      putInPlace(join(this.#root(), file), (draft) => writeWhole(draft, text)),
    );
  }

  /** With `plan`, the list as it is after that sideboard plan. */
  readList(id: string, plan?: string): TextFile {
    const list = this.#read(id, LIST_FILE, MAX_DECK_BYTES);
    return plan === undefined ? list : plannedList(list, plan, id, this.#catalogue?.());
  }

  writeList(id: string, text: string): void {
    this.#write(id, LIST_FILE, text, MAX_DECK_BYTES);
  }

  /** Moves the folder aside, where `restore` finds it. */
  delete(id: string): void {
    const [from, to] = [this.#folderOf(id), this.#vacated(id)];
    this.save(id, `Delete ${id}`, () => renameSync(from, to));
  }

  /** Copies a deck that a sync is about to remove to where `restore` finds it. */
  keepAsDeleted(id: string): void {
    cpSync(this.#folderOf(id), this.#vacated(id), { recursive: true });
  }

  restore(id: string): void {
    const [from, to] = [join(this.#deleted, id), join(this.#root(), id)];
    if (!isSafeName(id) || !existsSync(from)) throw new Refusal({ cause: `There is no deleted deck "${id}".` });
    if (existsSync(to)) throw new Refusal({ file: to, cause: "Another deck has taken this folder." });
    this.save(id, `Restore ${id}`, () => renameSync(from, to));
  }

  /** Whole file names, such as `starter.criteria.toml`, which is what the methods below take. */
  questionFiles(id: string, suffixes: readonly string[] = [QUESTION_SUFFIX]): string[] {
    return readdirSync(this.#folderOf(id))
      .filter((file) => suffixes.some((suffix) => file.endsWith(suffix)) && isSafeName(file))
      .sort();
  }

  readQuestions(id: string, file: string): TextFile {
    return this.#read(id, checkQuestionFile(file), MAX_CRITERIA_BYTES);
  }

  writeQuestions(id: string, file: string, text: string): void {
    this.#write(id, checkQuestionFile(file), text, MAX_CRITERIA_BYTES);
  }

  deleteQuestions(id: string, file: string): void {
    const path = join(this.#folderOf(id), checkQuestionFile(file));
    this.save(id, `Delete ${file}`, () => rmSync(path, { force: true }));
  }

  #vacated(id: string): string {
    const folder = join(this.#deleted, id);
    mkdirSync(this.#deleted, { recursive: true });
    if (existsSync(folder)) renameSync(folder, `${folder}.${randomUUID()}`);
    return folder;
  }

  /** The samples arrive with the folder itself, so one that the user deletes stays deleted. */
  #root(): string {
    if (existsSync(this.#folder)) return this.#folder;
    try {
      putInPlace(this.#folder, (draft) => cpSync(this.#samples, draft, { recursive: true }));
    } catch (error) {
      // Another process may have got there first.
      if (!existsSync(this.#folder)) throw error;
    }
    return this.#folder;
  }

  #folderOf(id: string): string {
    if (this.has(id)) return join(this.#folder, id);
    throw new Refusal({ cause: `There is no deck "${id}".`, remedy: "It may have been deleted." });
  }

  /** A deleted deck keeps its id, or a new one would inherit its runs. */
  #freeId(slug: string): string {
    for (let copy = 1; ; copy++) {
      const id = copy === 1 ? slug : `${slug}-${copy}`;
      if (![this.#root(), this.#deleted].some((folder) => existsSync(join(folder, id)))) return id;
    }
  }

  /** Reports and refusals name the file without its folder, which differs from one machine to the next. */
  #read(id: string, file: string, maxBytes: number): TextFile {
    return { ...readTextFile(join(this.#folderOf(id), file), maxBytes), file };
  }

  #write(id: string, file: string, text: string, maxBytes: number): void {
    checkSize(Buffer.byteLength(text), file, maxBytes);
    const path = join(this.#folderOf(id), file);
    const write = (): void => putInPlace(path, (draft) => writeWhole(draft, text));
    // Question files are saved at every keystroke.
    this.save(id, `Edit ${file}`, write, { typing: file !== LIST_FILE });
  }
}

function checkOwnFile(file: string): string {
  if (isSafeName(file)) return file;
  throw new Refusal({ cause: `"${file}" cannot be the name of a file beside the decks.` });
}
