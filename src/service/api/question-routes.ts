import { z } from "zod";
import { starterSuite } from "../../core/odds/starter/starter-suite.ts";
import { LIST_FILE, QUESTION_SUFFIXES } from "../decks/file-names.ts";
import { resolveStoredDeck } from "../decks/stored-deck.ts";
import { answerDraft } from "../questions/answer.ts";
import { checkDraft } from "../questions/check.ts";
import { createQuestions, renameQuestions } from "../questions/files.ts";
import { libraryFor } from "../questions/library.ts";
import { route } from "./route.ts";
import { seat, settings } from "./run-routes.ts";

const deck = z.object({ deckId: z.string() });
const named = deck.extend({ file: z.string() });
const draft = named.extend({ text: z.string() });
const plan = z.string().optional();

export const questionRoutes = {
  /** Criteria files, and with `all` property files too. */
  files: route
    .input(deck.extend({ all: z.boolean().optional() }))
    .handler(({ input, context: { service } }) =>
      service.decks.questionFiles(input.deckId, input.all ? QUESTION_SUFFIXES : undefined),
    ),

  /** What forms and completion choose from: the deck's cards, the index's words and the standard effects. */
  choices: route.input(deck).handler(({ input, context: { service } }) => {
    const catalogue = service.cards.get();
    const deck = resolveStoredDeck(service.decks, input.deckId, catalogue);
    return { deck, vocabulary: catalogue.vocabulary, library: libraryFor(deck) };
  }),

  /** The text of a starter suite for the deck as it is now. Nothing is saved. */
  starter: route.input(deck).handler(({ input, context: { service } }) => {
    const catalogue = service.cards.get();
    return starterSuite(resolveStoredDeck(service.decks, input.deckId, catalogue), catalogue.vocabulary);
  }),

  read: route
    .input(named)
    .handler(({ input, context: { service } }) => service.decks.readQuestions(input.deckId, input.file).text),

  /** Saves any text, valid or not. */
  save: route
    .input(draft)
    .handler(({ input, context: { service } }) => service.decks.writeQuestions(input.deckId, input.file, input.text)),

  create: route
    .input(draft)
    .handler(({ input, context: { service } }) => createQuestions(service.decks, input.deckId, input.file, input.text)),

  rename: route
    .input(named.extend({ to: z.string() }))
    .handler(({ input, context: { service } }) => renameQuestions(service.decks, input.deckId, input.file, input.to)),

  delete: route
    .input(named)
    .handler(({ input, context: { service } }) => service.decks.deleteQuestions(input.deckId, input.file)),

  /** One trial for each of two lists. No run is stored. */
  compareLists: route
    .input(named.extend({ seat, settings: settings.prefault({}), before: z.string(), after: z.string() }))
    .handler(({ input, context: { service }, signal }) => {
      const lists = [input.before, input.after].map((text) => ({ file: LIST_FILE, text, bytes: Buffer.from(text) }));
      return service.whatIf.lists(
        { ...input, settings: { onTheDraw: input.seat === "draw", ...input.settings } },
        lists,
        signal,
      );
    }),

  check: route
    .input(draft.extend({ seat, plan }))
    .handler(({ input, context: { service } }) => checkDraft(service, input, input.seat === "draw")),

  answer: route
    .input(draft.extend({ seat, plan, settings: settings.prefault({}) }))
    .handler(({ input, context: { service } }) =>
      answerDraft(service, input, { onTheDraw: input.seat === "draw", ...input.settings }),
    ),
};
