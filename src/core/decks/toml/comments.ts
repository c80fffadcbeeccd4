import { parseSyntax } from "../../toml/syntax.ts";
import { type Deck, labelOf } from "../deck.ts";
import { printDeckToml } from "./print.ts";

/** A `.deck.toml` as it was written, and as it was read, with every card named. */
export interface Written {
  readonly text: string;
  readonly deck: Deck;
}

/** `printDeckToml`, with each comment of the earlier files above the card or the key that it was above or beside. */
export function printWithComments(deck: Deck, ...earlier: readonly Written[]): string {
  const lines = printDeckToml(deck).trimEnd().split("\n");
  const firstCard = lines.indexOf("cards = [") + 1;
  const above = new Map<number, string[]>();
  for (const { text, deck: old } of earlier) {
    const written = text.split("\n");
    const placed = new Map(above);
    for (const { loc, value } of parseSyntax(text)?.comments ?? []) {
      // From 0: the comment's own line if anything stands before it, or else the next line with anything on it.
      const anchor = written.findIndex((line, index) => index >= loc.start.line - 1 && /^\s*[^\s#]/.test(line));
      const card = old.entries.find(({ line }) => line === anchor + 1);
      // The printer writes a printing's name beside it anew.
      if (card?.printing && card.line === loc.start.line && value.trim() === card.name) continue;
      const position = card ? deck.entries.findIndex((entry) => labelOf(entry) === labelOf(card)) : -1;
      const key = keyOf(written[anchor] ?? "#");
      const found = card
        ? firstCard + (position < 0 ? deck.entries.length : position)
        : lines.findIndex((line) => keyOf(line) === key);
      const at = found < 0 ? lines.length : found;
      const comment = `${at >= firstCard && at <= firstCard + deck.entries.length ? "  " : ""}#${value.trimEnd()}`;
      if (!placed.get(at)?.includes(comment)) above.set(at, [...(above.get(at) ?? []), comment]);
    }
  }
  return `${[...lines, []].flatMap((line, index) => [above.get(index) ?? [], line].flat()).join("\n")}\n`;
}

function keyOf(line: string): string {
  return line.split("=")[0].trim();
}
