import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { openHome } from "../../../src/service/home.ts";
import { RealStore } from "../../../src/service/limited/real-store.ts";
import { scratchFolder } from "../../scratch.ts";
import { rated, seventeenLands } from "./stand-in.ts";

async function open() {
  const site = await seventeenLands([rated("Red Ox", 0.6)]);
  vi.stubEnv("FORETELL_17LANDS_URL", site.url);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => {
    site.close();
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
  const home = openHome(scratchFolder());
  const later = (hours) => vi.setSystemTime(Date.now() + hours * 3_600_000);
  return { site, home, later, store: new RealStore(home, "toy") };
}

const IMPORTED = { cards: [{ name: "Red Ox", gih_wr: 0.4, gih_games: 700, average_pick: null }] };

it("fetches only once it is turned on, and then once a day", async () => {
  const { site, home, store, later } = await open();
  await store.refresh();
  expect(site.asked).toEqual([]);

  store.setDaily(true);
  await Promise.all([store.refresh(), store.refresh()]);
  later(23);
  await new RealStore(home, "TOY").refresh();
  expect(site.asked).toEqual(["/api/card_data?expansion=TOY&event_type=PremierDraft&time_period=ALL_TIME"]);
  expect(store.status()).toMatchObject({
    ratings: { cards: [{ gih_wr: 0.6, gih_games: 1000 }] },
    origin: { terms: "Be kind." },
  });

  store.forget();
  store.setDaily(true);
  await store.refresh();
  expect([site.asked.length, store.status().ratings]).toEqual([1, undefined]);
  later(2);
  await store.refresh();
  expect(site.asked).toHaveLength(2);
});

it.each([
  [{ status: 429 }, "17Lands answered HTTP 429."],
  [{ body: "<html>" }, "not a list of card ratings"],
  [{ body: JSON.stringify({ data: [rated("Red Ox", null, 0)] }) }, "no win rates for TOY yet"],
])("keeps what it has after the answer %j, and waits a day", async (answer, problem) => {
  const { site, store } = await open();
  Object.assign(site, answer);
  store.import(IMPORTED, "mine.csv");
  store.setDaily(true);
  await store.refresh();
  await store.refresh();
  expect(site.asked).toHaveLength(1);
  expect(store.status()).toMatchObject({
    ratings: IMPORTED,
    origin: { file: "mine.csv" },
    problem: expect.stringContaining(problem),
  });
});

it("tries again as soon as it is back online", async () => {
  const { site, store } = await open();
  const deaf = createServer((socket) => socket.destroy());
  await once(deaf.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void deaf.close());
  vi.stubEnv("FORETELL_17LANDS_URL", `http://127.0.0.1:${deaf.address().port}`);
  store.setDaily(true);
  await store.refresh();
  expect(store.status().problem).toContain("could not be reached");
  vi.stubEnv("FORETELL_17LANDS_URL", site.url);
  await store.refresh();
  expect(store.status()).toMatchObject({ ratings: { cards: [{ gih_wr: 0.6 }] }, problem: undefined });
});

it("keeps cards and pairs from separate files, and names a damaged store", async () => {
  const { store, home } = await open();
  const pairs = [{ pair: "WU", win_rate: 0.5 }];
  store.import(IMPORTED, "cards.csv");
  store.import({ pairs }, "pairs.csv");
  expect(store.status().ratings).toEqual({ ...IMPORTED, pairs });
  writeFileSync(join(home.folder, "limited/real-TOY.json"), "{");
  expect(() => store.status()).toThrow("real-TOY.json: These stored ratings cannot be read.");
  store.forget();
  expect(store.status().ratings).toBeUndefined();
});
