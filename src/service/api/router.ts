import { ORPCError, onError, type RouterClient } from "@orpc/server";
import type { StandardRPCHandlerOptions } from "@orpc/server/standard";
import type { Service } from "../service.ts";
import { abilityRoutes } from "./ability-routes.ts";
import { appRoutes } from "./app-routes.ts";
import { batchRoutes } from "./batch-routes.ts";
import { cardRoutes } from "./card-routes.ts";
import { collectionRoutes } from "./collection-routes.ts";
import { curveRoutes } from "./curve-routes.ts";
import { customCardRoutes } from "./custom-card-routes.ts";
import { deckRoutes } from "./deck-routes.ts";
import { gameFileRoutes } from "./game-file-routes.ts";
import { historyRoutes } from "./history-routes.ts";
import { limitedRoutes } from "./limited-routes.ts";
import { questionRoutes } from "./question-routes.ts";
import { queueRoutes } from "./queue-routes.ts";
import { runRoutes } from "./run-routes.ts";
import { scanRoutes } from "./scan-routes.ts";
import { searchRoutes } from "./search-routes.ts";
import { settingsRoutes } from "./settings-routes.ts";
import { whatIfRoutes } from "./what-if-routes.ts";
import { workshopRoutes } from "./workshop-routes.ts";

/** The whole API, which Electron serves over a message port and `foretell serve` over a WebSocket. */
export const router = {
  abilities: abilityRoutes,
  app: appRoutes,
  cards: cardRoutes,
  decks: deckRoutes,
  questions: questionRoutes,
  runs: runRoutes,
  batches: batchRoutes,
  collection: collectionRoutes,
  curve: curveRoutes,
  history: historyRoutes,
  scan: scanRoutes,
  search: searchRoutes,
  whatIf: whatIfRoutes,
  limited: limitedRoutes,
  workshop: workshopRoutes,
  gameFiles: gameFileRoutes,
  customCards: customCardRoutes,
  settings: settingsRoutes,
  queue: queueRoutes,
};

export type Api = RouterClient<typeof router>;

/** A client is told nothing of an error that is a bug of ours, so the host's log has to be. */
export const handlerOptions: StandardRPCHandlerOptions<{ service: Service }> = {
  interceptors: [
    onError((error: unknown): void => {
      if (!(error instanceof ORPCError) && (error as Error).name !== "AbortError") console.error(error);
    }),
  ],
};
