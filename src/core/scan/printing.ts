import type { Printing } from "../decks/deck.ts";

export interface PickedPrinting extends Printing {
  /** Neither was it read from the card, nor is it the only one that the index knows. */
  readonly guessed: boolean;
}

/** In print this small, these letters and digits cannot be told apart. */
function blurred(text: string): string {
  const alike: Readonly<Record<string, string>> = { o: "0", i: "1", l: "1", s: "5", b: "8", z: "2" };
  return text.toLowerCase().replace(/[oilsbz]/g, (letter) => alike[letter]);
}

/** As in `123/280 C` and `C 0123`. */
function numberIn(lines: readonly string[]): string | undefined {
  const printed = /^\W*(?:([\doO]{3})\s*\/|[A-Z]?\s*([\doO]{4}|\d{3})(?!\d))/;
  const digits = lines.map((line) => printed.exec(line)).find(Boolean);
  return digits ? String(Number(blurred(digits[1] ?? digits[2]))) : undefined;
}

/** Picks among one card's printings by its footer. With nothing to go on, the guess is in `usualSet`. */
export function pickPrinting(
  printings: readonly Printing[],
  usualSet: string,
  footer = "",
): PickedPrinting | undefined {
  const lines = footer.split("\n");
  const number = numberIn(lines);
  // The language follows the set, as in `M21 • EN`.
  const code = lines.map((line) => /^\W*(\w{3})\W*[^\sE]?\W*EN/i.exec(line)?.[1]).find(Boolean);
  const inSet = printings.filter(({ set }) => code !== undefined && blurred(set) === blurred(code));
  const numbered = printings.filter((printing) => printing.number === number);
  const read = inSet.filter((printing) => numbered.includes(printing));
  const isOnly = printings.length === 1 && (code === undefined || inSet.length === 1);
  const usual = printings.filter(({ set }) => set === usualSet);
  const picked = read[0] ?? inSet[0] ?? numbered[0] ?? usual[0] ?? printings.at(0);
  return picked && { set: picked.set, number: picked.number, guessed: read.length !== 1 && !isOnly };
}
