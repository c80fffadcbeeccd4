import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { type DeckDiff, diffDecks, likeness } from "../../core/decks/diff.ts";
import { asNextVersion, MOSTLY } from "../../core/decks/next-version.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import type { Note } from "../../core/note.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { namedDeck } from "./deck-changes.ts";
import type { DeckStore } from "./deck-store.ts";
import { ListMemo } from "./list-memo.ts";

/** A list as it would be stored over a deck that it mostly is. */
export interface NextVersion {
  readonly id: string;
  readonly name: string;
  /** The deck's file as it is now, and as it would be. */
  readonly before: string;
  readonly after: string;
  readonly diff: DeckDiff;
  readonly notes: readonly Note[];
}

const MAX_OFFERS = 5;
/** Every deck is looked at whenever the typing of a list pauses. */
const STORED = new ListMemo<Deck | undefined>();

/** The likest deck first. With `named`, only among the decks of that name. */
export function nextVersions(store: DeckStore, written: Deck, catalogue: Catalogue, named?: string): NextVersion[] {
  const pasted = withIndexNames(written, catalogue);
  const alike = store.ids().flatMap((id) => {
    const text = unlessRefused(() => store.readList(id).text) ?? "";
    const deck = STORED.get(id, text, catalogue, () => namedDeck(text, catalogue));
    const share = deck && (named === undefined || named === (deck.name ?? id)) ? likeness(deck, pasted) : 0;
    return deck && share > MOSTLY ? { id, text, deck, share } : [];
  });
  return alike
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_OFFERS)
    .map(({ id, text, deck }) => {
      const next = asNextVersion(deck, pasted);
      const after = printWithComments(next, { text, deck });
      return {
        id,
        name: deck.name ?? id,
        before: text,
        after,
        diff: diffDecks(deck, namedDeck(after, catalogue) ?? next),
        notes: next.notes,
      };
    });
}
