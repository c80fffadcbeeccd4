import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import type { Scryfall } from "./scryfall.ts";

const MAX_PICTURE_BYTES = 2_000_000;

/** By content, so that a network's sign-in page is never kept as a picture. */
function mediaType(bytes: Buffer): string | undefined {
  if (bytes.toString("latin1", 8, 12) === "WEBP") return "image/webp";
  return bytes.toString("hex", 0, 3) === "ffd8ff" ? "image/jpeg" : undefined;
}

function addressOf(bytes: Buffer | undefined): string | null {
  const type = bytes && mediaType(bytes);
  return type ? `data:${type};base64,${bytes.toString("base64")}` : null;
}

/** Card pictures, fetched once each. The service fetches them so that the page can be barred from the network. */
export class Pictures {
  readonly #folder: string;
  readonly #scryfall: Scryfall;

  constructor(folder: string, scryfall: Scryfall) {
    this.#folder = folder;
    this.#scryfall = scryfall;
  }

  /** As a `data:` address, or null when it cannot be had, as when offline. */
  async get(url: string, signal?: AbortSignal): Promise<string | null> {
    return (await this.cached(url)) ?? addressOf(await this.#fetch(url, this.#fileOf(url), signal));
  }

  /** The same, without asking the network. */
  cached(url: string): Promise<string | null> {
    return readFile(this.#fileOf(url)).then(addressOf, () => null);
  }

  #fileOf(url: string): string {
    return join(this.#folder, createHash("sha256").update(url).digest("hex"));
  }

  async #fetch(url: string, file: string, signal?: AbortSignal): Promise<Buffer | undefined> {
    try {
      const bytes = await this.#scryfall.read(url, MAX_PICTURE_BYTES, { signal });
      if (!mediaType(bytes)) return undefined;
      const partial = `${file}.${randomUUID()}`;
      await mkdir(this.#folder, { recursive: true });
      await writeFile(partial, bytes);
      await rename(partial, file);
      return bytes;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}
