import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import type { OddsSettings, OddsSpec } from "../../core/odds/spec.ts";
import { withStarterLands } from "../../core/odds/starter/starter-lands.ts";
import { starterSuite } from "../../core/odds/starter/starter-suite.ts";
import { applyChanges, type Change } from "../../core/what-if/changes.ts";
import { oddsSpec } from "../odds/spec.ts";
import type { TextFile } from "../text-file.ts";

export interface StudyInputs {
  readonly list: TextFile;
  readonly questions: TextFile;
  readonly settings: OddsSettings;
}

/** A stored list and one of its question files, read once, for asking the same of lists that differ from it. */
export class Study {
  readonly deck: Deck;
  readonly catalogue: Catalogue;
  readonly #spec: OddsSpec;
  /** Unedited starter questions are written again when a list is saved, and then read its lands afresh. */
  readonly #followsList: boolean;

  constructor({ list, questions, settings }: StudyInputs, cards: { get(): Catalogue }) {
    const catalogue = remembering(cards);
    this.catalogue = catalogue;
    this.deck = this.read(list);
    this.#spec = oddsSpec({ list, questions, catalogue, settings });
    this.#followsList = questions.text === starterSuite(this.#spec.deck, catalogue.vocabulary);
  }

  read({ text, file }: TextFile): Deck {
    return withIndexNames(parseDeck(text, file), this.catalogue);
  }

  specFor(changes: readonly Change[], list: Deck = this.deck): OddsSpec {
    const deck = resolveDeck(applyChanges(list, changes), this.catalogue);
    const { criteria } = this.#spec;
    return { ...this.#spec, deck, criteria: this.#followsList ? withStarterLands(criteria, deck) : criteria };
  }
}

/** Hundreds of lists that differ by a card would otherwise each read every card from the index again. */
function remembering(cards: { get(): Catalogue }): Catalogue {
  const known = new Map<string, Card | undefined>();
  const recall = (key: string, find: () => Card | undefined): Card | undefined =>
    (known.has(key) ? known : known.set(key, find())).get(key);
  const { vocabulary, updatedAt, isStarter } = cards.get();
  return {
    byName: (name) => recall(`name ${name}`, () => cards.get().byName(name)),
    byPrinting: (set, number) => recall(`printing ${set} ${number}`, () => cards.get().byPrinting(set, number)),
    nearestName: (name) => cards.get().nearestName(name),
    isToken: (name) => cards.get().isToken(name),
    vocabulary,
    updatedAt,
    isStarter,
  };
}
