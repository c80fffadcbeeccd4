import { createRouterClient } from "@orpc/server";
import { expect } from "vitest";
import { presenterOf } from "../../src/core/runs/presenters.ts";
import { type Api, router } from "../../src/service/api/router.ts";
import { openHome } from "../../src/service/home.ts";
import { readRun } from "../../src/service/runs/stored-run.ts";
import { Service } from "../../src/service/service.ts";
import { git } from "../service/history/home.ts";

/** The home as the app sees it. It has no workers, so it can start no run and download nothing. */
export async function inHome<Result>(folder: string, work: (api: Api, service: Service) => Promise<Result>) {
  const service = new Service(openHome(folder), () => ({ send() {}, kill() {} }));
  try {
    return await work(createRouterClient(router, { context: { service } }), service);
  } finally {
    await service.close();
  }
}

/** Reads every deck, version, run and batch, and checks the databases and the repository. */
export function openEverything(folder: string) {
  return inHome(folder, async (api, service) => {
    expect(service.notices).toEqual([]);
    expect(service.database.pragma("integrity_check", { simple: true })).toBe("ok");
    expect(service.database.pragma("foreign_key_check")).toEqual([]);
    expect(service.cards.get().isSound()).toBe(true);
    expect(service.settings.problems()).toEqual([]);
    await api.collection.search({ query: "" });

    for (const id of service.decks.ids()) {
      await api.decks.get({ id });
      for (const file of await api.questions.files({ deckId: id, all: true })) {
        await api.questions.read({ deckId: id, file });
      }
      for (const version of await api.history.versions({ deckId: id })) {
        await api.history.changes({ deckId: id, to: version.id });
      }
    }
    if (service.decks.ids().length > 0) git(service.home.decksFolder, "fsck", "--strict");

    for (const { id, kind, status } of await api.runs.list()) {
      const stored = { ...readRun(service.runs.store, id), inspect: async () => undefined };
      if (status !== "done") continue;
      const { print, exports = {} } = await presenterOf(kind);
      expect(print(stored.report)).not.toBe("");
      for (const write of Object.values(exports)) expect(await write(stored)).not.toBe("");
    }
    for (const { id } of service.batches.store.list()) service.batches.store.view(id);
  });
}
