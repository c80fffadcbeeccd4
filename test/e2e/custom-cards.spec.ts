import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { jsonLines, record } from "../service/cards/bulk-data.ts";
import { readPdf } from "../service/proxies/read-pdf.ts";
import { expect, test } from "./fixture.ts";

const NAME = "Ember & 'Sons' 稲妻";

test("a custom card is written, saved as a PNG, played in a deck, renamed, printed and deleted", async ({
  app,
  page,
  scryfall,
}) => {
  test.slow();
  const pool = join(app.home, "cards.jsonl");
  writeFileSync(
    pool,
    jsonLines([record("Painted Elf", { image_uris: { display: `${scryfall.url}/pictures/1.webp` } })]),
  );
  expect(app.cli("sync", "--from", pool).status).toBe(0);
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const choose = async (menu: string, item: string) => {
    await button(menu).click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  const downloaded = async (start: () => Promise<void>) => {
    const [download] = await Promise.all([page.waitForEvent("download"), start()]);
    return readFileSync(await download.path());
  };
  const status = page.getByRole("status", { name: "Rules engine" });

  await app.open("/workshop/cards");
  await page.getByRole("link", { name: "New card" }).click();
  await field("Name").fill("painted elf");
  await field("Mana cost").fill("1r");
  await field("Type line").fill("creature - goblin");
  await field("Power").fill("2");
  await field("Toughness").fill("1");
  await expect(page.getByRole("alert")).toContainText("is the name of a real card, Painted Elf");
  await field("Name").fill("Ember Imp");
  await field("Rules text").fill("Haste\n~ gurgles.");
  await expect(status).toContainText("Unsupported");
  await expect(page.getByRole("row", { name: /gurgles/ })).toContainText("The grammar cannot read");

  await page.getByRole("radio", { name: "File" }).click();
  const file = field("The card's file");
  await expect(file).toHaveValue(/text = """\nHaste\n~ gurgles."""\npower = 2\ntoughness = 1\n/);
  await file.fill(`# Mine.\n${(await file.inputValue()).replace("~ gurgles.", "When ~ dies, draw a card.")}`);
  await expect(status).toContainText("Exact");
  await page.getByRole("radio", { name: "Form" }).click();
  await expect(field("Rules text")).toHaveValue("Haste\nWhen ~ dies, draw a card.");
  await button("Save card").click();
  await expect(page).toHaveURL(/cards\/ember-imp$/);

  const { width, height, data } = PNG.sync.read(await downloaded(() => choose("Card actions", "Save as PNG")));
  expect([width, height, data.toString("hex", 0, 4)]).toEqual([1488, 2078, "f2a585ff"]);

  const list = join(app.home, "decks/red-burn/deck.deck.toml");
  writeFileSync(list, 'name = "Imps"\ncards = [{ name = "Ember Imp", qty = 4 }, { name = "Painted Elf", qty = 6 }]');
  await field("Name").fill(NAME);
  await button("Save card").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText("Imps × 4");
  await button("Rename").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  expect(readFileSync(join(app.home, "decks/_cards/ember-imp.card.toml"), "utf8")).toMatch(/^# Mine./);

  await page.getByRole("complementary", { name: "Preview" }).getByRole("link", { name: "Imps" }).click();
  await choose("Deck actions", "Print proxies");
  await page.getByRole("radio", { name: "A4" }).click();
  await expect(page.getByRole("dialog")).toContainText("10 cards on 2 pages");
  const pdf = await downloaded(async () => {
    await button("Save PDF").click();
    await expect(page.getByText("The PDF has 10 cards, 6 with a picture.")).toBeVisible({ timeout: 60_000 });
  });
  const { cards } = await readPdf(pdf);
  // The font lacks the imp's last letters, so the page paints it.
  expect(cards.map(({ size, isPicture }) => [...size, isPicture])).toEqual(Array(10).fill([63, 88, true]));

  await app.open("/workshop/cards");
  await page.getByRole("link", { name: NAME }).click();
  await choose("Card actions", "Delete");
  await expect(page.getByRole("dialog")).toContainText("It is in 1 deck");
  await button("Delete").click();
  await expect(page.getByRole("heading", { name: "No custom cards yet" })).toBeVisible();
  await page
    .getByRole("alertdialog", { name: /^Deleted/ })
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(page.getByRole("link", { name: NAME })).toContainText("Exact");
});
