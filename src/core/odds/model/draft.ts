import { matchesQuery } from "../../cards/query/match.ts";
import { parseQuery } from "../../cards/query/parse.ts";
import type { DeckCard } from "../../decks/resolved-deck.ts";
import type { Flaw, Path } from "../../toml/document.ts";
import { EVERY_CARD } from "../criteria/queries.ts";
import type { Criteria } from "../criteria/schema.ts";
import type { OddsSpec } from "../spec.ts";
import { type Priority, type Selection, UNNAMED } from "./model.ts";

const MAX_NAMED = 6;

/** A model in the making: the deck's cards as pieces, what each query matches, and the flaws found so far. */
export class Draft {
  readonly spec: OddsSpec;
  readonly criteria: Criteria;
  /** The library in list order, then the commanders. */
  readonly cards: readonly DeckCard[];
  readonly indices: readonly number[];
  readonly flaws: Flaw[] = [];
  private readonly selections = new Map<string, Selection>();

  constructor(spec: OddsSpec) {
    this.spec = spec;
    this.criteria = spec.criteria;
    this.cards = [...spec.deck.library, ...spec.deck.commanders];
    this.indices = this.cards.map((_, piece) => piece);
  }

  isCommander(piece: number): boolean {
    return piece >= this.spec.deck.library.length;
  }

  /** An absent query matches nothing. */
  select(query: string | undefined): Selection {
    if (query === undefined || query === EVERY_CARD) return this.cards.map(() => query === EVERY_CARD);
    let selection = this.selections.get(query);
    if (!selection) {
      const parsed = parseQuery(query);
      selection = this.cards.map(({ card, categories }) => matchesQuery(parsed, card, categories));
      this.selections.set(query, selection);
    }
    return selection;
  }

  matching(query: string): number[] {
    const selection = this.select(query);
    return this.indices.filter((piece) => selection[piece]);
  }

  /** Ranks the eligible pieces by the first entry that names them, then by `tie`, then by their place in the list. */
  rank(
    entries: readonly string[],
    eligible: (piece: number) => boolean,
    tie: (piece: number) => number = () => 0,
  ): Priority {
    const selections = entries.map((entry) => this.select(entry));
    const tier = this.indices.map((piece) =>
      eligible(piece) ? selections.findIndex((selection) => selection[piece]) : UNNAMED,
    );
    const order = this.indices
      .filter((piece) => tier[piece] !== UNNAMED)
      .sort((a, b) => tier[a] - tier[b] || tie(a) - tie(b));
    return { order, tier };
  }

  names(pieces: readonly number[]): string[] {
    return [...new Set(pieces.map((piece) => this.cards[piece].card.name))];
  }

  /** Card names for a sentence. */
  mention(pieces: readonly number[]): string {
    const names = this.names(pieces);
    const unnamed = names.splice(MAX_NAMED).length;
    return names.join("; ") + (unnamed ? ` and ${unnamed} more` : "");
  }

  refuse(path: Path, cause: string, remedy: string): void {
    this.flaws.push({ path, cause, remedy });
  }
}
