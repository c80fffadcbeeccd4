import { expect, it, onTestFinished } from "vitest";
import { printProxies } from "../../../src/core/proxies/pdf.ts";
import { proxiesOf } from "../../../src/core/proxies/side.ts";
import { Pictures } from "../../../src/service/cards/pictures.ts";
import { Scryfall } from "../../../src/service/cards/scryfall.ts";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";
import { nodePress } from "../../../src/service/proxies/press.ts";
import { picturesFor } from "../../../src/service/proxies/print-pictures.ts";
import { scratchFolder } from "../../scratch.ts";
import { PICTURE, ScryfallStandIn } from "../cards/scryfall-stand-in.ts";
import { readPdf } from "./read-pdf.ts";

async function open() {
  const scryfall = await ScryfallStandIn.start();
  onTestFinished(() => scryfall.close());
  const store = new Pictures(scratchFolder(), new Scryfall(scryfall.url));
  const index = {
    entryNamed: (name: string) => ({ pictures: [`${scryfall.url}/pictures/${encodeURIComponent(name)}.webp`] }),
  };
  const counts = async (names: string[], options: object = { patienceMs: 50_000 }) =>
    (await Array.fromAsync(picturesFor(names, index, store, options))).map(({ length }) => length);
  return { scryfall, store, index, counts };
}

const NAMES = Array.from({ length: 40 }, (_, at) => `card${at}`);
const ONLY_THE_LAST = [...Array(39).fill(0), 1];

it("waits once for a network that does not answer, and still reads the cache", async () => {
  const { scryfall, counts } = await open();
  await counts(["card39"]);
  scryfall.answer("/pictures/", ...NAMES.map(() => () => {}));
  expect(await counts(NAMES, { patienceMs: 50 })).toEqual(ONLY_THE_LAST);
  expect(scryfall.requests.length).toBeLessThanOrEqual(5);
});

it("stops asking a server that keeps failing, and asks nothing when told it is offline", async () => {
  const { scryfall, counts } = await open();
  await counts(["card39"]);
  expect(await counts(NAMES, { offline: true })).toEqual(ONLY_THE_LAST);
  expect(scryfall.requests).toHaveLength(1);
  scryfall.answer("/pictures/", ...NAMES.map(() => (response) => response.writeHead(500).end()));
  expect(await counts(NAMES)).toEqual(ONLY_THE_LAST);
  expect(scryfall.requests).toHaveLength(9);
});

it("prints a WebP picture, and a text card for one that is damaged", async () => {
  const { scryfall, store, index } = await open();
  const proxies = proxiesOf(
    starterCards()
      .slice(0, 2)
      .map((card) => ({ card, qty: 2 })),
  );
  scryfall.answer(encodeURIComponent(proxies[0].name), (response) => response.end(PICTURE.subarray(0, 16)));
  const pictures = picturesFor(
    proxies.map(({ name }) => name),
    index,
    store,
    { patienceMs: 50_000 },
  );
  const printed = await printProxies({ title: "Two", proxies, paper: "a4" }, nodePress(pictures));
  expect(printed).toMatchObject({ cards: 4, pictured: 2, notes: [] });
  expect((await readPdf(printed.bytes)).cards.map(({ isPicture }) => isPicture)).toEqual([false, false, true, true]);
});
