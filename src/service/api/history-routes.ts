import { z } from "zod";
import { lastingCatalogue } from "../history/lasting-catalogue.ts";
import type { SyncOutcome } from "../history/sync.ts";
import type { VersionChanges } from "../history/version-changes.ts";
import type { Version } from "../history/versions.ts";
import type { Service } from "../service.ts";
import { route } from "./route.ts";

export interface RemoteView {
  readonly url?: string;
  readonly hasToken: boolean;
  /** The system has secure storage. Without it, a token lasts until Foretell quits. */
  readonly keepsTokens: boolean;
  /** Where the repository is. */
  readonly folder: string;
}

const deck = z.object({ deckId: z.string() });
const version = z.string().regex(/^[0-9a-f]{40}$/);
const token = z
  .string()
  .trim()
  .max(1_000)
  .regex(/^[!-~]*$/, "A token has no spaces or accents.");

/** The first launch's sample decks belong in the first commit. */
const historyRoute = route.use(({ context, next }) => {
  context.service.decks.ids();
  return next();
});

async function viewRemote({ history, tokens }: Service): Promise<RemoteView> {
  const url = await history.use((await import("../history/remote.ts")).remoteUrl);
  return {
    url,
    hasToken: url !== undefined && (await tokens.get(url)) !== undefined,
    keepsTokens: await tokens.areKept(),
    folder: history.folder,
  };
}

/** Git's code is large, so each route loads what it needs. */
export const historyRoutes = {
  versions: historyRoute
    .input(deck)
    .handler(({ input, context }): Promise<Version[]> => context.service.history.versions(input.deckId)),

  changes: historyRoute
    .input(deck.extend({ from: version.optional(), to: version }))
    .handler(async ({ input, context: { service } }): Promise<VersionChanges> => {
      const { changesBetween } = await import("../history/version-changes.ts");
      return changesBetween(service.history, input.deckId, input.from, input.to, lastingCatalogue(service.cards));
    }),

  restore: historyRoute.input(deck.extend({ version })).handler(async ({ input, context: { service } }) => {
    const { restoreVersion } = await import("../history/version-changes.ts");
    return { previous: await restoreVersion(service.history, service.decks, input.deckId, input.version) };
  }),

  /** The zip, in base 64. */
  archive: historyRoute.handler(async ({ context: { service } }): Promise<string> => {
    const zip = await service.history.use((await import("../history/archive.ts")).archive);
    return Buffer.from(zip).toString("base64");
  }),

  remote: historyRoute.handler(({ context: { service } }) => viewRemote(service)),

  /** An empty token keeps the one that is held. No route gives a token back. */
  connect: historyRoute
    .input(z.object({ url: z.string().max(2_000), token }))
    .handler(async ({ input, context: { service } }) => {
      const { checkRemoteUrl, setRemote } = await import("../history/remote.ts");
      const url = checkRemoteUrl(input.url);
      await service.history.use((repository) => setRemote(repository, url));
      if (input.token) await service.tokens.set(url, input.token);
      return viewRemote(service);
    }),

  disconnect: historyRoute.handler(async ({ context: { service } }) => {
    const { setRemote } = await import("../history/remote.ts");
    service.tokens.forget();
    await service.history.use((repository) => setRemote(repository, undefined));
    return viewRemote(service);
  }),

  sync: historyRoute
    .input(z.object({ answers: z.record(z.string(), z.enum(["ours", "theirs"])).default({}) }))
    .handler(async ({ input, context: { service }, signal }): Promise<SyncOutcome> => {
      const { sync } = await import("../history/sync.ts");
      const { history, decks, tokens, cards } = service;
      return sync({ history, decks, tokens, catalogue: lastingCatalogue(cards) }, input.answers, signal);
    }),
};
