import type { Catalogue } from "../../core/cards/catalogue.ts";
import { mergeDecks } from "../../core/decks/merge/decks.ts";
import { type Ask, mapThree, type Three } from "../../core/decks/merge/three-way.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import { namedDeck } from "./deck-changes.ts";

/** Two stored lists merged by card, with the comments of both. Nothing if one of them, or the result, is no list. */
export function mergeLists(texts: Three<string>, catalogue: Catalogue, ask: Ask): string | undefined {
  const { base, ours, theirs } = mapThree(texts, (text) => namedDeck(text, catalogue));
  if (!base || !ours || !theirs) return undefined;
  const deck = mergeDecks({ base, ours, theirs }, ask);
  // Each side keeps a comment that the other has not deleted.
  const without = (text: string, other: string): string => {
    const deleted = texts.base.split("\n").filter((line) => /^\s*#/.test(line) && !other.includes(line.trim()));
    return text
      .split("\n")
      .map((line) => (deleted.includes(line) ? "" : line))
      .join("\n");
  };
  const merged = printWithComments(
    deck,
    { text: without(texts.ours, texts.theirs), deck: ours },
    { text: without(texts.theirs, texts.ours), deck: theirs },
  );
  return namedDeck(merged, catalogue) && merged;
}
