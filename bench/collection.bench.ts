import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { openHome } from "../src/service/home.ts";
import type { App } from "../test/e2e/fixture.ts";
import { inBrowser } from "./browser.ts";
import { type Figure, type Measurement, poolHome, timeCommand } from "./measurement.ts";
import { poolIndex } from "./pool.ts";

const ROWS = 50_000;
const SCROLLS = 60;

/** As wide as the apps' own exports, with a different printing on each row. */
function largeExport(): string {
  const index = poolIndex();
  const printings = index.printings().filter(([, , id]) => index.nameAt(id) !== undefined);
  const rows = printings.slice(0, ROWS).map(([set, number, id], at) => ({
    ...{ Count: 1 + (at % 4), Name: index.nameAt(id), Edition: set, "Collector Number": number },
    ...{ Foil: at % 7 ? "" : "foil", Condition: "Near Mint", Language: "English", Tags: "", Proxy: "False" },
    ...{ "Last Modified": "2026-01-01 12:00:00.000000", "Purchase Price": "0.25" },
  }));
  return stringify(rows, { header: true, quoted: true });
}

async function measureIn(app: App): Promise<Figure[]> {
  const file = join(app.home, "export.csv");
  writeFileSync(file, largeExport());
  copyFileSync(openHome(poolHome()).indexFile, openHome(app.home).indexFile);
  const { seconds, stdout } = timeCommand(["collection", "import", file], app.home);
  const { unresolved } = JSON.parse(stdout);

  const { page } = app;
  await app.open("/collection");
  await page
    .getByRole("button", { name: /^One more/ })
    .first()
    .waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(`(async () => {
    for (let step = 0; step < ${SCROLLS}; step++) {
      document.querySelector("[role=grid]").scrollBy(0, 96);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }
  })()`);
  const { metrics } = await session.send("Performance.getMetrics");
  const busy = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  const note = `${unresolved.length} rows left out`;
  return [
    { name: "collection of 50,000: import", value: seconds, unit: "s", target: { atMost: 5 }, note },
    { name: "collection of 50,000: scroll three rows", value: busy / SCROLLS, unit: "ms", target: { atMost: 16 } },
  ];
}

export const measurements: Measurement[] = [{ name: "import and scroll", measure: () => inBrowser(measureIn) }];
