import type { Card } from "../cards/card.ts";
import type { DeckCard } from "../decks/resolved-deck.ts";
import type { Note } from "../note.ts";
import { type Modelled, modelCard } from "../rules/link/card.ts";
import type { Definition } from "../rules/program.ts";
import type { Seat } from "../rules/table.ts";
import { LAND } from "../rules/traits.ts";
import type { PlayedDeck } from "./played-deck.ts";

export interface UnmodelledCard {
  readonly name: string;
  readonly qty: number;
  readonly status: "approximated" | "unsupported";
  readonly missing: readonly string[];
}

/** A deck's cards as the rules engine plays them. Each is compiled when it is first asked for. */
export class CompiledDeck {
  readonly deck: PlayedDeck;
  readonly #models = new Map<string, Modelled>();

  constructor(deck: PlayedDeck) {
    this.deck = deck;
  }

  model(card: Card): Modelled {
    const known = this.#models.get(card.name);
    if (known) return known;
    const override = Object.hasOwn(this.deck.overrides, card.name) ? this.deck.overrides[card.name] : undefined;
    const read = modelCard(card, override?.texts);
    const omitted = override?.leavesOut ?? [];
    const status = read.status === "exact" && omitted.length > 0 ? "approximated" : read.status;
    const model = { ...read, status, missing: [...read.missing, ...omitted] };
    this.#models.set(card.name, model);
    return model;
  }

  copies(cards: readonly DeckCard[]): Definition[] {
    return cards.flatMap(({ card, qty }) => Array<Definition>(qty).fill(this.model(card).definition));
  }

  get seat(): Seat {
    const { library, commanders, sideboard } = this.deck;
    return { library: this.copies(library), commanders: this.copies(commanders), sideboard: this.copies(sideboard) };
  }

  /** In the library and the command zone, and among `others`. */
  unmodelled(others: readonly DeckCard[] = []): UnmodelledCard[] {
    const cards = new Map<string, UnmodelledCard>();
    for (const { card, qty } of [...this.deck.commanders, ...this.deck.library, ...others]) {
      const { status, missing } = this.model(card);
      const { name } = card;
      if (status !== "exact") cards.set(name, { name, qty: qty + (cards.get(name)?.qty ?? 0), status, missing });
    }
    return [...cards.values()];
  }

  /** What any figure from playing this deck rests on. */
  notes(others: readonly DeckCard[] = []): Note[] {
    const { commanders, library, overrides } = this.deck;
    const named = (cards: readonly DeckCard[], test: (model: Modelled) => boolean): string[] => [
      ...new Set(cards.filter(({ card }) => test(this.model(card))).map(({ card }) => card.name)),
    ];
    const isBlank = ({ definition }: Modelled): boolean => definition.blank;
    const isLand = ({ definition }: Modelled): boolean => definition.faces.some(({ types }) => types & LAND);
    const lists: [string, Note["level"], string, string[]][] = [
      [
        "unsupported-commander",
        "warning",
        "This commander cannot be played, so it is never cast:",
        named(commanders, isBlank),
      ],
      [
        "unsupported-land",
        "warning",
        "These lands cannot be played, so the deck plays as if it had fewer:",
        named(library, (model) => isBlank(model) && isLand(model)),
      ],
      [
        "unsupported",
        "warning",
        "These cards cannot be played, and are blanks:",
        named([...library, ...others], (model) => isBlank(model) && !isLand(model)),
      ],
      [
        "approximated",
        "assumption",
        "These cards are played without some of their benefits:",
        named([...commanders, ...library, ...others], ({ status }) => status === "approximated"),
      ],
      [
        "own-override",
        "assumption",
        "These cards are played as your own overrides word them:",
        Object.keys(overrides).filter((name) => overrides[name].author === "user"),
      ],
    ];
    const own = lists.flatMap(([code, level, text, items]) => (items.length > 0 ? { code, level, text, items } : []));
    return [...this.deck.notes, ...own];
  }
}
