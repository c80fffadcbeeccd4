import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { elves, jsonLines, tag } from "./bulk-data.ts";

/** One grey pixel. */
export const PICTURE = Buffer.from("UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA", "base64");

type Reply = (response: ServerResponse, body: Buffer) => void;

export const tooManyRequests =
  (seconds?: number): Reply =>
  (response) =>
    response.writeHead(429, seconds === undefined ? {} : { "Retry-After": seconds }).end();

/** Scryfall's documented replies, on loopback. */
export class ScryfallStandIn {
  url = "";
  updatedAt = "2026-03-04T09:00:00.000+00:00";
  files: Record<string, unknown[]> = {
    oracle_cards: elves(30),
    oracle_tags: [tag("ramp", ["Elf 1000"])],
    default_cards: elves(30),
  };
  readonly requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  readonly #faults: { part: string; reply: Reply }[] = [];

  readonly #server = createServer(({ url: path = "", headers }, response) => {
    this.requests.push({ path, headers });
    const body = this.#bodyOf(path);
    const at = this.#faults.findIndex(({ part }) => path.includes(part));
    if (!headers.accept || !headers["user-agent"]) response.writeHead(400).end();
    else if (!body) response.writeHead(404).end();
    else if (at >= 0) this.#faults.splice(at, 1)[0].reply(response, body);
    else response.end(body);
  });

  static async start() {
    const standIn = new ScryfallStandIn();
    await once(standIn.#server.listen(0, "127.0.0.1"), "listening");
    standIn.url = `http://127.0.0.1:${(standIn.#server.address() as AddressInfo).port}`;
    return standIn;
  }

  /** Answers the next request whose path holds `part` in this way, once for each reply. */
  answer(part: string, ...replies: Reply[]) {
    this.#faults.push(...replies.map((reply) => ({ part, reply })));
  }

  /** Sends half of the next such file and then waits. Resolves at that point, to the way to send the rest. */
  stall(part: string) {
    return new Promise<() => void>((resolve) => {
      this.answer(part, (response, body) => {
        const half = body.length >> 1;
        response.write(body.subarray(0, half), () => resolve(() => response.end(body.subarray(half))));
      });
    });
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  #bodyOf(path: string) {
    if (path.startsWith("/pictures/")) return PICTURE;
    const zipped = (type: string) => gzipSync(jsonLines(this.files[type]));
    const pathOf = (type: string) => `/${type}/${Date.parse(this.updatedAt)}.jsonl.gz`;
    const types = Object.keys(this.files);
    if (path !== "/bulk-data") return types.filter((type) => pathOf(type) === path).map(zipped)[0];
    const data = types.map((type) => ({
      object: "bulk_data",
      type,
      updated_at: this.updatedAt,
      jsonl_download_uri: this.url + pathOf(type),
      compressed_size: zipped(type).length,
    }));
    return Buffer.from(JSON.stringify({ object: "list", has_more: false, data }));
  }
}
