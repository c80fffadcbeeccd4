import { EVERY_TYPE, type ManaCost, type Palette, wantedTypes } from "../../cards/mana-cost.ts";

/** Marks a pip that any two mana can pay instead. */
export const OR_TWO = 1 << 6;

/** A cost as Odds pays it: X is 0 and life is free. */
export interface Price {
  readonly generic: number;
  /** Palettes, sorted, each perhaps with `OR_TWO`. */
  readonly pips: readonly number[];
  /** The least mana that can pay it. */
  readonly total: number;
  readonly wants: Palette;
}

export function priceOf(cost: ManaCost): Price {
  const pips = cost.pips
    .filter((pip) => pip.or !== "life")
    .map((pip) => pip.palette | (pip.or === "two" ? OR_TWO : 0))
    .sort((a, b) => a - b);
  return { generic: cost.generic, pips, total: cost.generic + pips.length, wants: wantedTypes(cost) };
}

/** What stays spent after `lands` lands untap. Generic goes first, since that promises the least. */
export function afterUntapping(price: Price, lands: number): Price {
  const generic = Math.max(0, price.generic - lands);
  const pips = price.pips.slice(Math.max(0, lands - price.generic));
  const wants = pips.reduce((palette, pip) => palette | (pip & EVERY_TYPE), 0);
  return { generic, pips, total: generic + pips.length, wants };
}

export function pipsOnly(price: Price): Price {
  const pips = price.pips.some((pip) => pip & OR_TWO) ? price.pips.map((pip) => pip & EVERY_TYPE) : price.pips;
  return { generic: 0, pips, total: pips.length, wants: price.wants };
}
