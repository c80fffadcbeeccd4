import { openDatabase } from "../../src/service/database.ts";
import { openHome } from "../../src/service/home.ts";

/** Fills a home with rows for the runs table, "Deck 1" the oldest. They have no report to open. */
export function addManyRuns(home: string, count: number) {
  const database = openDatabase(openHome(home).databaseFile);
  database
    .prepare(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
       INSERT INTO runs (id, kind, engine_version, deck_name, file, seat, status, verdict, created_at, elapsed_ms)
       SELECT 'row' || n, 'odds', 1, 'Deck ' || n, 'plan.toml', iif(n % 2, 'play', 'draw'), 'done',
         json_object('asserted', 9, 'failed', n % 4, 'method', 'exact'), n * 60000, n * 7919 % 9000
       FROM numbers`,
    )
    .run(count);
  return database;
}
