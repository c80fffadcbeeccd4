import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { elves, jsonLines, record } from "../service/cards/bulk-data.ts";
import { tooManyRequests } from "../service/cards/scryfall-stand-in.ts";
import { expect, test } from "./fixture.ts";

const partsOf = (page) => ({
  search: page.getByRole("searchbox", { name: "Search cards" }),
  results: page.getByRole("grid", { name: "Matching cards" }),
  detail: page.getByRole("region", { name: "Card", exact: true }),
  button: (name) => page.getByRole("button", { name, exact: true }),
});

test("searches the starter cards offline, by query, keyboard, tag and example", async ({ app, page, scryfall }) => {
  const { search, results, detail, button } = partsOf(page);
  await app.open("/cards");
  await search.fill("t:artifact produces:c");
  await expect(results.getByRole("row")).toHaveText([/Name/, /Mind Stone/, /Sol Ring/, /Talisman of Curiosity/]);
  await results.press("ArrowDown");
  await expect(detail.getByRole("heading")).toHaveText("Sol Ring");
  await expect(detail.getByRole("article").getByRole("img", { name: "{C}" })).toHaveCount(2);
  await expect(detail).toContainText("Legacy: banned");

  await button("mana-rock").click();
  await expect(search).toHaveValue("otag:mana-rock");
  await expect(results).toContainText("Arcane Signet");

  await search.fill("tpye:land");
  await expect(search).toHaveAccessibleDescription(/Did you mean type\?/);
  await search.fill("t:land t:instant");
  await expect(page.getByText("No card matches")).toBeVisible();

  await button("Syntax").click();
  await button("banned:legacy").click();
  await expect(results.getByRole("row")).toHaveText([/Name/, /Sol Ring/]);
  expect(scryfall.requests).toEqual([]);
});

test("one button at first launch brings every card, and its pictures", async ({ app, page, scryfall }) => {
  const { search, results, detail, button } = partsOf(page);
  const pictured = record("Painted Elf", { image_uris: { display: `${scryfall.url}/pictures/1.webp` } });
  scryfall.files.oracle_cards = [...elves(2000), pictured];
  const stalled = scryfall.stall("default_cards");
  await app.open("/");
  await button("Get all cards").click();
  const resume = await stalled;
  await page.getByRole("link", { name: "Cards", exact: true }).click();
  await expect(page.getByRole("progressbar", { name: "Downloading printings" })).toBeVisible();
  resume();
  await expect(page.getByText("2,001 cards are ready.")).toBeVisible();
  await expect(button("Get all cards")).toBeHidden();

  await expect(results).toContainText("Elf 1000");
  await results.press("End");
  await expect(results).toContainText("Elf 2999");
  expect(await results.getByRole("row").count()).toBeLessThan(60);
  await search.fill("painted");
  await expect(detail.getByRole("img", { name: "Painted Elf" })).toHaveJSProperty("naturalWidth", 1);

  await button("Update from Scryfall").click();
  await expect(page.getByText("The cards are up to date.")).toBeVisible();
});

test("a sync that is cancelled or fails changes nothing, and can be tried again", async ({ app, page, scryfall }) => {
  const { results, button } = partsOf(page);
  const stalled = scryfall.stall("default_cards");
  await app.open("/cards");
  await button("Download all cards").click();
  await stalled;
  await button("Cancel").click();

  scryfall.answer("oracle_cards", (response) => response.writeHead(503).end());
  await button("Download all cards").click();
  await expect(page.getByRole("alert").filter({ hasText: "HTTP 503" })).toBeVisible();
  await expect(results).toContainText("Ancient Tomb");

  scryfall.answer("oracle_cards", (response, body) => response.end(body.subarray(0, body.length >> 1)));
  await button("Try again").click();
  await expect(page.getByRole("alert").filter({ hasText: /cut short|truncated|incomplete/ })).toBeVisible();
  scryfall.answer("bulk-data", tooManyRequests(0), tooManyRequests(0), tooManyRequests(0));
  await button("Try again").click();
  await expect(page.getByRole("alert").filter({ hasText: "HTTP 429" })).toBeVisible();
  await expect(results).toContainText("Ancient Tomb");

  await button("Try again").click();
  await expect(results).toContainText("Elf 1000");
});

test("a killed sync leaves the old cards, and two at once take turns", async ({ app, page }) => {
  const { results, button } = partsOf(page);
  const bulk = join(app.home, "bulk.jsonl");
  writeFileSync(bulk, jsonLines([record("Old Elf")]));
  expect(app.cli("sync", "--from", bulk).status).toBe(0);
  const stalled = app.scryfall.stall("default_cards");
  await app.open("/cards");
  await button("Update from Scryfall").click();
  await stalled;
  await app.restart();
  await expect(results.getByRole("row")).toHaveText([/Name/, /Old Elf/]);

  const stalledAgain = app.scryfall.stall("default_cards");
  await button("Update from Scryfall").click();
  const resume = await stalledAgain;
  writeFileSync(bulk, jsonLines([record("Last Elf")]));
  const second = app.spawn("sync", "--from", bulk, "--force");
  const exited = once(second, "exit");
  await once(second.stderr, "data");
  await expect(results).toContainText("Old Elf");
  resume();
  expect(await exited).toEqual([0, null]);
  await expect(results.getByRole("row")).toHaveText([/Name/, /Last Elf/]);
});

test("rebuilds a damaged index, and follows a sync made by a command", async ({ app, page }) => {
  const { results } = partsOf(page);
  writeFileSync(join(app.home, "cards.sqlite"), "not a database ".repeat(99));
  await app.open("/cards");
  await expect(results).toContainText("Elf 1000");

  const bulk = join(app.home, "bulk.jsonl");
  writeFileSync(bulk, jsonLines([record("<b>Bold</b> Elf")]));
  expect(app.cli("sync", "--from", bulk, "--force").status).toBe(0);
  await expect(results).toContainText("<b>Bold</b> Elf");
});

test("a card's name in a deck shows the card on hover", async ({ app, page }) => {
  await app.open("/decks");
  await page.getByText("Simic Landfall").click();
  await page.getByRole("tab", { name: "List" }).click();
  await page.getByText("Sol Ring", { exact: true }).hover();
  await expect(page.getByRole("tooltip").getByRole("article", { name: "Sol Ring" })).toContainText("Artifact");
});
