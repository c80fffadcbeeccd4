import { z } from "zod";
import { MAX_COMMANDERS, withCommanders } from "../../core/decks/commander.ts";
import type { Printing } from "../../core/decks/deck.ts";
import { asEditableText } from "../../core/decks/editing.ts";
import { type Exported, exportDeck } from "../../core/decks/export/export.ts";
import { EXPORT_FORMAT_IDS } from "../../core/decks/export/formats.ts";
import { parseDeckAddress } from "../../core/decks/import/address.ts";
import { MAX_DECK_NAME_LENGTH } from "../../core/decks/limits.ts";
import { isDeckToml, isTextList, loadReader } from "../../core/decks/parse.ts";
import { type DeckReview, reviewDeck, withIndexNames } from "../../core/decks/review.ts";
import { Refusal } from "../../core/refusal.ts";
import { type EditableDeck, editableDeck, saveEdits } from "../decks/card-edits.ts";
import {
  aboutOf,
  addDeck,
  readSubmission,
  renameDeck,
  replaceList,
  restoreList,
  setCommanders,
} from "../decks/deck-changes.ts";
import { fetchDeck } from "../decks/deck-sites.ts";
import { type DeckSummary, type DeckView, listDecks, textToEdit, viewDeck } from "../decks/deck-view.ts";
import { type Imported, importFile } from "../decks/import-file.ts";
import { type NextVersion, nextVersions } from "../decks/next-version.ts";
import { storedDeck } from "../decks/stored-deck.ts";
import { route } from "./route.ts";

export interface ListPreview extends DeckReview {
  /** For another program's file, which cannot be mended line by line: the same deck as text that can. */
  readonly asText?: string;
}

const one = z.object({ id: z.string() });
const name = z.string().trim().min(1).max(MAX_DECK_NAME_LENGTH);
const commanders = z.array(z.string()).max(MAX_COMMANDERS).readonly();
const list = z.object({ text: z.string(), file: z.string().max(255).default("") });
const submission = list.extend({ commanders: commanders.optional() });

/** A route that rewrites a list returns the file it replaced, and `restoreList` undoes it with that. */
export const deckRoutes = {
  list: route.handler(({ context: { service } }): DeckSummary[] => listDecks(service.decks, service.cards.get())),

  get: route
    .input(one)
    .handler(({ input, context: { service } }): DeckView => viewDeck(service.decks, input.id, service.cards.get())),

  text: route
    .input(one)
    .handler(({ input, context: { service } }): string => textToEdit(service.decks, input.id, service.cards.get())),

  /** Tells a page that the decks have changed on the disk. */
  stamp: route.handler(({ context: { service } }): string => service.decks.stamp()),

  /** Reads a list and stores nothing. With `id`, it is read as that deck's next list. */
  preview: route
    .input(list.extend(one.partial().shape))
    .handler(async ({ input, context: { service } }): Promise<ListPreview> => {
      await loadReader(input.text);
      const about = input.id === undefined ? {} : aboutOf(service.decks, input.id);
      const [deck, catalogue] = [readSubmission(input, about), service.cards.get()];
      const byLine = isTextList(input.text) || isDeckToml(input.text);
      return {
        ...reviewDeck(deck, catalogue),
        asText: byLine ? undefined : asEditableText(withIndexNames(deck, catalogue)),
      };
    }),

  /** The decks that a list is mostly, each with what saving the list over it would change. */
  nextVersions: route.input(submission).handler(async ({ input, context: { service } }): Promise<NextVersion[]> => {
    await loadReader(input.text);
    const deck = withIndexNames(readSubmission(input, {}), service.cards.get());
    return nextVersions(
      service.decks,
      input.commanders?.length ? withCommanders(deck, input.commanders) : deck,
      service.cards.get(),
    );
  }),

  /** The list at an Archidekt or Moxfield address, as text. Nothing is stored. */
  fetch: route
    .input(z.object({ address: z.string() }))
    .handler(async ({ input, context: { service }, signal }): Promise<string> => {
      const address = parseDeckAddress(input.address);
      if (!address) throw new Refusal({ cause: "This is not the address of an Archidekt or Moxfield deck." });
      return asEditableText(withIndexNames(await fetchDeck(address, signal), service.cards.get()));
    }),

  /** One file of a folder. A file that cannot be added is an answer, not an error. */
  importFile: route
    .input(
      z.object({
        path: z.string().max(1_000),
        text: z.string(),
        questions: z.record(z.string(), z.string()).optional(),
      }),
    )
    .handler(
      ({ input, context: { service } }): Promise<Imported> => importFile(service.decks, input, service.cards.get()),
    ),

  export: route
    .input(one.extend({ format: z.enum(EXPORT_FORMAT_IDS), plan: z.string().optional() }))
    .handler(({ input, context: { service } }): Promise<Exported> => {
      const index = service.cards.get();
      const deck = withIndexNames(storedDeck(service.decks, input.id, input.plan), index);
      return exportDeck(deck, input.format, index, (card) => index.entryNamed(card)?.pictures ?? []);
    }),

  editable: route
    .input(one)
    .handler(
      ({ input, context: { service } }): EditableDeck => editableDeck(service.decks, input.id, service.cards.get()),
    ),

  saveEdits: route
    .input(one.extend({ text: z.string(), basedOn: z.string() }))
    .handler(({ input, context: { service } }) => ({
      previous: saveEdits(service.decks, input.id, input.text, input.basedOn, service.cards.get()),
    })),

  printings: route
    .input(z.object({ name: z.string().min(1).max(300) }))
    .handler(({ input, context: { service } }): Printing[] =>
      service.cards
        .get()
        .printings(input.name)
        .map(([set, number]) => ({ set, number })),
    ),

  create: route.input(submission.extend({ name })).handler(async ({ input, context: { service } }) => {
    await loadReader(input.text);
    return { id: addDeck(service.decks, input.name, input, service.cards.get()) };
  }),

  rename: route
    .input(one.extend({ name }))
    .handler(({ input, context: { service } }) => renameDeck(service.decks, input.id, input.name, service.cards.get())),

  replaceList: route.input(submission.extend(one.shape)).handler(async ({ input, context: { service } }) => {
    await loadReader(input.text);
    return { previous: replaceList(service.decks, input.id, input, service.cards.get()) };
  }),

  setCommanders: route.input(one.extend({ commanders })).handler(({ input, context: { service } }) => ({
    previous: setCommanders(service.decks, input.id, input.commanders, service.cards.get()),
  })),

  restoreList: route.input(one.extend({ previous: z.string() })).handler(({ input, context: { service } }) => ({
    previous: restoreList(service.decks, input.id, input.previous, service.cards.get()),
  })),

  delete: route.input(one).handler(({ input, context: { service } }) => service.decks.delete(input.id)),

  restore: route.input(one).handler(({ input, context: { service } }) => service.decks.restore(input.id)),
};
