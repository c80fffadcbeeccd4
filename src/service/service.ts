import { type Database, openDatabase } from "./database.ts";
import { DeckStore } from "./decks/deck-store.ts";
import type { Home } from "./home.ts";
import { SAMPLE_DECKS_FOLDER } from "./installation.ts";

/** What every route is given as its context. A host opens one, and keeps it until it quits. */
export class Service {
  readonly home: Home;
  readonly database: Database;
  readonly decks: DeckStore;

  constructor(home: Home) {
    this.home = home;
    this.database = openDatabase(home.databaseFile);
    this.decks = new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER);
  }

  async close(): Promise<void> {
    this.database.close();
  }
}
