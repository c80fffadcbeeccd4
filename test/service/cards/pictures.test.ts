import { expect, onTestFinished, test } from "vitest";
import { Pictures } from "../../../src/service/cards/pictures.ts";
import { Scryfall } from "../../../src/service/cards/scryfall.ts";
import { scratchFolder } from "../../scratch.ts";
import { PICTURE, ScryfallStandIn, tooManyRequests } from "./scryfall-stand-in.ts";

const SHOWN = `data:image/webp;base64,${PICTURE.toString("base64")}`;

async function setUp() {
  const standIn = await ScryfallStandIn.start();
  onTestFinished(() => standIn.close());
  return {
    standIn,
    url: `${standIn.url}/pictures/1`,
    pictures: new Pictures(scratchFolder(), new Scryfall(standIn.url)),
  };
}

test("a picture seen once is there offline, and another is simply absent", async () => {
  const { standIn, url, pictures } = await setUp();
  expect(await pictures.get(url)).toBe(SHOWN);
  standIn.close();
  expect([await pictures.get(url), await pictures.get(`${url}2`)]).toEqual([SHOWN, null]);
});

test.each([
  ["a page", "<html>"],
  ["too large", Buffer.concat([PICTURE, Buffer.alloc(2_000_000)])],
])("a reply that is %s is not kept", async (_, body) => {
  const { standIn, url, pictures } = await setUp();
  standIn.answer("pictures", (response) => response.end(body));
  expect([await pictures.get(url), await pictures.get(url)]).toEqual([null, SHOWN]);
});

test("nothing more is asked for after a 429", async () => {
  const { standIn, url, pictures } = await setUp();
  standIn.answer("pictures", tooManyRequests());
  expect([await pictures.get(url), await pictures.get(url)]).toEqual([null, null]);
  expect(standIn.requests).toHaveLength(1);
});

test("an address on another host is never fetched", async () => {
  const [mine, other] = [await setUp(), await setUp()];
  expect(await mine.pictures.get(other.url)).toBeNull();
  expect(other.standIn.requests).toEqual([]);
});
