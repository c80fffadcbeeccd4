import { createHash } from "node:crypto";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { mergeLines } from "../../core/decks/merge/lines.ts";
import type { Ask, Clash, Side, Three } from "../../core/decks/merge/three-way.ts";
import { keysOf, mapThree, winner } from "../../core/decks/merge/three-way.ts";
import { printDeckText } from "../../core/decks/text/print.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { decodeText, UNDECODED } from "../../core/text.ts";
import { parseTables } from "../../core/toml/document.ts";
import { diffLists, namedDeck, starterFor } from "../decks/deck-changes.ts";
import { COLLECTION_FILE, LIST_FILE, STARTER_FILE } from "../decks/file-names.ts";
import { mergeLists } from "../decks/merge-lists.ts";
import { mergeCollections } from "./merge-collection.ts";
import { type Blob, changedPaths, type Repository, type Tree } from "./repository.ts";
import { isIn } from "./working-files.ts";

export interface Conflict extends Clash {
  /** Made from what each side has, so that an answer never settles a conflict that has since changed. */
  readonly id: string;
  /** The deck's name, or the name of a file beside the decks. */
  readonly about: string;
}

export type Answers = Readonly<Record<string, Side>>;

type Entry = Blob | undefined;

const MAX_SHOWN = 4_000;

/** Merges two commits' files: a list and the collection by card, any other text by line. An unanswered conflict takes our side. */
export class Merge {
  /** Answered or not. */
  readonly conflicts: Conflict[] = [];
  readonly #repository: Repository;
  readonly #catalogue: Catalogue;
  readonly #answers: Answers;

  constructor(repository: Repository, catalogue: Catalogue, answers: Answers) {
    this.#repository = repository;
    this.#catalogue = catalogue;
    this.#answers = answers;
  }

  async trees(trees: Three<Tree>): Promise<Tree> {
    const merged = new Map<string, Blob>();
    for (const scope of keysOf(trees, (tree) => [...tree.keys()].map((path) => path.split("/")[0]))) {
      const part = mapThree(trees, (tree): Tree => new Map([...tree].filter(([path]) => isIn(scope, path))));
      for (const [path, blob] of await this.#scope(scope, part)) merged.set(path, blob);
    }
    return merged;
  }

  async #scope(scope: string, trees: Three<Tree>): Promise<Tree> {
    if (changedPaths(trees.base, trees.theirs).length === 0) return trees.ours;
    if (changedPaths(trees.base, trees.ours).length === 0) return trees.theirs;
    const at = (path: string): Three<Entry> => mapThree(trees, (tree) => tree.get(path));
    const [listPath, starterPath] = [`${scope}/${LIST_FILE}`, `${scope}/${STARTER_FILE}`];
    const lists = await this.#texts(at(listPath));
    const about = namedDeck(lists.ours ?? lists.theirs ?? "", this.#catalogue)?.name ?? scope;
    const ask =
      (path: string): Ask =>
      (clash) =>
        this.#ask(about, at(path), clash);

    // A deck is deleted whole or kept whole, or its questions would outlive it.
    if (lists.base !== undefined && (lists.ours === undefined) !== (lists.theirs === undefined)) {
      const fates = mapThree(lists, (list): string => (list === undefined ? "Deleted" : "Changed"));
      return trees[ask(listPath)({ subject: "The whole deck", ...fates, base: "" })];
    }
    const merged = new Map<string, Blob>();
    const follows = await this.#startersFollow(at(starterPath), lists);
    for (const path of keysOf(trees, (tree) => tree.keys())) {
      const blob = path === starterPath && follows ? trees.ours.get(path) : await this.#file(path, at(path), ask(path));
      if (blob) merged.set(path, blob);
    }
    const list = follows && (await this.#text(merged.get(listPath)));
    const starter = list && unlessRefused(() => starterFor(list, this.#catalogue));
    if (starter) merged.set(starterPath, await this.#repository.write(Buffer.from(starter)));
    return merged;
  }

  /** Starter questions that nobody has edited are written anew from the merged list. */
  async #startersFollow(starters: Three<Entry>, lists: Three<string | undefined>): Promise<boolean> {
    const texts = await this.#texts(starters);
    return (["ours", "theirs"] as const).every((side) => {
      const list = lists[side];
      return (
        list !== undefined &&
        texts[side] !== undefined &&
        texts[side] === unlessRefused(() => starterFor(list, this.#catalogue))
      );
    });
  }

  async #file(path: string, blobs: Three<Entry>, ask: Ask): Promise<Entry> {
    const side = winner(mapThree(blobs, (blob) => blob?.oid));
    if (side) return blobs[side];
    const file = path.slice(path.indexOf("/") + 1);
    const texts = await this.#texts(blobs);
    const { base, ours, theirs } = texts;
    if (path === COLLECTION_FILE && ours !== undefined && theirs !== undefined) {
      const merged = mergeCollections({ base: base ?? "", ours, theirs }, file, ask);
      if (merged !== undefined) return this.#repository.write(Buffer.from(merged));
    } else if (base !== undefined && ours !== undefined && theirs !== undefined) {
      const merged =
        file === LIST_FILE
          ? mergeLists({ base, ours, theirs }, this.#catalogue, ask)
          : mergeText({ base, ours, theirs }, file, ask);
      if (merged !== undefined) return this.#repository.write(Buffer.from(merged));
    }
    const diff = file === LIST_FILE && ours && theirs ? diffLists(ours, theirs, this.#catalogue) : undefined;
    if (diff && diff.cards.length + diff.about.length === 0) return blobs.ours;
    const shown = (part: keyof Three<Entry>): string => {
      const deck = file === LIST_FILE && namedDeck(texts[part] ?? "", this.#catalogue);
      const text = deck ? printDeckText(deck) : (texts[part] ?? (blobs[part] ? "A file that is not text" : ""));
      return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
    };
    const subject = file === LIST_FILE ? "The whole list" : `All of ${file}`;
    return blobs[ask({ subject, base: shown("base"), ours: shown("ours"), theirs: shown("theirs") })];
  }

  #ask(about: string, { ours, theirs }: Three<Entry>, clash: Clash): Side {
    const id = createHash("sha256")
      .update(JSON.stringify([about, ours?.oid, theirs?.oid, clash]))
      .digest("hex")
      .slice(0, 20);
    if (!this.conflicts.some((conflict) => conflict.id === id)) this.conflicts.push({ ...clash, id, about });
    return this.#answers[id] ?? "ours";
  }

  async #texts({ base, ours, theirs }: Three<Entry>): Promise<Three<string | undefined>> {
    return { base: await this.#text(base), ours: await this.#text(ours), theirs: await this.#text(theirs) };
  }

  /** Nothing for a file that is absent, or that would not survive being read as text. */
  async #text(blob: Entry): Promise<string | undefined> {
    const text = blob?.type === "blob" ? decodeText(await this.#repository.read(blob.oid)) : undefined;
    return text?.includes(UNDECODED) || text?.includes("\0") ? undefined : text;
  }
}

/** Nothing if two sound TOML files would make a broken one. */
function mergeText(texts: Three<string>, file: string, ask: Ask): string | undefined {
  const merged = mergeLines(texts, file, ask);
  const isToml = (text: string): boolean => unlessRefused(() => parseTables(text, file)) !== undefined;
  return file.endsWith(".toml") && isToml(texts.ours) && isToml(texts.theirs) && !isToml(merged) ? undefined : merged;
}
