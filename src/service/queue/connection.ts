import { once } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { Setback } from "../runs/run.ts";
import type { QueueAddress } from "./address.ts";

const CONNECT_MS = 8000;
const RETRY_MS = 500;
/** A server that owes an answer and is silent this long has gone, whatever the socket says. */
const SILENCE_MS = 30_000;
/** How long tidying up may hold up an exit. What it misses expires. */
const PARTING_MS = 2000;

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/NOAUTH|WRONGPASS|invalid password/, "Check the password."],
  [/NOPERM/, "Let this user run every command on the keys foretell:*."],
  [/altnames/, "Use the host name that is on the server's certificate."],
  [/certificate/i, "If you signed the server's certificate yourself, give the certificate of your authority."],
  [/^OOM/, "Raise the server's maxmemory."],
  [/DB index/, "Check the database number at the end of the address."],
  [/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH/, "Check the address, and that Redis is running there."],
];
const OTHERWISE = "Check the address: a server with TLS needs rediss://, and one without needs redis://.";

/** An error from Redis carries its command, which may be AUTH. So only this form of it is ever thrown or logged. */
export function setbackOf(error: unknown, { url, password }: QueueAddress): Setback {
  const { message, code } = error as NodeJS.ErrnoException;
  // Node adds advice on its own flags, which a user of the app cannot give.
  const said = (message || code || "no reason given").trim().replace(/\.$|; if the root CA.*/, "");
  return new Setback({
    cause: `Foretell cannot use the queue at ${url} (${password ? said.replaceAll(password, "***") : said}).`,
    remedy: ADVICE.find(([sign]) => sign.test(said))?.[1] ?? OTHERWISE,
  });
}

/** Refuses a server that does not let it in now. After that it reconnects for ever, and commands wait meanwhile. */
export async function connect(address: QueueAddress): Promise<Redis> {
  const { host, port, db, username, password, ca } = address;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    tls: address.tls ? { ca, servername: isIP(host) ? undefined : host } : undefined,
    // Version 3 lets a server send its clients, and so the password, to another host.
    protocol: 2,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
  });
  redis.on("error", () => {});
  const deadline = AbortSignal.timeout(CONNECT_MS);
  const closed = (): boolean => redis.emit("error", new Error("it closed the connection"));
  redis.once("close", closed);
  try {
    await once(redis, "ready", { signal: deadline });
    return redis.off("close", closed);
  } catch (error) {
    redis.disconnect();
    throw setbackOf(deadline.aborted ? new Error(`no answer in ${CONNECT_MS / 1000} s`) : error, address);
  }
}

/** Gives `tidying` a moment, if the server is there to hear it. */
export async function briefly(redis: Redis, tidying: Promise<unknown>): Promise<void> {
  const settled = tidying.catch(() => {});
  if (redis.status === "ready") await Promise.race([settled, sleep(PARTING_MS, undefined, { ref: false })]);
}

/** Calls `beat` now, and again `ms` after each call ends, until the signal aborts. */
export async function repeat(beat: () => Promise<void>, ms: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await beat();
    await sleep(ms, undefined, { signal }).catch(() => {});
  }
}
