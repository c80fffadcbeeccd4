import { parseSyntax } from "../../toml/syntax.ts";
import { type Deck, type Entry, labelOf } from "../deck.ts";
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
  const positions = firstOfEach(deck.entries, labelOf);
  const keyLines = firstOfEach(lines, keyOf);
  const above = new Map<number, string[]>();
  for (const { text, deck: old } of earlier) {
    const written = text.split("\n");
    const cardsByLine = firstOfEach(old.entries, ({ line }) => line - 1);
    const placed = new Map(Array.from(above, ([at, comments]) => [at, new Set(comments)]));
    // From 0: the comment's own line if anything stands before it, or else the next line with anything on it.
    let anchor = 0;
    for (const { loc, value } of parseSyntax(text)?.comments ?? []) {
      anchor = Math.max(anchor, loc.start.line - 1);
      while (anchor < written.length && !/^\s*[^\s#]/.test(written[anchor])) anchor++;
      const card: Entry | undefined = old.entries[cardsByLine.get(anchor) ?? -1];
      // The printer writes a printing's name beside it anew.
      if (card?.printing && card.line === loc.start.line && value.trim() === card.name) continue;
      const at = card
        ? firstCard + (positions.get(labelOf(card)) ?? deck.entries.length)
        : (keyLines.get(keyOf(written[anchor] ?? "#")) ?? lines.length);
      const comment = `${at >= firstCard && at <= firstCard + deck.entries.length ? "  " : ""}#${value.trimEnd()}`;
      if (!above.has(at)) above.set(at, []);
      if (!placed.get(at)?.has(comment)) above.get(at)?.push(comment);
    }
  }
  return `${[...lines, []].flatMap((line, index) => [above.get(index) ?? [], line].flat()).join("\n")}\n`;
}

function keyOf(line: string): string {
  return line.split("=")[0].trim();
}

/** The index at which each key first comes. */
function firstOfEach<Item, Key>(items: readonly Item[], keyFor: (item: Item) => Key): Map<Key, number> {
  return new Map(items.map((item, at): [Key, number] => [keyFor(item), at]).reverse());
}
