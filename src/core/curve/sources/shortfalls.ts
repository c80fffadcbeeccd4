import { type Card, type Face, landFace, rulesText } from "../../cards/card.ts";
import { EVERY_TYPE, type ManaCost, type Palette, paletteOf, parseManaCost } from "../../cards/mana-cost.ts";
import type { DeckCard, ResolvedDeck } from "../../decks/resolved-deck.ts";
import type { Note } from "../../note.ts";
import { fits, SEARCH } from "../../odds/model/lands.ts";
import { Refusal } from "../../refusal.ts";
import { dueTurn } from "../due.ts";
import { chanceOfPips, fewestSources, type Manabase, targetFor } from "./chance.ts";
import { assumption, assumptionsOf, DECK_SIZES, EACH_COLOUR, LATEST_TURN, pipsByPalette, symbolOf } from "./needs.ts";

/** A card that wants more lands of one colour than the deck has. */
export interface Shortfall {
  readonly name: string;
  readonly cost: string;
  readonly turn: number;
  readonly symbol: string;
  readonly has: number;
  readonly needs: number;
  /** Exact, with the sources that the deck has. */
  readonly probability: number;
  readonly target: number;
}

export interface Supply {
  readonly symbol: string;
  readonly lands: number;
  /** Rocks, dorks and the like, which are not counted. */
  readonly others: number;
}

export interface DeckSources {
  readonly supply: readonly Supply[];
  /** The furthest short first. */
  readonly short: readonly Shortfall[];
  readonly notes: readonly Note[];
}

const copies = (cards: readonly DeckCard[]): number => cards.reduce((total, { qty }) => total + qty, 0);

/** What a land could make, or could search for. */
function paletteOfLand(card: Card, { library, commanders }: ResolvedDeck): Palette {
  const text = rulesText(landFace(card) as Face);
  const kinds = SEARCH.exec(text)?.[1];
  const found = kinds ? library.filter((other) => fits(other.card.faces[0], kinds)) : [];
  const identity = paletteOf(["C", ...commanders.flatMap((commander) => commander.card.identity)]);
  const own = paletteOf(card.produces) & (/commander's color identity/.test(text) ? identity : EVERY_TYPE);
  return own | paletteOf(found.flatMap((other) => other.card.produces));
}

/** Nothing for a symbol that only a joke card has. */
function costOf({ manaCost }: Face): ManaCost | undefined {
  try {
    return manaCost === "" ? undefined : parseManaCost(manaCost);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Holds every cost in a deck against its own lands. */
export function deckSources(deck: ResolvedDeck): DeckSources {
  const lands = deck.library.filter(({ card }) => landFace(card));
  const base: Manabase = {
    deckSize: copies(deck.library),
    lands: copies(lands),
    commander: deck.commanders.length > 0,
  };
  if (base.deckSize < DECK_SIZES.least || base.deckSize > DECK_SIZES.most) {
    const text = `Coloured sources are counted only for a library of ${DECK_SIZES.least} to ${DECK_SIZES.most} cards.`;
    return { supply: [], short: [], notes: [{ code: "sources-size", level: "warning", text }] };
  }
  const palettes = lands.map(({ card }) => paletteOfLand(card, deck));
  const supplyOf = (palette: Palette): Supply => ({
    symbol: symbolOf(palette),
    lands: copies(lands.filter((_, at) => palettes[at] & palette)),
    others: copies(deck.library.filter(({ card }) => !landFace(card) && paletteOf(card.produces) & palette)),
  });
  const faces = [...deck.commanders, ...deck.library].flatMap(({ card }) => card.faces.map((face) => ({ card, face })));
  const supply = new Map<Palette, Supply>();
  const short = new Map<string, Shortfall>();
  // Few demands differ, and each takes a millisecond or so.
  const needed = new Map<string, number>();
  for (const { card, face } of faces) {
    const cost = costOf(face);
    if (!cost) continue;
    const turn = dueTurn(cost);
    for (const [palette, pips] of pipsByPalette(cost)) {
      const supplied = supply.get(palette) ?? supplyOf(palette);
      supply.set(palette, supplied);
      if (turn > Math.min(LATEST_TURN, base.lands)) continue;
      const needs = needed.get(`${turn} ${pips}`) ?? fewestSources(base, { turn, pips });
      needed.set(`${turn} ${pips}`, needs);
      const { symbol, lands: has } = supplied;
      if (has >= needs) continue;
      const probability = chanceOfPips(base, { turn, pips }, has);
      const one = {
        name: card.name,
        cost: face.manaCost,
        turn,
        symbol,
        has,
        needs,
        probability,
        target: targetFor(turn),
      };
      short.set(`${face.name} ${symbol}`, one);
    }
  }
  return {
    supply: [...supply].sort(([a], [b]) => a - b).map(([, supplied]) => supplied),
    short: [...short.values()].sort((a, b) => a.probability - b.probability),
    notes: [
      assumption(
        "sources-lands",
        "A source is a land that could make the colour or search for one that does, whatever its conditions. Rocks, dorks and spells that find lands are not counted.",
      ),
      ...assumptionsOf(base),
      EACH_COLOUR,
    ],
  };
}
