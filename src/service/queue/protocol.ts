import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import { z } from "zod";
import { problemsSchema } from "../problems-schema.ts";
import type { ListedKind } from "../runs/run.ts";

// Everything that a coordinator and its workers keep in Redis. None of it is the only copy.
//
//   foretell:units-ENGINES:*   BullMQ's queue, with one job for each unit on offer
//   foretell:document:ID       a run's spec or a stage's plan. A stage is wanted for as long as its plan is there
//   foretell:replies:ID        a list of replies to one coordinator
//   foretell:workers           who is working (roll.ts)

/** Raised whenever anything in this file changes its meaning. */
const PROTOCOL = 1;

export const PREFIX = "foretell";
/** How often each side renews its keys and looks at the other's. */
export const BEAT_MS = 500;
/** What is not renewed for this long expires, so a killed process leaves nothing. */
export const EXPIRY_MS = 10_000;
export const MAX_DOCUMENT_BYTES = 64_000_000;

export const documentKey = (id: string): string => `${PREFIX}:document:${id}`;
export const repliesKey = (id: string): string => `${PREFIX}:replies:${id}`;

/** Each set of engine versions has a queue of its own, so one stale worker cannot spoil a run. */
export function queueName(kinds: readonly ListedKind[]): string {
  const engines = kinds.map(({ name, engineVersion }) => `${name} ${engineVersion}`).sort();
  return `units-${createHash("sha256")
    .update([PROTOCOL, ...engines].join())
    .digest("hex")
    .slice(0, 12)}`;
}

const id = z.string().regex(/^[0-9a-f]{12}$/);
const index = z.int().min(0);

export const unitJob = z.strictObject({
  coordinator: id,
  kind: z.string().max(64),
  engineVersion: z.int(),
  spec: id,
  plan: id,
  index,
});
export type UnitJob = z.infer<typeof unitJob>;

/** Text that holds JSON of the given shape, or nothing. */
export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export const isJson = (text: string): boolean => parseJson(z.unknown(), text) !== undefined;

const outcome = z.discriminatedUnion("type", [
  z.object({ type: z.literal("done"), json: z.string().refine(isJson) }),
  /** By the engine, as it would be anywhere. */
  z.object({ type: z.literal("refused"), problems: problemsSchema }),
  /** By this worker. The run can be resumed. */
  z.object({ type: z.literal("failed"), cause: z.string() }),
]);
export type Outcome = z.infer<typeof outcome>;

export const reply = z.object({ plan: id, index, worker: z.string(), outcome });
export type Reply = z.infer<typeof reply>;

const SEND_IF_WANTED = `if redis.call("EXISTS", KEYS[1]) == 1 then
  redis.call("RPUSH", KEYS[2], ARGV[1])
  redis.call("PEXPIRE", KEYS[2], ARGV[2])
end`;

export async function sendReply(redis: Redis, coordinator: string, sent: Reply): Promise<void> {
  await redis.eval(SEND_IF_WANTED, 2, documentKey(sent.plan), repliesKey(coordinator), JSON.stringify(sent), EXPIRY_MS);
}

const CLEAR_IF_IDLE = `if redis.call("EXISTS", KEYS[1], KEYS[2]) == 0 then redis.call("DEL", unpack(KEYS, 3)) end`;

/** Deletes BullMQ's own records of a queue that has no jobs. Its `obliterate` would take other coordinators' jobs too. */
export async function clearIfIdle(redis: Redis, queue: { toKey(name: string): string }): Promise<void> {
  const keys = ["wait", "active", "events", "id", "marker", "meta", "stalled"].map((name) => queue.toKey(name));
  await redis.eval(CLEAR_IF_IDLE, keys.length, ...keys);
}
