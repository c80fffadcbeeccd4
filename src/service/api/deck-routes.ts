import { z } from "zod";
import { MAX_COMMANDERS } from "../../core/decks/commander.ts";
import { MAX_DECK_NAME_LENGTH } from "../../core/decks/limits.ts";
import { type DeckReview, reviewDeck } from "../../core/decks/review.ts";
import {
  aboutOf,
  addDeck,
  readSubmission,
  renameDeck,
  replaceList,
  restoreList,
  setCommanders,
} from "../decks/deck-changes.ts";
import { type DeckSummary, type DeckView, listDecks, textToEdit, viewDeck } from "../decks/deck-view.ts";
import { route } from "./route.ts";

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

  /** Reads a list and stores nothing. With `id`, it is read as that deck's next list. */
  preview: route.input(list.extend(one.partial().shape)).handler(({ input, context: { service } }): DeckReview => {
    const about = input.id === undefined ? {} : aboutOf(service.decks, input.id);
    return reviewDeck(readSubmission(input, about), service.cards.get());
  }),

  create: route.input(submission.extend({ name })).handler(({ input, context: { service } }) => ({
    id: addDeck(service.decks, input.name, input, service.cards.get()),
  })),

  rename: route
    .input(one.extend({ name }))
    .handler(({ input, context: { service } }) => renameDeck(service.decks, input.id, input.name, service.cards.get())),

  replaceList: route.input(submission.extend(one.shape)).handler(({ input, context: { service } }) => ({
    previous: replaceList(service.decks, input.id, input, service.cards.get()),
  })),

  setCommanders: route.input(one.extend({ commanders })).handler(({ input, context: { service } }) => ({
    previous: setCommanders(service.decks, input.id, input.commanders, service.cards.get()),
  })),

  restoreList: route.input(one.extend({ previous: z.string() })).handler(({ input, context: { service } }) => ({
    previous: restoreList(service.decks, input.id, input.previous, service.cards.get()),
  })),

  delete: route.input(one).handler(({ input, context: { service } }) => service.decks.delete(input.id)),

  restore: route.input(one).handler(({ input, context: { service } }) => service.decks.restore(input.id)),
};
