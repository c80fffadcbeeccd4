import type { Redis } from "ioredis";
import { z } from "zod";
import { MAX_THREADS } from "./address.ts";
import { PREFIX, parseJson } from "./protocol.ts";

/** A sorted set of members, each scored by when it lapses on the server's clock. */
const KEY = `${PREFIX}:workers`;
const LAPSE_MS = 5000;

const member = z.object({
  id: z.string(),
  name: z.string().max(255),
  threads: z.int().min(1).max(MAX_THREADS),
  version: z.string().max(64),
  queue: z.string(),
});
export type Member = z.infer<typeof member>;

/** A machine that is running `foretell worker`. */
export interface Machine extends Omit<Member, "queue"> {
  /** Whether it has this process's engines. If not, it takes none of its units. */
  readonly fits: boolean;
}

async function serverTime(redis: Redis): Promise<number> {
  const [seconds, micros] = (await redis.time()).map(Number);
  return seconds * 1000 + Math.floor(micros / 1000);
}

export async function signIn(redis: Redis, who: Member): Promise<void> {
  const now = await serverTime(redis);
  await Promise.all([
    redis.zadd(KEY, now + LAPSE_MS, JSON.stringify(who)),
    redis.zremrangebyscore(KEY, 0, now),
    redis.pexpire(KEY, LAPSE_MS),
  ]);
}

export async function signOut(redis: Redis, who: Member): Promise<void> {
  await redis.zrem(KEY, JSON.stringify(who));
}

export async function callRoll(redis: Redis, ownQueue: string): Promise<Machine[]> {
  const present = await redis.zrangebyscore(KEY, await serverTime(redis), "+inf");
  return present
    .flatMap((text) => parseJson(member, text) ?? [])
    .map(({ queue, ...machine }) => ({ ...machine, fits: queue === ownQueue }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
