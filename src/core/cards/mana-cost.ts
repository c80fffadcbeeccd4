import { Refusal } from "../refusal.ts";
import type { ManaType } from "./card.ts";

/** A set of mana types, one bit each in the order of `MANA_TYPES`. */
export type Palette = number;

export const MANA_TYPES: readonly ManaType[] = ["W", "U", "B", "R", "G", "C"];
export const EVERY_TYPE: Palette = 0b111111;

export function paletteOf(types: readonly string[]): Palette {
  return MANA_TYPES.reduce((palette, type, bit) => (types.includes(type) ? palette | (1 << bit) : palette), 0);
}

/** As symbols: `["{U}", "{G}"]`. */
export function symbolsOf(palette: Palette): string[] {
  return MANA_TYPES.filter((_, bit) => palette & (1 << bit)).map((type) => `{${type}}`);
}

/** One symbol that wants a type of mana. A hybrid symbol has two types in its palette. */
export interface Pip {
  readonly palette: Palette;
  /** What may be paid instead: 2 life for `{U/P}`, any two mana for `{2/W}`. */
  readonly or?: "life" | "two";
}

export interface ManaCost {
  readonly generic: number;
  readonly pips: readonly Pip[];
  /** How many `{X}` symbols it holds. */
  readonly x: number;
  readonly snow: number;
}

const MAX_LENGTH = 200;
const PIP = /^(2\/)?([WUBRGC])(?:\/([WUBRGC]))?(\/P)?$/;

/** Reads a cost as printed, in any case. Braces may be left off symbols that have no slash: `2WW`. */
export function parseManaCost(text: string): ManaCost {
  const refuse = (why: string): never => {
    throw new Refusal({
      cause: `${JSON.stringify(text.slice(0, 40))} is not a mana cost: ${why}.`,
      remedy: "Write it as it is printed, such as {1}{G}{G}.",
    });
  };
  if (text.length > MAX_LENGTH) refuse(`it is longer than ${MAX_LENGTH} characters`);
  const tokens = text.toUpperCase().match(/\{[^{}]*\}|\d+|\S/g) ?? refuse("it is empty");
  const pips: Pip[] = [];
  const cost = { generic: 0, pips, x: 0, snow: 0 };
  for (const token of tokens) {
    const symbol = token.length > 1 && token.startsWith("{") ? token.slice(1, -1) : token;
    if (/^\d{1,7}$/.test(symbol)) cost.generic += Number(symbol);
    else if (/^[XYZ]$/.test(symbol)) cost.x++;
    else if (symbol === "S") cost.snow++;
    else {
      const [, two, first, second, life] = PIP.exec(symbol) ?? refuse(`${token} is no mana symbol`);
      const palette = paletteOf([first, second]);
      pips.push(two || life ? { palette, or: life ? "life" : "two" } : { palette });
    }
  }
  return cost;
}

/** The least mana that can pay it, with X at 0 and life paid wherever it may be. */
export function leastMana(cost: ManaCost): number {
  return cost.generic + cost.snow + cost.pips.filter((pip) => pip.or !== "life").length;
}

/** The types of mana that paying it could depend on. */
export function wantedTypes(cost: ManaCost): Palette {
  return cost.pips.reduce((palette, pip) => (pip.or === "life" ? palette : palette | pip.palette), 0);
}
