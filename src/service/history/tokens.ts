import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { putInPlace } from "../put-in-place.ts";

/** The system's secure storage, as Electron's `safeStorage` gives it. */
export interface SecureStorage {
  /** False where the system has no keyring, and could only pretend. */
  isAvailable(): Promise<boolean>;
  encrypt(text: string): Promise<Uint8Array>;
  decrypt(bytes: Uint8Array): Promise<string>;
}

interface Held {
  readonly origin: string;
  readonly token: string;
}

/** `URL.origin` is "null" for every scheme but the web's. */
function originOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  return `${parsed?.protocol}//${parsed?.host}`;
}

/**
 * The token for the remote, which is given only to the host that it was entered for. It reaches the disk encrypted
 * or not at all: without secure storage it lasts until Foretell quits.
 */
export class Tokens {
  readonly #file: string;
  readonly #storage?: SecureStorage;
  #held?: Held;

  constructor(file: string, storage?: SecureStorage) {
    this.#file = file;
    this.#storage = storage;
  }

  async areKept(): Promise<boolean> {
    return (await this.#storage?.isAvailable()) ?? false;
  }

  async get(url: string): Promise<string | undefined> {
    this.#held ??= await this.#read();
    return this.#held && this.#held.origin === originOf(url) ? this.#held.token : undefined;
  }

  async set(url: string, token: string): Promise<void> {
    this.forget();
    this.#held = { origin: originOf(url), token };
    const bytes = (await this.areKept()) && (await this.#storage?.encrypt(JSON.stringify(this.#held)));
    if (bytes) putInPlace(this.#file, (draft) => writeFileSync(draft, bytes, { mode: 0o600, flush: true }));
  }

  forget(): void {
    this.#held = undefined;
    rmSync(this.#file, { force: true });
  }

  async #read(): Promise<Held | undefined> {
    if (!existsSync(this.#file) || !this.#storage || !(await this.areKept())) return undefined;
    try {
      return JSON.parse(await this.#storage.decrypt(readFileSync(this.#file)));
    } catch {
      // Another machine's key encrypted it, so the token has to be given again.
      return undefined;
    }
  }
}
