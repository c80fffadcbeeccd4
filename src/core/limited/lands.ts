import type { Palette } from "../cards/mana-cost.ts";
import { type CardId, isBasic } from "./set.ts";
import { coloursOf, type Shape } from "./shapes.ts";

/** Sources of a splashed colour. */
export const SPLASH_SOURCES = 3;
/** Most enter tapped, and a deck of them is a turn behind. */
const MOST_FIXERS = 5;
/** A main colour keeps this many sources, however few cards want it. */
const FEWEST_SOURCES = 5;

export interface Colours {
  readonly pair: Palette;
  /** One colour, or none. */
  readonly splash: Palette;
}

/** The pool's lands that make two of the deck's colours, those that make the splash first. */
export function fixers(pool: readonly CardId[], shapes: readonly Shape[], { pair, splash }: Colours): CardId[] {
  const made = (id: CardId): Palette => (shapes[id].playable ? (shapes[id].land ?? 0) & (pair | splash) : 0);
  return pool
    .filter((id) => coloursOf(made(id)).length >= 2)
    .sort((a, b) => (made(b) & splash) - (made(a) & splash) || a - b)
    .slice(0, MOST_FIXERS);
}

/** Lands that are played for an ability: those of a main colour, and one colourless one if the deck has no splash. */
function utility(
  pool: readonly CardId[],
  shapes: readonly Shape[],
  values: readonly number[],
  colours: Colours,
): CardId[] {
  const liked = pool
    .filter((id) => !isBasic(id) && shapes[id].playable && shapes[id].land !== undefined && values[id] > -1)
    .filter((id) => (shapes[id].identity & ~colours.pair) === 0)
    .sort((a, b) => values[b] - values[a] || a - b);
  const coloured = liked.filter((id) => coloursOf(shapes[id].land as Palette).length === 1).slice(0, 2);
  const colourless = liked.filter((id) => shapes[id].land === 0 && values[id] > 0).slice(0, colours.splash ? 0 : 1);
  return [...coloured, ...colourless];
}

/** By colour: how much the spells ask for it. An early spell needs its colours sooner. */
function needs(spells: readonly CardId[], shapes: readonly Shape[], pair: Palette): number[] {
  const wanted = [0, 0, 0, 0, 0];
  for (const { pips, manaValue } of spells.map((id) => shapes[id])) {
    for (const pip of pips) {
      // A symbol that either colour pays asks for neither.
      if ((pip & pair) !== pair && pip & pair) wanted[Math.log2(pip & pair)] += manaValue <= 3 ? 1.25 : 1;
    }
  }
  return wanted;
}

/** `count` lands for these spells: the pool's useful ones, and basics split by need. */
export function landsFor(
  {
    spells,
    pool,
    count,
  }: { readonly spells: readonly CardId[]; readonly pool: readonly CardId[]; readonly count: number },
  shapes: readonly Shape[],
  values: readonly number[],
  colours: Colours,
): CardId[] {
  const { pair, splash } = colours;
  const lands = [...fixers(pool, shapes, colours), ...utility(pool, shapes, values, colours)];
  const sources = (colour: number): number => lands.filter((id) => (shapes[id].land ?? 0) & (1 << colour)).length;
  if (splash) {
    const colour = Math.log2(splash);
    // A land that searches needs a basic to find.
    do lands.push(colour);
    while (sources(colour) < SPLASH_SOURCES);
  }
  const wanted = needs(spells, shapes, pair);
  const main = [0, 1, 2, 3, 4].filter((colour) => pair & (1 << colour));
  // By the square root, since the tenth source of a colour helps less than the sixth.
  const claim = (colour: number): number =>
    wanted[colour] > 0 && sources(colour) < FEWEST_SOURCES
      ? Number.POSITIVE_INFINITY
      : Math.sqrt(wanted[colour]) / (sources(colour) + 0.5);
  while (lands.length < count) lands.push(claim(main[0]) >= claim(main[1]) ? main[0] : main[1]);
  return lands;
}
