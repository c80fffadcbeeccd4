import { type Database, openDatabase } from "./database.ts";
import type { Home } from "./home.ts";

/** What every route is given as its context. A host opens one, and keeps it until it quits. */
export class Service {
  readonly home: Home;
  readonly database: Database;

  constructor(home: Home) {
    this.home = home;
    this.database = openDatabase(home.databaseFile);
  }

  async close(): Promise<void> {
    this.database.close();
  }
}
