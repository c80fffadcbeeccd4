import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../core/refusal.ts";
import { eitherSignal } from "../either-signal.ts";
import { VERSION } from "../installation.ts";

const API = "https://api.scryfall.com";
const TRIES = 3;
/** How long Scryfall limits a client after a 429. */
const PENALTY_SECONDS = 30;
const MAX_WAIT_SECONDS = 120;
const SILENCE_MS = 60_000;
const LATER = "Try again later.";

export interface Asking {
  readonly signal?: AbortSignal;
  /** Told of each wait that a 429 imposes. Without it, a 429 is refused at once. */
  readonly onWait?: (seconds: number) => void;
}

/** Requests made by Scryfall's rules, and only to Scryfall's hosts or to the one that stands in for them all. */
export class Scryfall {
  readonly base: string;
  #limitedUntil = 0;

  constructor(base: string = process.env.FORETELL_SCRYFALL_URL || API) {
    this.base = base.replace(/\/+$/, "");
  }

  /** The body as it arrives. Every failure is a `Refusal`, but for the caller's own abort. */
  async *download(url: string, { signal, onWait }: Asking = {}): AsyncGenerator<Uint8Array> {
    if (!this.#owns(url)) throw new Refusal({ file: url, cause: "This address is not one of Scryfall's." });
    const stop = new AbortController();
    const either = eitherSignal(stop.signal, signal);
    let silence: NodeJS.Timeout | undefined;
    try {
      for (let tries = 1; ; tries++) {
        await this.#sitOutLimit(onWait, either);
        silence = setTimeout(() => stop.abort(new Error("no reply for a minute")), SILENCE_MS);
        const headers = { "User-Agent": `Foretell/${VERSION}`, Accept: "*/*" };
        const response = await fetch(url, { headers, signal: either });
        if (response.ok) {
          for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
            silence.refresh();
            yield chunk;
          }
          return;
        }
        clearTimeout(silence);
        await response.body?.cancel();
        if (response.status !== 429) {
          throw new Refusal({ file: url, cause: `Scryfall answered HTTP ${response.status}.`, remedy: LATER });
        }
        const asked = response.headers.get("retry-after") ?? "";
        this.#limitedUntil = Date.now() + 1000 * (/^\d+$/.test(asked) ? Number(asked) : PENALTY_SECONDS);
        if (tries === TRIES) throw limitRefusal();
      }
    } catch (error) {
      if (error instanceof Refusal || signal?.aborted) throw error;
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new Refusal({
        cause: `The connection to Scryfall failed (${message || "no route"}).`,
        remedy: "Check that you are online, and try again.",
      });
    } finally {
      clearTimeout(silence);
      stop.abort();
    }
  }

  /** A whole small body. */
  async read(url: string, maxBytes: number, asking?: Asking): Promise<Buffer<ArrayBuffer>> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of this.download(url, asking)) {
      size += chunk.length;
      if (size > maxBytes) throw new Refusal({ file: url, cause: `The reply is over ${maxBytes} bytes.` });
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async #sitOutLimit(onWait: Asking["onWait"], signal: AbortSignal): Promise<void> {
    const seconds = Math.ceil((this.#limitedUntil - Date.now()) / 1000);
    if (seconds <= 0) return;
    if (!onWait || seconds > MAX_WAIT_SECONDS) throw limitRefusal();
    onWait(seconds);
    await sleep(seconds * 1000, undefined, { signal });
  }

  #owns(address: string): boolean {
    const url = URL.parse(address);
    if (!url) return false;
    if (this.base !== API) return url.origin === URL.parse(this.base)?.origin;
    return url.protocol === "https:" && /(^|\.)scryfall\.(com|io)$/.test(url.hostname);
  }
}

function limitRefusal(): Refusal {
  return new Refusal({ cause: "Scryfall is limiting requests from this address (HTTP 429).", remedy: LATER });
}
