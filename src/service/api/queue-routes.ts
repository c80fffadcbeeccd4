import { z } from "zod";
import { MAX_CA_BYTES } from "../queue/address.ts";
import type { QueueStatus } from "../queue/queue-setting.ts";
import { route } from "./route.ts";

const choice = z.object({
  url: z.string(),
  password: z.string().min(1).max(1000, "A password can have at most 1,000 characters.").optional(),
  ca: z.string().max(MAX_CA_BYTES).nullish(),
});

export const queueRoutes = {
  /** Asks the server who is working, so it can take a few seconds. */
  status: route.handler(({ context: { service } }): Promise<QueueStatus> => service.queue.status()),

  choose: route.input(choice).handler(({ input, context: { service } }) => service.queue.choose(input)),

  turnOff: route.handler(({ context: { service } }) => service.queue.turnOff()),
};
