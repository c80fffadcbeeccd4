import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { type SecureStorage, Tokens } from "../history/tokens.ts";
import type { Home } from "../home.ts";
import { putInPlace, writeWhole } from "../put-in-place.ts";
import type { Executor, StageWork } from "../runs/executor.ts";
import { RUN_KINDS } from "../runs/kinds.ts";
import { Setback } from "../runs/run.ts";
import type { SettingsStore } from "../settings/settings-store.ts";
import { parseAddress, type QueueAddress } from "./address.ts";
import type { Coordinator } from "./coordinator.ts";
import type { Machine } from "./roll.ts";

export interface QueueChoice {
  readonly url: string;
  /** Left out, the one that is held for this server is used. */
  readonly password?: string;
  /** Left out, the one that is held is used. Null is none. */
  readonly ca?: string | null;
}

/** All that a page may know. */
export interface QueueStatus {
  /** Null while runs stay on this computer. Empty if the stored address cannot be used. */
  readonly url: string | null;
  readonly hasPassword: boolean;
  readonly hasCa: boolean;
  /** Whether a password outlasts this launch. */
  readonly keepsPassword: boolean;
  readonly machines: readonly Machine[];
  readonly problems: readonly Problem[];
}

/** One connection, which lasts while any run uses it. */
interface Session {
  readonly address: string;
  readonly opened: Promise<Coordinator>;
  readonly runs: Set<AbortSignal>;
  coordinator?: Coordinator;
}

async function open(address: QueueAddress): Promise<Coordinator> {
  return (await import("./coordinator.ts")).Coordinator.open(address, RUN_KINDS);
}

async function machinesAt(address: QueueAddress): Promise<readonly Machine[]> {
  const coordinator = await open(address);
  await coordinator.close();
  return coordinator.machines;
}

/** The app's choice of a queue. The address is a setting, and its password is kept as a git remote's token is. */
export class QueueSetting {
  readonly #settings: SettingsStore;
  readonly #passwords: Tokens;
  readonly #caFile: string;
  readonly #closings = new Set<Promise<void>>();
  #session?: Session;

  constructor(home: Home, settings: SettingsStore, secureStorage?: SecureStorage) {
    this.#settings = settings;
    this.#passwords = new Tokens(join(home.folder, "queue-password"), secureStorage);
    this.#caFile = join(home.folder, "queue-ca.pem");
  }

  get threads(): number {
    return this.#session?.coordinator?.threads ?? 0;
  }

  /** A small stage stays here, where it is done sooner than it could be sent. */
  executor(local: Executor): Executor {
    return async (work) => {
      const url = work.stage.small ? undefined : this.#settings.get().queue;
      if (url === undefined) return local(work);
      const coordinator = await this.#coordinatorFor(url, work).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        const remedy = "Put it right in Settings, or turn the queue off there, and then resume.";
        throw new Setback(...error.problems, { cause: "Runs are set to go to other machines.", remedy });
      });
      return coordinator.execute(work);
    };
  }

  async status(): Promise<QueueStatus> {
    const url = this.#settings.get().queue;
    const held = { hasCa: existsSync(this.#caFile), keepsPassword: await this.#passwords.areKept() };
    let status: QueueStatus = { ...held, url: null, hasPassword: false, machines: [], problems: [] };
    if (url === undefined) return status;
    try {
      const address = await this.#addressOf({ url });
      status = { ...status, url: address.url, hasPassword: address.password !== undefined };
      return { ...status, machines: await machinesAt(address) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...status, url: status.url ?? "", problems: error.problems };
    }
  }

  /** Keeps nothing unless the server lets it in. */
  async choose(choice: QueueChoice): Promise<void> {
    const address = await this.#addressOf(choice);
    await machinesAt(address);
    const { url, password, ca } = address;
    await this.#settings.change({ queue: url });
    this.#forgetCredentials();
    if (password !== undefined) await this.#passwords.set(url, password);
    if (ca !== undefined) putInPlace(this.#caFile, (draft) => writeWhole(draft, ca));
  }

  async turnOff(): Promise<void> {
    await this.#settings.change({ queue: null });
    this.#forgetCredentials();
  }

  /** End the runs first. */
  async close(): Promise<void> {
    await Promise.all(this.#closings);
  }

  #forgetCredentials(): void {
    this.#passwords.forget();
    rmSync(this.#caFile, { force: true });
  }

  async #addressOf({ url, password, ca }: QueueChoice): Promise<QueueAddress> {
    const hasHeldCa = ca === undefined && /^\s*rediss:/i.test(url) && existsSync(this.#caFile);
    return parseAddress(url, {
      password: password ?? (await this.#passwords.get(url)) ?? process.env.FORETELL_QUEUE_PASSWORD,
      ca: hasHeldCa ? readFileSync(this.#caFile, "utf8") : (ca ?? undefined),
    });
  }

  async #coordinatorFor(url: string, { signal }: StageWork): Promise<Coordinator> {
    const address = await this.#addressOf({ url });
    signal.throwIfAborted();
    const key = JSON.stringify(address);
    if (this.#session?.address !== key) this.#session = { address: key, opened: open(address), runs: new Set() };
    const session = this.#session;
    if (!session.runs.has(signal)) signal.addEventListener("abort", () => this.#leave(session, signal));
    session.runs.add(signal);
    session.coordinator = await session.opened;
    return session.coordinator;
  }

  #leave(session: Session, run: AbortSignal): void {
    session.runs.delete(run);
    if (session.runs.size > 0) return;
    if (this.#session === session) this.#session = undefined;
    const close = async (): Promise<void> => {
      const coordinator = await session.opened.catch(() => undefined);
      await coordinator?.close();
      this.#closings.delete(closing);
    };
    const closing = close();
    this.#closings.add(closing);
  }
}
