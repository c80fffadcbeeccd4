import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type CardReading, readCards } from "../../core/custom-cards/custom-cards.ts";
import { CARD_SUFFIX, MAX_CARD_BYTES, MAX_CUSTOM_CARDS } from "../../core/custom-cards/schema.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { checkSize } from "../../core/text.ts";
import type { CurrentIndex } from "../cards/current-index.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { isSafeName, slugOf } from "../decks/file-names.ts";
import type { Home } from "../home.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import { readTextFile } from "../text-file.ts";
import { CARDS_FOLDER, cardFilesIn, cardsFolder } from "./card-files.ts";

export interface Stores {
  readonly home: Home;
  readonly cards: CurrentIndex;
  readonly decks: DeckStore;
}

/** The home's custom cards. A card's id is its file's name without the suffix, and outlasts a change of name. */
export class CardStore {
  readonly #folder: string;
  readonly #cards: CurrentIndex;
  readonly #decks: DeckStore;

  constructor({ home, cards, decks }: Stores) {
    this.#folder = cardsFolder(home);
    this.#cards = cards;
    this.#decks = decks;
  }

  /** Broken ones too, so that they can be mended or deleted. */
  all(): (CardReading & { readonly id: string })[] {
    return this.#cards.get().custom.readings.map((one) => ({ ...one, id: one.file.slice(0, -CARD_SUFFIX.length) }));
  }

  text(id: string): string {
    const path = this.#pathOf(id);
    if (existsSync(path)) return readTextFile(path, MAX_CARD_BYTES).text;
    throw new Refusal({ cause: `There is no custom card "${id}".`, remedy: "It may have been deleted." });
  }

  /** How a text would read in the place of card `id`, or as a new card. `file` is what its problems call it. */
  read(text: string, file: string, id?: string): CardReading {
    const sized = orRefusal(() => checkSize(Buffer.byteLength(text), file, MAX_CARD_BYTES)) ?? text;
    const others = this.all().filter((one) => one.id !== id);
    return readCards([{ file, text: sized }], this.#cards.get().real, others)[0];
  }

  freeId(name: string): string {
    if (cardFilesIn(this.#folder).length >= MAX_CUSTOM_CARDS) {
      throw new Refusal({ cause: `There can be at most ${MAX_CUSTOM_CARDS.toLocaleString("en")} custom cards.` });
    }
    const slug = slugOf(name, "card");
    for (let copy = 1; ; copy++) {
      const id = copy === 1 ? slug : `${slug}-${copy}`;
      if (!existsSync(this.#pathOf(id))) return id;
    }
  }

  write(id: string, text: string, message: string): void {
    const path = this.#pathOf(id);
    checkSize(Buffer.byteLength(text), id + CARD_SUFFIX, MAX_CARD_BYTES);
    this.#change(message, () =>
      putInPlace(path, (draft) => {
        mkdirSync(this.#folder, { recursive: true });
        writeWhole(draft, text);
      }),
    );
  }

  /** Puts back a deleted card, unchecked. Returns its id, which is a new one if another card has taken the old. */
  restore(id: string, text: string): string {
    const free = existsSync(this.#pathOf(id)) ? this.freeId(id) : id;
    this.write(free, text, `Restore the card ${free}`);
    return free;
  }

  /** It stays in the history. */
  delete(id: string): void {
    const path = this.#pathOf(id);
    this.#change(`Delete the card ${id}`, () => rmSync(path, { force: true }));
  }

  #change(message: string, write: () => void): void {
    this.#decks.save(CARDS_FOLDER, message, write);
    this.#cards.lookAgain();
  }

  #pathOf(id: string): string {
    if (isSafeName(id + CARD_SUFFIX)) return join(this.#folder, id + CARD_SUFFIX);
    throw new Refusal({ cause: `"${id}" cannot be the name of a card's file.` });
  }
}
