import { join } from "node:path";
import type { Problem } from "../core/refusal.ts";
import { Abilities } from "./abilities/abilities.ts";
import { Batches } from "./batches/batches.ts";
import { CurrentIndex } from "./cards/current-index.ts";
import { Pictures } from "./cards/pictures.ts";
import { Scryfall } from "./cards/scryfall.ts";
import { BackgroundSync } from "./cards/sync/background-sync.ts";
import { Collection } from "./collection/collection.ts";
import { type Database, openDatabase } from "./database.ts";
import { DeckStore } from "./decks/deck-store.ts";
import { History } from "./history/history.ts";
import { type SecureStorage, Tokens } from "./history/tokens.ts";
import type { Home } from "./home.ts";
import { SAMPLE_DECKS_FOLDER } from "./installation.ts";
import { MIGRATIONS } from "./migrations.ts";
import { QueueSetting } from "./queue/queue-setting.ts";
import { inWorkers } from "./runs/executor.ts";
import { Inspector } from "./runs/inspector.ts";
import { RUN_KINDS } from "./runs/kinds.ts";
import { Scheduler } from "./runs/scheduler.ts";
import { SettingsStore } from "./settings/settings-store.ts";
import { WhatIf } from "./what-if/what-if.ts";
import { WorkerPool } from "./workers/pool.ts";
import type { Spawn } from "./workers/protocol.ts";
import { workerThreads } from "./workers/threads.ts";

/** What every route is given as its context. A host opens one, and keeps it until it quits. */
export class Service {
  readonly home: Home;
  readonly settings: SettingsStore;
  readonly queue: QueueSetting;
  readonly database: Database;
  readonly cards: CurrentIndex;
  readonly abilities: Abilities;
  readonly scryfall: Scryfall = new Scryfall();
  readonly pictures: Pictures;
  readonly sync: BackgroundSync;
  readonly history: History;
  readonly tokens: Tokens;
  readonly decks: DeckStore;
  readonly collection: Collection;
  readonly workers: WorkerPool;
  readonly runs: Scheduler;
  readonly inspector: Inspector;
  readonly batches: Batches;
  readonly whatIf: WhatIf;
  readonly #notices: Problem[] = [];
  #hasMendedIndex = false;

  constructor(home: Home, spawn: Spawn = workerThreads(), secureStorage?: SecureStorage) {
    this.home = home;
    this.settings = new SettingsStore(home.folder);
    this.queue = new QueueSetting(home, this.settings, secureStorage);
    this.database = openDatabase(home.databaseFile, MIGRATIONS, (notice) => this.#notices.push(notice));
    this.cards = new CurrentIndex(home);
    this.abilities = new Abilities(home, this.cards);
    this.pictures = new Pictures(join(home.folder, "pictures"), this.scryfall);
    this.history = new History(home.decksFolder);
    this.tokens = new Tokens(join(home.folder, "remote-token"), secureStorage);
    this.decks = new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER, () => this.cards.get(), this.history);
    this.collection = new Collection(this.decks);
    this.workers = new WorkerPool(spawn, 1);
    this.sync = new BackgroundSync(this.workers);
    const cores = (): number => this.settings.get().workers;
    const executor = this.queue.executor(inWorkers(this.workers, cores));
    this.runs = new Scheduler(this.database, RUN_KINDS, executor, () => this.queue.threads || cores());
    this.inspector = new Inspector(this.runs.store, this.workers);
    this.batches = new Batches(this);
    this.whatIf = new WhatIf(this);
  }

  /** What has befallen the stored data since this launch, which the user must be told. */
  get notices(): readonly Problem[] {
    return [...this.#notices, ...this.runs.unstored];
  }

  /** Rebuilds the card index if it is what these problems are about. Once a launch, since it is a large download. */
  mendIndex(problems: readonly Problem[]): void {
    if (this.#hasMendedIndex || !problems.some(({ file }) => file === this.home.indexFile)) return;
    this.#hasMendedIndex = true;
    this.sync.start({ index: this.home.indexFile, scryfallUrl: this.scryfall.base, force: true });
  }

  async close(): Promise<void> {
    this.batches.close();
    await this.history.flush();
    await this.sync.cancel();
    await this.runs.close();
    await this.queue.close();
    this.workers.close();
    this.cards.close();
    this.database.close();
  }
}
