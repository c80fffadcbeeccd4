import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../../src/service/database.ts";
import { openHome } from "../../src/service/home.ts";

/** Resolves once a running run has saved a unit. A page shows that later, by when the run may have finished. */
export async function untilUnderWay(home: string) {
  const database = openDatabase(openHome(home).databaseFile);
  const underWay = database.prepare("SELECT 1 FROM runs WHERE status = 'running' AND units_done > 0");
  const deadline = Date.now() + 30_000;
  try {
    while (!underWay.get()) {
      if (Date.now() > deadline) throw new Error("No run saved a unit.");
      await sleep(5);
    }
  } finally {
    database.close();
  }
}
