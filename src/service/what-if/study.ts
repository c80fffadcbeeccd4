import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import type { ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import type { Note } from "../../core/note.ts";
import type { Criteria } from "../../core/odds/criteria/schema.ts";
import type { OddsSettings, OddsSpec } from "../../core/odds/spec.ts";
import { withStarterLands } from "../../core/odds/starter/starter-lands.ts";
import { keepRuleFor, starterSuite } from "../../core/odds/starter/starter-suite.ts";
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
    if (!this.#followsList) return { ...this.#spec, deck };
    const criteria = withStarterLands(this.#spec.criteria, deck);
    return { ...this.#spec, criteria, deck: { ...deck, notes: [...deck.notes, ...otherMulligan(criteria, deck)] } };
  }
}

/** A starter suite keeps other hands in a land-light deck, and one land can tip it. */
function otherMulligan({ mulligan }: Criteria, { library }: ResolvedDeck): Note[] {
  const [held, own] = [mulligan?.keep?.[0], keepRuleFor(library).keep[0]];
  if (!held || held.min === own.min) return [];
  const text = `These figures keep hands of ${held.min} to ${held.max} lands, so that only the cards differ. Once saved, such a list gets a starter suite that keeps ${own.min} to ${own.max}, and other figures.`;
  return [{ code: "other-mulligan", level: "warning", text }];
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
