import { clashesWithReal, parseCardFile } from "../../core/custom-cards/parse.ts";
import { CARD_SUFFIX, MAX_CARD_BYTES } from "../../core/custom-cards/schema.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { deckName, resolveDeck } from "../../core/decks/resolve.ts";
import { reviewDeck } from "../../core/decks/review.ts";
import type { Note } from "../../core/note.ts";
import { type DeckChoice, deckProxies } from "../../core/proxies/deck-proxies.ts";
import { gameNotes, gameProxies } from "../../core/proxies/game-proxies.ts";
import { type ProxyCard, proxiesOf } from "../../core/proxies/side.ts";
import { refusalOf } from "../../core/toml/document.ts";
import { GAME_SUFFIX, parseGame } from "../../core/workshop/definition/game-file.ts";
import type { CardIndex } from "../cards/card-index.ts";
import { readDeckFile } from "../decks/deck-file.ts";
import { readTextFile } from "../text-file.ts";

export interface Printable {
  readonly title: string;
  readonly proxies: readonly ProxyCard[];
  readonly notes: readonly Note[];
}

/** A custom card or a Workshop game, by its ending, or else a deck in any format. */
export async function readProxies(file: string, index: CardIndex, choice: DeckChoice): Promise<Printable> {
  if (file.toLowerCase().endsWith(GAME_SUFFIX)) {
    const game = parseGame(readTextFile(file).text, file);
    return { title: game.name, proxies: gameProxies(game), notes: gameNotes(game) };
  }
  if (file.toLowerCase().endsWith(CARD_SUFFIX)) {
    const { text } = readTextFile(file, MAX_CARD_BYTES);
    const card = parseCardFile(text, file);
    const clashes = clashesWithReal(card, index.real);
    if (clashes.length > 0) throw refusalOf(clashes, text, file);
    return { title: card.name, proxies: proxiesOf([{ card, qty: 1 }]), notes: [] };
  }
  const deck = parseDeck((await readDeckFile(file)).text, file);
  const catalogue = index.beside(file);
  // It refuses a deck with a card that is unknown, which would otherwise be printed short.
  resolveDeck(deck, catalogue);
  const { proxies, notes } = deckProxies(reviewDeck(deck, catalogue).cards, choice);
  return { title: deckName(deck), proxies, notes: [...deck.notes, ...notes] };
}
