import type { App } from "../test/e2e/fixture.ts";
import { addManyRuns } from "../test/e2e/many-runs.ts";
import { inBrowser } from "./browser.ts";
import type { Figure, Measurement } from "./measurement.ts";

const TIMES = 10;

/** The page's own main-thread CPU time, which other load on the machine barely changes. */
async function measureTable(app: App): Promise<Figure[]> {
  const { page } = app;
  const database = addManyRuns(app.home, 10_000);
  await app.open("/runs");
  await page.getByText("10,000 runs").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  async function busyMs(): Promise<number> {
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }

  async function cost(what: string, atMost: number, act: (time: number) => Promise<unknown>): Promise<Figure> {
    const before = await busyMs();
    let after = before;
    for (let time = 0; time < TIMES; time++) after = await act(time).then(busyMs);
    return { name: `runs table of 10,000: ${what}`, value: (after - before) / TIMES, unit: "ms", target: { atMost } };
  }

  const changeRun = database.prepare("UPDATE runs SET deck_name = ? WHERE id = 'row10000'");
  const changed = await cost("show a changed run", 50, (time) => {
    changeRun.run(`Changed ${time}`);
    return page.waitForFunction((name) => document.body.textContent.includes(name), `Changed ${time}`, { polling: 50 });
  });
  const scrolled = await cost("scroll three rows", 16, () =>
    page.evaluate("document.querySelector('[role=grid]').scrollBy(0, 108)"),
  );
  const sorted = await cost("sort by deck", 100, () =>
    page.evaluate("document.querySelector('[aria-label=Deck] button').click()"),
  );
  await page.getByRole("searchbox").focus();
  const filtered = await cost("filter, each key", 100, (time) => page.keyboard.press(time % 2 ? "Backspace" : "7"));
  database.close();
  return [changed, scrolled, sorted, filtered];
}

export const measurements: Measurement[] = [{ name: "runs table", measure: () => inBrowser(measureTable) }];
