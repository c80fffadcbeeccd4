// Frank Karsten's model of coloured sources, counted exactly where he sampled it.

export interface Manabase {
  readonly deckSize: number;
  readonly lands: number;
  /** Multiplayer Commander: a draw on turn 1, and a free first mulligan. */
  readonly commander: boolean;
}

/** So many pips of one kind, wanted on this turn. */
export interface Demand {
  readonly turn: number;
  readonly pips: number;
}

interface Keep {
  readonly bottomed: number;
  readonly fewestLands: number;
  readonly mostLands: number;
}

const OPENER = 7;
const FREE_LOOK: Keep = { bottomed: 0, fewestLands: 3, mostLands: 5 };
const KEEPS: readonly Keep[] = [
  { bottomed: 0, fewestLands: 2, mostLands: 5 },
  { bottomed: 1, fewestLands: 2, mostLands: 4 },
  { bottomed: 2, fewestLands: 2, mostLands: 4 },
  { bottomed: 3, fewestLands: 0, mostLands: 4 },
];

function ways(from: number, taken: number): number {
  if (taken > from) return 0;
  let count = 1;
  for (let at = 0; at < taken; at++) count *= (from - at) / (at + 1);
  return count;
}

/** How many cards there are of each kind. */
interface Pile {
  readonly sources: number;
  readonly otherLands: number;
  readonly spells: number;
}

/** Every way to draw so many, with its chance. */
function* draws(pile: Pile, cards: number): Generator<[Pile, number]> {
  const all = ways(pile.sources + pile.otherLands + pile.spells, cards);
  for (let sources = 0; sources <= cards; sources++) {
    for (let otherLands = 0; sources + otherLands <= cards; otherLands++) {
      const spells = cards - sources - otherLands;
      const count = ways(pile.sources, sources) * ways(pile.otherLands, otherLands) * ways(pile.spells, spells);
      if (count > 0) yield [{ sources, otherLands, spells }, count / all];
    }
  }
}

/** Spells beyond 3, 2 or 1 go to the bottom, and then lands, those of other colours first. */
function afterBottoming(seven: Pile, bottomed: number): Pile {
  const spells = Math.min(bottomed, Math.max(0, seven.spells - (4 - bottomed)));
  const otherLands = Math.min(bottomed - spells, seven.otherLands);
  return {
    sources: seven.sources - (bottomed - spells - otherLands),
    otherLands: seven.otherLands - otherLands,
    spells: seven.spells - spells,
  };
}

/** The chance of having drawn the pips by the turn, among games with a land for each turn so far. */
export function chanceOfPips(
  { deckSize, lands, commander }: Manabase,
  { turn, pips }: Demand,
  sources: number,
): number {
  const deck = { sources, otherLands: lands - sources, spells: deckSize - lands };
  let [reached, withLands, withPips] = [1, 0, 0];
  for (const { bottomed, fewestLands, mostLands } of commander ? [FREE_LOOK, ...KEEPS] : KEEPS) {
    let mulligans = 0;
    for (const [seven, dealt] of draws(deck, OPENER)) {
      const hand = afterBottoming(seven, bottomed);
      const held = hand.sources + hand.otherLands;
      if (held < fewestLands || held > mostLands) {
        mulligans += dealt;
        continue;
      }
      const library = {
        sources: deck.sources - seven.sources,
        otherLands: deck.otherLands - seven.otherLands,
        spells: deck.spells - seven.spells,
      };
      for (const [drawn, chance] of draws(library, commander ? turn : turn - 1)) {
        if (held + drawn.sources + drawn.otherLands < turn) continue;
        withLands += reached * dealt * chance;
        if (hand.sources + drawn.sources >= pips) withPips += reached * dealt * chance;
      }
    }
    reached *= mulligans;
  }
  return withPips / withLands;
}

/** (89 + M)%, which would ask for certainty from turn 11. */
export const targetFor = (turn: number): number => Math.min(99, 89 + turn) / 100;

/** There must be at least as many lands as turns. */
export function fewestSources(base: Manabase, demand: Demand): number {
  let [tooFew, enough] = [demand.pips - 1, base.lands];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (chanceOfPips(base, demand, middle) >= targetFor(demand.turn)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
