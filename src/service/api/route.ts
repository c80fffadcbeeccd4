import { os } from "@orpc/server";
import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import { blameStorage } from "../database.ts";
import { problemsSchema } from "../problems-schema.ts";
import type { Service } from "../service.ts";
import type { Desktop } from "./desktop.ts";

/**
 * Every route starts from this: `route.input(schema).handler(({ input, context: { service } }) => …)`.
 * A `Refusal` that the handler throws reaches the client as a `REFUSED` error with its problems.
 */
export const route = os
  .$context<{ service: Service; desktop?: Desktop }>()
  .errors({ REFUSED: { status: 422, data: z.object({ problems: problemsSchema }) } })
  .use(async ({ next, errors, context: { service } }) => {
    try {
      return await next();
    } catch (thrown) {
      const error = blameStorage(thrown, service.home.databaseFile);
      if (!(error instanceof Refusal)) throw error;
      service.mendIndex(error.problems);
      throw errors.REFUSED({ message: error.message, data: { problems: error.problems } });
    }
  });
