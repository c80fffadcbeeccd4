import type { Catalogue } from "../../core/cards/catalogue.ts";
import { withCommanders } from "../../core/decks/commander.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { type DeckDiff, diffDecks, summarise } from "../../core/decks/diff.ts";
import { isDeckToml, parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import { printDeckToml } from "../../core/decks/toml/print.ts";
import { starterSuite } from "../../core/odds/starter/starter-suite.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { editDocument } from "../../core/toml/edit.ts";
import type { DeckStore } from "./deck-store.ts";
import { LIST_FILE, STARTER_FILE } from "./file-names.ts";
import { storedDeck } from "./stored-deck.ts";

/** A list that the user pasted, opened or edited. */
export interface Submission {
  readonly text: string;
  /** What a refusal calls it. */
  readonly file: string;
  /** The answer to the commander question, if it was asked. Empty for "none". */
  readonly commanders?: readonly string[];
}

type About = Pick<Deck, "name" | "format" | "cover" | "plans">;

export function aboutOf(store: DeckStore, id: string): About {
  const { name, format, cover, plans } = unlessRefused(() => storedDeck(store, id)) ?? {};
  return { name, format, cover, plans };
}

/** Text has no way to say these things about a deck, so it inherits them. */
export function readSubmission({ text, file }: Submission, about: About): Deck {
  const deck = parseDeck(text, file);
  return isDeckToml(text)
    ? deck
    : {
        ...deck,
        ...about,
        name: about.name ?? deck.name,
        format: deck.format ?? about.format,
        plans: deck.plans ?? about.plans,
      };
}

/** Stores a new deck with its starter questions, and returns its id. */
export function addDeck(
  store: DeckStore,
  name: string,
  submission: Submission,
  catalogue: Catalogue,
  questions: Readonly<Record<string, string>> = {},
): string {
  const list = renamed(listOf(submission, { name }, catalogue), name);
  return store.create(name, list, { [STARTER_FILE]: starterFor(list, catalogue), ...questions });
}

/** Returns the file that it replaced, for `restoreList`. */
export function replaceList(store: DeckStore, id: string, submission: Submission, catalogue: Catalogue): string {
  return restoreList(store, id, listOf(submission, aboutOf(store, id), catalogue), catalogue);
}

export function setCommanders(
  store: DeckStore,
  id: string,
  commanders: readonly string[],
  catalogue: Catalogue,
): string {
  return replaceList(store, id, { ...store.readList(id), commanders }, catalogue);
}

/** Writes a list unchecked, since the one being put back may have had faults. Returns the file that it replaced. */
export function restoreList(store: DeckStore, id: string, list: string, catalogue: Catalogue): string {
  const previous = store.readList(id).text;
  const diff = diffLists(previous, list, catalogue);
  store.save(id, (diff && summarise(diff)) || "Edit the list", () => {
    store.writeList(id, list);
    followWithStarter(store, id, previous, list, catalogue);
  });
  return previous;
}

/** A stored list with every card named. Nothing if it cannot be read. */
export function namedDeck(list: string, catalogue: Catalogue): Deck | undefined {
  return unlessRefused(() => withIndexNames(parseDeck(list, LIST_FILE), catalogue));
}

export function diffLists(before: string, after: string, catalogue: Catalogue): DeckDiff | undefined {
  const [old, now] = [namedDeck(before, catalogue), namedDeck(after, catalogue)];
  return old && now && diffDecks(old, now);
}

export function renameDeck(store: DeckStore, id: string, name: string, catalogue: Catalogue): void {
  const deck = storedDeck(store, id);
  const { text } = store.readList(id);
  restoreList(store, id, isDeckToml(text) ? renamed(text, name) : printDeckToml({ ...deck, name }), catalogue);
}

function renamed(list: string, name: string): string {
  return editDocument(list, [{ set: ["name"], value: name }]);
}

/** The file to store. TOML is kept as it was typed, comments and all, unless its cards have to change. */
function listOf(submission: Submission, about: About, catalogue: Catalogue): string {
  const { text, commanders } = submission;
  const written = readSubmission(submission, about);
  resolveDeck(written, catalogue);
  if (isDeckToml(text) && !commanders) return text;
  const deck = withIndexNames(written, catalogue);
  return printWithComments(
    commanders ? withCommanders(deck, commanders) : deck,
    ...(isDeckToml(text) ? [{ text, deck }] : []),
  );
}

export function starterFor(list: string, catalogue: Catalogue): string {
  return starterSuite(resolveDeck(parseDeck(list, LIST_FILE), catalogue), catalogue.vocabulary);
}

/** Starter questions that nobody has edited follow the list, or they would ask after cards that have gone. */
function followWithStarter(store: DeckStore, id: string, before: string, after: string, catalogue: Catalogue): void {
  unlessRefused(() => {
    if (store.readQuestions(id, STARTER_FILE).text !== starterFor(before, catalogue)) return;
    store.writeQuestions(id, STARTER_FILE, starterFor(after, catalogue));
  });
}
