import { loadGame } from "../../../src/core/workshop/check.ts";
import type { Api } from "../../../src/service/api/router.ts";

const each = <Item, Result>(items: readonly Item[], read: (item: Item) => Promise<Result>) =>
  Promise.all(items.map(read));

/** What the user has in a home, as the app reads it. Nothing here depends on an engine's version. */
export async function inventoryOf(api: Api) {
  const { workers, theme, keep_awake } = await api.settings.get();
  const { own } = await api.abilities.script({ name: "Opt" });
  return {
    runs: await each(await api.runs.list(), async ({ id, kind, status, deckName, file, unitsDone, verdict }) => {
      const { spec, report } = await api.runs.get({ id });
      return { id, kind, status, deckName, file, unitsDone, verdict, settings: spec.settings, hasReport: !!report };
    }),
    batches: await each(await api.batches.list(), async ({ id, name, status }) => {
      const { cells } = await api.batches.get({ id });
      return { id, name, status, shares: cells.map(({ figures }) => figures.map(({ share }) => share)) };
    }),
    decks: await each(await api.decks.list(), async ({ id, name }) => ({
      id,
      name,
      list: await api.decks.text({ id }),
      questions: await api.questions.files({ deckId: id, all: true }),
      versions: (await api.history.versions({ deckId: id })).map(({ message }) => message),
    })),
    collection: (await api.collection.search({ query: "" })).cards.map(({ name, qty, finish }) => ({
      name,
      qty,
      finish,
    })),
    override: own?.texts,
    settings: { workers, theme, keep_awake },
    customCards: (await api.customCards.list()).map(({ name, problems }) => ({ name, problems })),
    games: await each(await api.gameFiles.list(), async ({ id, name }) => ({
      name,
      loadsAs: loadGame(await api.gameFiles.read({ id }), id).game.name,
      revisions: (await api.gameFiles.revisions({ id })).length,
    })),
    ratings: (await api.limited.real({ code: "TST" })).ratings,
  };
}
