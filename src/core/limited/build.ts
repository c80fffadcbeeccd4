import type { Palette } from "../cards/mana-cost.ts";
import { type Colours, fixers, landsFor, SPLASH_SOURCES } from "./lands.ts";
import type { CardId } from "./set.ts";
import { coloursOf, isCastable, PAIR_PALETTES, PAIRS, type Pair, type Shape, unpaid } from "./shapes.ts";

export const DECK_SIZE = 40;
export const SPELLS = 23;

// In points of one card's win rate, as ratings are.

/** A land in place of a spell that the pool lacks. */
const EMPTY_SLOT = -12;
/** By mana value, from 1 to 6 and over: the spells that a deck holds before each further one costs `CROWDED`. */
const ROOM = [4, 8, 7, 5, 3, 2];
const CROWDED = 1;
/** While a deck has fewer than these, one more is worth `WANTED`. */
const ENOUGH = { creatures: 14, cheap: 5 } as const;
const WANTED = 1;
const UNUSABLE_ABILITY = 1;
const FIXER = 1;
/** A splashed card is cast late, which costs an early one most, and each basic of its colour makes the others harder to cast. */
const SPLASH = { most: 3, card: 1.5, early: 2, basic: 4 } as const;

export interface Build {
  readonly pair: Pair;
  /** A third colour's letter, or empty. */
  readonly splash: string;
  /** Fewer than 23 only when the pool has no more. */
  readonly spells: readonly CardId[];
  readonly lands: readonly CardId[];
  /** The sum of its spells' ratings, less what its curve and mana cost it. */
  readonly score: number;
}

interface Spells extends Colours {
  readonly spells: readonly CardId[];
  readonly score: number;
}

const placeOnCurve = ({ manaValue }: Shape): number => Math.min(ROOM.length, Math.max(1, manaValue)) - 1;

function isSplashable(shape: Shape, { pair, splash }: Colours): boolean {
  const lacking = unpaid(shape, pair);
  return lacking.length === 1 && (lacking[0] & splash) !== 0;
}

/** Takes the best spell for the deck so far, 23 times. */
function chooseSpells(
  pool: readonly CardId[],
  shapes: readonly Shape[],
  values: readonly number[],
  colours: Colours,
): Spells {
  const { pair, splash } = colours;
  const left = pool
    .filter((id) => shapes[id].playable && shapes[id].land === undefined)
    .filter((id) => isCastable(shapes[id], pair) || isSplashable(shapes[id], colours))
    .sort((a, b) => a - b);
  const spells: CardId[] = [];
  const curve = ROOM.map(() => 0);
  let [creatures, splashed, score] = [0, 0, 0];
  const worth = (id: CardId): number => {
    const shape = shapes[id];
    const place = placeOnCurve(shape);
    const isSplashed = !isCastable(shape, pair);
    if (isSplashed && splashed >= SPLASH.most) return Number.NEGATIVE_INFINITY;
    const isHybrid = shape.pips.some((pip) => pip & ~pair);
    return (
      values[id] -
      (isSplashed && shape.creature && place <= 2 ? SPLASH.early : 0) -
      (isSplashed ? SPLASH.card : !isHybrid && shape.identity & ~pair ? UNUSABLE_ABILITY : 0) -
      CROWDED * Math.max(0, curve[place] + 1 - ROOM[place]) +
      (shape.creature && creatures < ENOUGH.creatures ? WANTED : 0) +
      (shape.creature && place <= 1 && curve[0] + curve[1] < ENOUGH.cheap ? WANTED : 0)
    );
  };
  while (spells.length < SPELLS) {
    const worths = left.map(worth);
    const best = Math.max(...worths);
    if (best === Number.NEGATIVE_INFINITY) break;
    const [id] = left.splice(worths.indexOf(best), 1);
    spells.push(id);
    score += best;
    curve[placeOnCurve(shapes[id])]++;
    if (shapes[id].creature) creatures++;
    if (!isCastable(shapes[id], pair)) splashed++;
  }
  const made = fixers(pool, shapes, colours).map((id) => shapes[id].land as Palette);
  const basics = splash ? Math.max(1, SPLASH_SOURCES - made.filter((palette) => palette & splash).length) : 0;
  const duals = made.filter((palette) => (palette & pair) === pair).length;
  score += EMPTY_SLOT * (SPELLS - spells.length) + FIXER * duals - SPLASH.basic * basics;
  return { pair, splash, spells, score: splash && splashed === 0 ? Number.NEGATIVE_INFINITY : score };
}

const byScore = (a: Spells, b: Spells): number => (a.score < b.score ? 1 : a.score > b.score ? -1 : 0);

/** The pool's best decks, each in other colours, best first. `values` rates each card of the set. */
export function buildDecks(
  pool: readonly CardId[],
  shapes: readonly Shape[],
  values: readonly number[],
  count: number,
): Build[] {
  const choose = (pair: Palette, splash: Palette): Spells => chooseSpells(pool, shapes, values, { pair, splash });
  const contenders = PAIR_PALETTES.map((pair) => choose(pair, 0))
    .sort(byScore)
    .slice(0, count + 1);
  const splashes = contenders.flatMap(({ pair }) =>
    [1, 2, 4, 8, 16].filter((colour) => !(colour & pair)).map((colour) => choose(pair, colour)),
  );
  const best: Spells[] = [];
  for (const one of [...contenders, ...splashes].sort(byScore)) {
    const isAlike = ({ pair, splash }: Spells): boolean =>
      pair === one.pair || (pair | splash) === (one.pair | one.splash);
    if (!best.some(isAlike)) best.push(one);
  }
  return best.slice(0, count).map(({ pair, splash, spells, score }) => ({
    pair: PAIRS[PAIR_PALETTES.indexOf(pair)],
    splash: coloursOf(splash),
    spells,
    lands: landsFor({ spells, pool, count: DECK_SIZE - spells.length }, shapes, values, { pair, splash }),
    score,
  }));
}

export const cardsOf = ({ spells, lands }: Pick<Build, "spells" | "lands">): CardId[] => [...spells, ...lands];
