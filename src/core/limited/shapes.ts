import { type Card, COLOURS, hasType } from "../cards/card.ts";
import { type Palette, paletteOf, parseManaCost } from "../cards/mana-cost.ts";
import { orRefusal, Refusal } from "../refusal.ts";

export const EVERY_COLOUR: Palette = 0b11111;

/** Allies, then enemies, each spelled in the order of `COLOURS`. */
export const PAIRS = ["WU", "UB", "BR", "RG", "WG", "WB", "UR", "BG", "WR", "UG"] as const;
export type Pair = (typeof PAIRS)[number];
export const PAIR_PALETTES: readonly Palette[] = PAIRS.map((pair) => paletteOf([...pair]));

export const coloursOf = (palette: Palette): string => COLOURS.filter((_, bit) => palette & (1 << bit)).join("");

/** What drafting and building read of a card. */
export interface Shape {
  /** False for a card that the engine cannot play. */
  readonly playable: boolean;
  /** For each coloured symbol of its cost, the colours that pay it. */
  readonly pips: readonly Palette[];
  readonly identity: Palette;
  readonly manaValue: number;
  readonly creature: boolean;
  /** For a land, the colours that it makes or finds. */
  readonly land?: Palette;
}

const FINDS_BASIC = /search your library for (a|up to \w+) basic land/i;
const STRINGS_ATTACHED = /spend this mana only|\{\d\}, \{T\}: Add/i;

function landColours({ faces: [{ text }], produces }: Card): Palette {
  if (FINDS_BASIC.test(text)) return EVERY_COLOUR;
  return STRINGS_ATTACHED.test(text) ? 0 : paletteOf(produces) & EVERY_COLOUR;
}

const MODE_COSTS = /^(?:\+|• [^—\n]+ —) ((?:\{[^}]+\})+) —/gm;

/** A card with spree or tiers cannot be cast without paying for a mode. */
function cheapestMode(text: string): number {
  const costs = [...text.matchAll(MODE_COSTS)].flatMap(([, printed]) => {
    const cost = orRefusal(() => parseManaCost(printed));
    return cost instanceof Refusal ? [] : cost.generic + cost.pips.length;
  });
  return costs.length > 0 ? Math.min(...costs) : 0;
}

export function shapeOf(card: Card, playable: boolean): Shape {
  const [front] = card.faces;
  const land = hasType(front, "Land") ? landColours(card) : undefined;
  const cost = orRefusal(() => parseManaCost(front.manaCost));
  const pips = cost instanceof Refusal ? [] : cost.pips;
  return {
    playable: playable && (land !== undefined || !(cost instanceof Refusal)),
    pips: pips.flatMap(({ palette, or }) => (or ? [] : palette)),
    identity: paletteOf(card.identity),
    // X is seldom worth paying for at under two. A split card is cast as one half.
    manaValue: cost instanceof Refusal ? 0 : cost.generic + pips.length + 2 * cost.x + cheapestMode(front.text),
    creature: hasType(front, "Creature"),
    land,
  };
}

/** The symbols of its cost that these colours cannot pay. */
export const unpaid = ({ pips }: Shape, colours: Palette): Palette[] => pips.filter((pip) => !(pip & colours));

export const isCastable = ({ pips }: Shape, colours: Palette): boolean => pips.every((pip) => pip & colours);
