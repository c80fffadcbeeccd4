import { availableParallelism } from "node:os";
import { CurrentIndex } from "./cards/current-index.ts";
import { type Database, openDatabase } from "./database.ts";
import { DeckStore } from "./decks/deck-store.ts";
import type { Home } from "./home.ts";
import { SAMPLE_DECKS_FOLDER } from "./installation.ts";
import { inWorkers } from "./runs/executor.ts";
import { Inspector } from "./runs/inspector.ts";
import { RUN_KINDS } from "./runs/kinds.ts";
import { Scheduler } from "./runs/scheduler.ts";
import { WorkerPool } from "./workers/pool.ts";
import type { Spawn } from "./workers/protocol.ts";
import { workerThreads } from "./workers/threads.ts";

/** What every route is given as its context. A host opens one, and keeps it until it quits. */
export class Service {
  readonly home: Home;
  readonly database: Database;
  readonly cards: CurrentIndex;
  readonly decks: DeckStore;
  readonly workers: WorkerPool;
  readonly runs: Scheduler;
  readonly inspector: Inspector;

  constructor(home: Home, spawn: Spawn = workerThreads()) {
    this.home = home;
    this.database = openDatabase(home.databaseFile);
    this.cards = new CurrentIndex(home);
    this.decks = new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER);
    this.workers = new WorkerPool(spawn, 1);
    this.runs = new Scheduler(this.database, RUN_KINDS, inWorkers(this.workers, availableParallelism()));
    this.inspector = new Inspector(this.runs.store, this.workers);
  }

  async close(): Promise<void> {
    await this.runs.close();
    this.workers.close();
    this.cards.close();
    this.database.close();
  }
}
