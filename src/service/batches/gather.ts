import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Cell, MAX_CELLS, STARTER_SUITE } from "../../core/batches/cell.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { loadReader, parseDeck } from "../../core/decks/parse.ts";
import { deckName } from "../../core/decks/resolve.ts";
import { MAX_CRITERIA_BYTES } from "../../core/odds/limits.ts";
import { orRefusal, Refusal, unlessRefused } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { LIST_FILE, QUESTION_SUFFIXES } from "../decks/file-names.ts";
import { readTextFile, type TextFile } from "../text-file.ts";
import { listFiles } from "./list-files.ts";
import type { BatchRequest, QuestionSource } from "./request.ts";

/** Where a cell stands in its batch. */
export interface Place extends Pick<Cell, "row" | "deck" | "plan" | "origin" | "questions" | "seat"> {
  /** Whether `origin` is a stored deck's id. */
  readonly stored: boolean;
}

/** A cell's files as they were read. One that could not be read fails only the cells that need it. */
export interface GatheredCell {
  readonly place: Place;
  readonly list: TextFile | Refusal;
  /** Absent for a starter suite. */
  readonly questions?: TextFile | Refusal;
}

interface Asked {
  readonly label: string;
  readonly file?: TextFile | Refusal;
}

interface Listed {
  readonly origin: string;
  readonly stored: boolean;
  read(): TextFile;
  own(): Asked[];
}

const STARTER: Asked = { label: STARTER_SUITE };

const isQuestionFile = (name: string): boolean => QUESTION_SUFFIXES.some((suffix) => name.endsWith(suffix));

const distinctBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** Reads every file that a request names, and lays out its cells by deck, plan, question file and seat. */
export async function gatherCells(request: BatchRequest, decks: DeckStore): Promise<GatheredCell[]> {
  const sources = new Sources(decks, request.folder ?? ".");
  const wanted = request.questions.length > 0 ? request.questions : ["starter" as const];
  const shared = wanted.map((source) => (source === "own" ? source : sources.asked(source)));
  const cells: GatheredCell[] = [];
  let row = 0;
  for (const { origin, stored, read, own } of sources.lists(request)) {
    const list = orRefusal(read);
    if (!(list instanceof Refusal)) await loadReader(list.text);
    const parsed = list instanceof Refusal ? undefined : unlessRefused(() => parseDeck(list.text, list.file));
    const deck = parsed?.name?.trim() || (stored ? origin : nameOfFile(origin));
    const ownFiles = (shared.includes("own") && unlessRefused(own)) || [];
    const asked = shared.flatMap((one) => (one !== "own" ? one : ownFiles.length > 0 ? ownFiles : STARTER));
    const plans = request.plans ? (parsed?.plans ?? []).map(({ name }) => name) : [];
    for (const plan of [null, ...plans]) {
      for (const { label, file } of distinctBy(asked, (one) => one.label)) {
        for (const seat of new Set(request.seats)) {
          cells.push({ place: { row, deck, plan, origin, stored, questions: label, seat }, list, questions: file });
        }
        checkCount(cells.length);
      }
      row++;
    }
  }
  if (cells.length === 0) throw new Refusal({ cause: "A batch needs at least one deck and one seat." });
  return cells;
}

function checkCount(cells: number): void {
  if (cells <= MAX_CELLS) return;
  const cause = `A batch can have at most ${printCount(MAX_CELLS, "cell")}: one for each list, question file and seat.`;
  throw new Refusal({ cause, remedy: "Split it into several." });
}

/** In a folder laid out like the stored decks, every list's file has the same name. */
function nameOfFile(path: string): string {
  return basename(path) === LIST_FILE ? basename(dirname(resolve(path))) : deckName({ file: path });
}

class Sources {
  readonly #decks: DeckStore;
  readonly #folder: string;

  constructor(decks: DeckStore, folder: string) {
    this.#decks = decks;
    this.#folder = folder;
  }

  lists({ decks }: BatchRequest): Listed[] {
    const all = decks.flatMap((source) =>
      "path" in source
        ? listFiles(source.path, this.#folder).map((path) => this.#file(path))
        : this.#stored(source.deckId),
    );
    checkCount(all.length);
    return distinctBy(all, ({ origin, stored }) => (stored ? origin : resolve(this.#folder, origin)));
  }

  asked(source: Exclude<QuestionSource, "own">): Asked {
    if (source === "starter") return STARTER;
    // Neither its cells nor its runs may pass for those of a deck's own file of the same name.
    if ("path" in source) {
      const { path } = source;
      const label = isQuestionFile(path) && basename(path) === path ? `./${path}` : path;
      return { label, file: orRefusal(() => this.#read(label, MAX_CRITERIA_BYTES)) };
    }
    const label = `${source.deckId}/${source.file}`;
    return {
      label,
      file: orRefusal(() => ({ ...this.#decks.readQuestions(source.deckId, source.file), file: label })),
    };
  }

  #stored(id: string): Listed {
    const decks = this.#decks;
    const asked = (label: string): Asked => ({ label, file: orRefusal(() => decks.readQuestions(id, label)) });
    return {
      origin: id,
      stored: true,
      read: () => decks.readList(id),
      own: () => decks.questionFiles(id, QUESTION_SUFFIXES).map(asked),
    };
  }

  #file(path: string): Listed {
    const folder = dirname(path);
    const own = (): Asked[] =>
      (basename(path) === LIST_FILE ? this.#namesIn(folder) : [])
        .filter(isQuestionFile)
        .map((label) => ({ label, file: orRefusal(() => this.#read(join(folder, label), MAX_CRITERIA_BYTES)) }));
    return { origin: path, stored: false, read: () => this.#read(path, MAX_DECK_BYTES), own };
  }

  #namesIn(folder: string): string[] {
    const path = resolve(this.#folder, folder);
    return existsSync(path) ? readdirSync(path).sort() : [];
  }

  #read(path: string, maxBytes: number): TextFile {
    return { ...readTextFile(resolve(this.#folder, path), maxBytes), file: path };
  }
}
