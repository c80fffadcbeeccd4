import { type Card, COLOURS, type Colour, landFace, rulesText, type Vocabulary } from "../../cards/card.ts";
import { fold } from "../../cards/names.ts";
import type { DeckCard, ResolvedDeck } from "../../decks/resolved-deck.ts";
import { cardsMatching, categoryQuery, copiesOf } from "../criteria/deck-matches.ts";
import type { Criterion } from "../criteria/schema.ts";

const MAX_CATEGORIES = 8;
const MAX_CATEGORY_LENGTH = 80;
/** Dearer cards are as often cheated into play, pitched or discounted as they are cast on time. */
const DEAREST_ON_TIME = 5;

/** An X spell is not meant to be cast for nothing. */
const TYPICAL_X = 2;
/** A card with such a line is often in a deck that never pays its mana cost. */
const PLAYED_ANOTHER_WAY =
  /rather than pay this spell's mana cost|^(Cycling|Evoke|Flashback)—|^Exile this card from your hand:/m;

const COLOUR_WORDS: Readonly<Record<Colour, string>> = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" };

export function landDropQuestions(lands: string, turns: readonly number[]): Criterion[] {
  return turns.map((turn) => ({
    name: `${turn} lands in play on turn ${turn}`,
    require: [{ turn, query: lands, zone: "battlefield", min: turn }],
  }));
}

/** For each colour, the pips of the card that needs the most of them for the cards seen by its turn. */
export function colourQuestions({ library, commanders }: ResolvedDeck): Criterion[] {
  // A split card's mana value is that of both halves, which is no turn to ask about.
  const spells = [...commanders, ...library]
    .map(({ card }) => card)
    .filter((card) => card.layout !== "split" && onTime(card) <= DEAREST_ON_TIME)
    .filter((card) => !PLAYED_ANOTHER_WAY.test(rulesText(card.faces[0])));
  return COLOURS.flatMap((colour) => {
    const pips = (card: Card): number => symbolsIn(card, colour);
    const strain = (card: Card): number => pips(card) / (onTime(card) + 6);
    const [card] = spells.filter(pips).sort((a, b) => strain(b) - strain(a));
    if (!card) return [];
    const [turn, cost] = [onTime(card), `{${colour}}`.repeat(pips(card))];
    const name = `${COLOUR_WORDS[colour]} on time: ${cost} on turn ${turn} for ${card.faces[0].name}`;
    return { name, require: [{ turn, can_cast: cost }] };
  });
}

export function commanderQuestions({ commanders }: ResolvedDeck): Criterion[] {
  return commanders
    .filter(({ card }) => card.faces[0].manaCost !== "")
    .map(({ card }) => {
      const [{ name, manaCost }, turn] = [card.faces[0], onTime(card)];
      // Snow mana is not told apart, so asking for it would be refused.
      const cost = manaCost.replaceAll("{X}", `{${TYPICAL_X}}`).replaceAll("{S}", "{1}");
      const forX = symbolsIn(card, "X") > 0 ? `, for X = ${TYPICAL_X}` : "";
      return { name: `Commander on time: ${name} on turn ${turn}${forX}`, require: [{ turn, can_cast: cost }] };
    });
}

function symbolsIn({ faces: [front] }: Card, symbol: string): number {
  return front.manaCost.split(`{${symbol}}`).length - 1;
}

function onTime(card: Card): number {
  return Math.max(1, Math.ceil(card.manaValue) + TYPICAL_X * symbolsIn(card, "X"));
}

/** One card of each large category or, in a list with none, of the roles that the index has tags for. */
export function roleQuestions({ library }: ResolvedDeck, vocabulary: Vocabulary): Criterion[] {
  const spells = library.filter(({ card }) => !landFace(card));
  const categories = new Map(spells.flatMap(({ categories }) => categories.map((name) => [fold(name).trim(), name])));
  const filed = [...categories.values()]
    .filter((name) => name.trim() !== "" && name.length <= MAX_CATEGORY_LENGTH)
    .map((name) => ({ name, query: categoryQuery(name) }));
  const tagged = ["Ramp", "Removal"]
    .filter((name) => vocabulary.tags.includes(name.toLowerCase()))
    .map((name) => ({ name, query: `otag:${name.toLowerCase()} -t:land` }));

  return (filed.length > 0 ? filed : tagged)
    .map((role) => ({ ...role, cards: cardsMatching(role.query, library) }))
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => copiesOf(b.cards) - copiesOf(a.cards))
    .slice(0, MAX_CATEGORIES)
    .map(({ name, query, cards }) => {
      const turn = typicalTurn(cards);
      return { name: `${name} in hand by turn ${turn}`, require: [{ turn, query, min: 1 }] };
    });
}

/** When the median card of a role could be cast, kept to the turns that decide a game's shape. */
function typicalTurn(cards: readonly DeckCard[]): number {
  const turns = cards.flatMap(({ card, qty }) => Array<number>(qty).fill(onTime(card))).sort((a, b) => a - b);
  return Math.min(Math.max(turns[turns.length >> 1], 2), DEAREST_ON_TIME);
}
