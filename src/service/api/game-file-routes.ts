import { z } from "zod";
import { editDocument } from "../../core/toml/edit.ts";
import { GAME_SUFFIX, parseGame } from "../../core/workshop/definition/game-file.ts";
import { listGames, SHIPPED_FOLDER, shippedText } from "../workshop/game-list.ts";
import { GameStore, type Revision } from "../workshop/game-store.ts";
import { route } from "./route.ts";

const id = z.string().max(100);
const game = z.object({ id });

export const gameFileRoutes = {
  list: route.handler(({ context: { service } }) => listGames(new GameStore(service).folder)),

  shipped: route.handler(() => listGames(SHIPPED_FOLDER)),

  /** As it is now, or as it was in one of its revisions. */
  read: route
    .input(z.object({ id, revision: z.string().max(64).optional() }))
    .handler(({ input, context: { service } }): string | Promise<string> => {
      const store = new GameStore(service);
      return input.revision === undefined ? store.read(input.id) : store.readRevision(input.id, input.revision);
    }),

  /** Returns the new game's id. `file` is what its problems call it. */
  create: route
    .input(z.object({ text: z.string(), file: z.string().max(255) }))
    .handler(({ input, context: { service } }): string => new GameStore(service).create(input.text, input.file)),

  /** Makes one of the shipped games the user's own, and returns the copy's id. */
  copyShipped: route
    .input(game)
    .handler(({ input, context: { service } }): string =>
      new GameStore(service).create(shippedText(input.id), input.id + GAME_SUFFIX),
    ),

  duplicate: route.input(game).handler(({ input, context: { service } }): string => {
    const store = new GameStore(service);
    const [text, file] = [store.read(input.id), input.id + GAME_SUFFIX];
    const name = `${parseGame(text, file).name.replace(/^(.{90}).+/su, "$1")} (copy)`;
    return store.create(editDocument(text, [{ set: ["name"], value: name }]), file);
  }),

  save: route
    .input(z.object({ id, text: z.string() }))
    .handler(({ input, context: { service } }): void => new GameStore(service).save(input.id, input.text)),

  delete: route.input(game).handler(({ input, context: { service } }): void => new GameStore(service).delete(input.id)),

  restore: route
    .input(game)
    .handler(({ input, context: { service } }): void => new GameStore(service).restore(input.id)),

  revisions: route
    .input(game)
    .handler(({ input, context: { service } }): Promise<Revision[]> => new GameStore(service).revisions(input.id)),
};
