import { copies, type Finish } from "../decks/deck.ts";
import { Refusal } from "../refusal.ts";

export const MAX_COLLECTION_BYTES = 30_000_000;
export const MAX_ROWS = 200_000;
/** Of one printing in one finish. */
export const MAX_QTY = 99_999;

/** Copies of one card, in one printing and finish. As a change, `qty` may be negative. */
export interface Holding {
  readonly name: string;
  /** In lowercase. Empty when it is not known, as `number` may be. */
  readonly set: string;
  readonly number: string;
  readonly finish: Finish;
  /** The scanner chose the printing without having read it. */
  readonly guessed: boolean;
  readonly qty: number;
}

export function keyOf({ name, set, number, finish, guessed }: Holding): string {
  return `${name.toLowerCase()}\0${set}\0${number.padStart(8)}\0${finish}\0${guessed}`;
}

/** Sums the copies of each printing and finish, drops those with none, and sorts by name. */
export function merged(holdings: readonly Holding[]): Holding[] {
  const byKey = new Map<string, Holding>();
  for (const holding of holdings) {
    const key = keyOf(holding);
    const held = byKey.get(key);
    byKey.set(key, held ? { ...held, qty: held.qty + holding.qty } : holding);
  }
  return [...byKey.keys()]
    .sort()
    .map((key) => byKey.get(key) as Holding)
    .filter(({ qty }) => qty > 0);
}

/** So that what is stored can always be read back. */
export function checkLimits(holdings: readonly Holding[]): void {
  const most = holdings.find(({ qty }) => qty > MAX_QTY);
  if (most) throw new Refusal({ cause: `That makes over ${MAX_QTY.toLocaleString("en")} copies of ${most.name}.` });
  if (holdings.length > MAX_ROWS) {
    throw new Refusal({ cause: `A collection can have at most ${MAX_ROWS.toLocaleString("en")} printings.` });
  }
}

/** Copies of each card, whatever their printing. */
export function copiesByName(lines: readonly { readonly name: string; readonly qty: number }[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, qty } of lines) counts.set(name, (counts.get(name) ?? 0) + qty);
  return counts;
}

/** "1 card", "1,200 cards". */
export function printCards(lines: readonly { readonly qty: number }[]): string {
  const count = Math.abs(copies(lines));
  return `${count.toLocaleString("en")} ${count === 1 ? "card" : "cards"}`;
}

export function printHeldPrinting({ set, number }: Pick<Holding, "set" | "number">): string {
  return `${set.toUpperCase()} ${number}`.trim();
}
