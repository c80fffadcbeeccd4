import type { Card, Vocabulary } from "../card.ts";
import { fold, nearest } from "../names.ts";
import { tagKey } from "./columns.ts";
import { type Need, type Query, QueryRefusal, type Span, termsOf } from "./query.ts";

export interface IndexVocabulary extends Vocabulary {
  /** Formats and `is:` words that the card data says nothing about. */
  readonly unrecorded?: readonly string[];
}

/** With the words of more cards. An empty list stays empty, since it says that the index records none. */
export function widened(vocabulary: IndexVocabulary, cards: readonly Card[]): IndexVocabulary {
  if (cards.length === 0) return vocabulary;
  const all = (kind: keyof Vocabulary): string[] =>
    vocabulary[kind].length === 0 ? [] : [...new Set([...vocabulary[kind], ...cards.flatMap((card) => card[kind])])];
  return { ...vocabulary, tags: all("tags"), keywords: all("keywords") };
}

/** Refuses a term that could match nothing in any deck, because the index has never heard of what it names. */
export function checkVocabulary(query: Query, vocabulary: IndexVocabulary): void {
  for (const term of termsOf(query)) {
    if (term.kind === "card" && term.need) checkNeed(term.need, term.span, vocabulary);
  }
}

function checkNeed({ kind, name }: Need, span: Span, { tags, keywords, unrecorded }: IndexVocabulary): void {
  if (kind === "tag" && tags.length === 0) {
    const remedy = "Sync the cards from Scryfall, or add --tags-from when syncing from files.";
    throw new QueryRefusal(span, `The card index has no oracle tags, so otag:${name} cannot be answered.`, remedy);
  }
  if (kind === "tag" && !tags.includes(name) && !tags.map(tagKey).includes(tagKey(name))) {
    throw new QueryRefusal(span, `The card index has no tag otag:${name}.`, remedyFor(name, tags));
  }
  // An empty list is silence, not evidence that a keyword is unreal.
  if (kind === "keyword" && keywords.length > 0 && !keywords.some((keyword) => fold(keyword) === name)) {
    throw new QueryRefusal(span, `No card in the index has kw:${name}.`, remedyFor(name, keywords.map(fold)));
  }
  if (kind === "fact" && unrecorded?.includes(name)) {
    throw new QueryRefusal(span, `The card index does not record "${name}".`, "Sync the cards from Scryfall.");
  }
}

function remedyFor(name: string, known: readonly string[]): string {
  const near = nearest(name, known);
  if (near !== undefined) return `Did you mean ${near}?`;
  const listed = known.length <= 20 ? `It knows ${known.join(", ")}.` : "Check the spelling.";
  return `${listed} A sync from Scryfall brings the rest.`;
}
