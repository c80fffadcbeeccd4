import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, record } from "../service/cards/bulk-data.ts";
import { expect, test } from "./fixture.ts";

const basic = (name, type) =>
  record(name, { type_line: `Basic Land — ${name}`, mana_cost: "", cmc: 0, produced_mana: [type] });
const CARDS = [
  basic("Forest", "G"),
  basic("Plains", "W"),
  record("Knight", { mana_cost: "{W}{W}", cmc: 2, type_line: "Creature — Knight", power: "2", toughness: "2" }),
  record("Idol", { mana_cost: "{0}", cmc: 0, type_line: "Artifact", oracle_text: "This artifact gurgles." }),
];

const LIST = `name = "Knights"
cards = [{ name = "Forest", qty = 24 }, { name = "Knight", qty = 16 }, { name = "Idol", qty = 20 },
  { name = "Plains", qty = 24, in = ["Sideboard"] }]

[categories]
Sideboard = { type = "sideboard" }

[plans.White]
in = { Plains = 24 }
out = { Forest = 24 }
`;

test("flags a card, overlays a plan, and plays an unread card by its sequences", async ({ app, page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const reading = (name) => page.getByRole("slider", { name, exact: true });
  const row = (name) => page.getByRole("grid", { name: "Cards on time" }).getByRole("row", { name });
  writeFileSync(join(app.home, "cards.jsonl"), jsonLines(CARDS));
  expect(app.cli("sync", "--from", join(app.home, "cards.jsonl")).status).toBe(0);
  mkdirSync(join(app.home, "decks/knights"), { recursive: true });
  writeFileSync(join(app.home, "decks/knights/deck.deck.toml"), LIST);
  await app.open("/decks/knights/curve");

  await expect(page.getByRole("table", { name: "Short of sources" })).toContainText(/Knight.*0% exact/);
  await expect(page.getByText("No games on the play yet")).toBeVisible();
  await button("Run settings").click();
  await page.getByRole("textbox", { name: "Games" }).fill("100");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await button("Compare with…").click();
  await page.getByRole("group", { name: "Sideboard plans" }).getByText("White").click();
  await page.keyboard.press("Escape");
  await button("Play games").click();

  await expect(page.getByRole("list", { name: "Lines" }).getByRole("listitem")).toHaveText([
    "Knights",
    "Knights (White)",
  ]);
  await expect(page.getByText("100 games by the default agent")).toBeVisible();
  await expect(reading("Ahead of curve")).toHaveAttribute("aria-valuetext", /Knights: ≈ 0% .*\n.*White\): ≈ 0% /);
  await expect(row(/Knight/)).toContainText(/Short of.*≈ 0%/);
  await expect(row(/Idol/)).toContainText("Blank");

  await page.getByRole("button", { name: "Cards that are not read in full" }).click();
  await button("Sequences for Idol").click();
  const dialog = page.getByRole("dialog", { name: "Sequences for Idol" });
  await dialog.getByLabel("Mana then over and over").fill("one");
  await expect(dialog.getByRole("status")).toContainText("whole number from 0 to 20");
  await expect(button("Save")).toBeDisabled();
  await dialog.getByLabel("Mana then over and over").fill("1");
  await dialog.getByLabel("Colours of its mana").fill("w");
  await button("Save").click();
  await expect(page.getByRole("table", { name: "Not read in full" })).toContainText("mana 1 each turn");
  expect(readFileSync(join(app.home, "overrides.toml"), "utf8")).toContain('colours = "W"');

  await button("Play games").click();
  await expect(row(/Idol/)).toContainText("Sequences");
  await expect(reading("Ahead of curve")).toHaveAttribute("aria-valuetext", /Knights: ≈ [89]\d/);
  await page.getByRole("link", { name: /^The run of/ }).click();
  await expect(page.getByRole("tab", { name: "Provenance" })).toBeVisible();
  await expect(row(/Idol/)).toContainText("Sequences");
});
