import { VERSION } from "../installation.ts";
import type { PageRequest } from "./desktop.ts";
import { route } from "./route.ts";

export const appRoutes = {
  about: route.handler(({ context: { service } }) => ({ version: VERSION, home: service.home.folder })),

  /** Under `serve` there are none. */
  requests: route.handler(async function* ({ context: { desktop }, signal }): AsyncGenerator<PageRequest> {
    if (desktop) yield* desktop.requests(signal);
  }),
};
