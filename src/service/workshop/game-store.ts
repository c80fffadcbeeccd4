import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { checkSize, decodeText, MAX_TEXT_BYTES } from "../../core/text.ts";
import { GAME_SUFFIX, parseGame } from "../../core/workshop/definition/game-file.ts";
import { describeChange } from "../../core/workshop/editing/changes.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { isSafeName, slugOf } from "../decks/file-names.ts";
import type { History } from "../history/history.ts";
import type { Home } from "../home.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import { readTextFile } from "../text-file.ts";

/** Among the decks, so that it shares their history and their sync. No deck's folder starts with an underscore. */
const GAMES_FOLDER = "_games";
export const MAX_GAMES = 200;
const MAX_REVISIONS = 500;

interface Stores {
  readonly home: Home;
  readonly decks: DeckStore;
  readonly history: History;
}

export interface Revision {
  /** The commit's id. */
  readonly id: string;
  readonly message: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** The ids of the games in a folder, in order. */
export function gamesIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => file.endsWith(GAME_SUFFIX) && isSafeName(file))
    .map((file) => file.slice(0, -GAME_SUFFIX.length))
    .sort();
}

/** The home's games. A game's id is its file's name without the suffix, and outlasts a change of name. */
export class GameStore {
  readonly folder: string;
  readonly #deleted: string;
  readonly #decks: DeckStore;
  readonly #history: History;

  constructor({ home, decks, history }: Stores) {
    this.folder = join(home.decksFolder, GAMES_FOLDER);
    this.#deleted = join(home.folder, "deleted-games");
    this.#decks = decks;
    this.#history = history;
  }

  read(id: string): string {
    return readTextFile(this.#existing(id)).text;
  }

  /** Refuses a text of the wrong shape, by the name of `file`. Returns the game's id. */
  create(text: string, file: string): string {
    const { name } = parseGame(text, file);
    if (gamesIn(this.folder).length >= MAX_GAMES) {
      throw new Refusal({ cause: `There can be at most ${MAX_GAMES} games.`, remedy: "Delete one first." });
    }
    const slug = slugOf(name, "game");
    // A deleted game keeps its id, or a new one would inherit its runs and its revisions.
    const isTaken = (id: string): boolean =>
      [this.folder, this.#deleted].some((folder) => existsSync(join(folder, fileOf(id))));
    let id = slug;
    for (let copy = 2; isTaken(id); copy++) id = `${slug}-${copy}`;
    this.#write(id, text, `Add the game ${name}`);
    return id;
  }

  /** Takes any text, so that a slip in the file loses nothing. */
  save(id: string, text: string): void {
    const old = this.read(id);
    const [before, after] = [old, text].map((one) => unlessRefused(() => parseGame(one, id)));
    this.#write(id, text, before && after ? describeChange(before, after) : "Edit the file");
  }

  /** Moves the file aside, where `restore` finds it. */
  delete(id: string): void {
    const from = this.#existing(id);
    mkdirSync(this.#deleted, { recursive: true });
    this.#decks.save(GAMES_FOLDER, `Delete the game ${id}`, () => renameSync(from, join(this.#deleted, fileOf(id))));
  }

  restore(id: string): void {
    const [from, to] = [join(this.#deleted, fileOf(id)), join(this.folder, fileOf(id))];
    if (!existsSync(from)) throw new Refusal({ cause: `There is no deleted game "${id}".` });
    if (existsSync(to)) throw new Refusal({ file: to, cause: "Another game has taken this file." });
    this.#decks.save(GAMES_FOLDER, `Restore the game ${id}`, () => {
      mkdirSync(this.folder, { recursive: true });
      renameSync(from, to);
    });
  }

  /** Newest first, and the first is the game as it is now. */
  revisions(id: string): Promise<Revision[]> {
    this.#existing(id);
    const path = `${GAMES_FOLDER}/${fileOf(id)}`;
    return this.#history.use(async (repository, head) => {
      const current = await repository.idAt(head, path);
      const revisions: (Revision & { isCurrent: boolean })[] = [];
      for (const { oid, commit } of await repository.log(head)) {
        const [blob, ...parents] = await Promise.all([oid, ...commit.parent].map((one) => repository.idAt(one, path)));
        if (blob === undefined || parents.includes(blob)) continue;
        const [message] = commit.message.split("\n");
        revisions.push({ id: oid, message, at: commit.author.timestamp * 1000, isCurrent: blob === current });
        if (revisions.length === MAX_REVISIONS) break;
      }
      // A merge that took one side whole can leave the other side's revision as the newer.
      const first = revisions.find(({ isCurrent }) => isCurrent);
      const ordered = first ? [first, ...revisions.filter((one) => one !== first)] : revisions;
      return ordered.map(({ isCurrent: _, ...revision }) => revision);
    });
  }

  async readRevision(id: string, revision: string): Promise<string> {
    const path = `${GAMES_FOLDER}/${fileOf(id)}`;
    const bytes = await this.#history.use(async (repository, head) => {
      const isKnown = (await repository.log(head)).some(({ oid }) => oid === revision);
      const blob = isKnown && (await repository.idAt(revision, path));
      return blob && repository.read(blob);
    });
    if (!bytes) throw new Refusal({ cause: `The game "${id}" is not in that revision.` });
    return decodeText(bytes);
  }

  #existing(id: string): string {
    const path = join(this.folder, fileOf(id));
    if (existsSync(path)) return path;
    throw new Refusal({ cause: `There is no game "${id}".`, remedy: "It may have been deleted." });
  }

  #write(id: string, text: string, message: string): void {
    checkSize(Buffer.byteLength(text), fileOf(id), MAX_TEXT_BYTES);
    const write = (): void =>
      putInPlace(join(this.folder, fileOf(id)), (draft) => {
        mkdirSync(this.folder, { recursive: true });
        writeWhole(draft, text);
      });
    this.#decks.save(GAMES_FOLDER, message, write, { typing: true });
  }
}

function fileOf(id: string): string {
  if (isSafeName(id + GAME_SUFFIX)) return id + GAME_SUFFIX;
  throw new Refusal({ cause: `"${id}" cannot be the name of a game's file.` });
}
