import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, record } from "../service/cards/bulk-data.ts";
import { expect, test } from "./fixture.ts";

const ELF = "100% Elf? // Or #Not";
const face = (name, oracle_text) => ({ name, oracle_text, mana_cost: "{G}", type_line: "Instant" });
const CARDS = [
  record("Bog", { type_line: "Land", mana_cost: "", oracle_text: "This land gurgles.", keywords: ["Gurgle"] }),
  record("Juggler", { power: "1", toughness: "1", oracle_text: "Flying\n{T}: Juggle.", keywords: ["Flying"] }),
  record(ELF, {
    layout: "split",
    card_faces: [
      face("100% Elf?", "Untap target creature. It gains haste until end of turn."),
      face("Or #Not", "Draw a card."),
    ],
  }),
];

test.beforeEach(({ app }) => {
  const file = join(app.home, "cards.jsonl");
  writeFileSync(file, jsonLines(CARDS));
  expect(app.cli("sync", "--from", file).status).toBe(0);
});

test("badges each card, and reads its script back on its page", async ({ app, page }) => {
  await app.open("/cards");
  const rows = page.getByRole("grid", { name: "Matching cards" }).getByRole("row");
  await expect(rows).toHaveText([/Rules engine/, /Elf.*Exact/, /Bog.*Unsupported/, /Juggler.*Approximated/]);
  await page.getByRole("link", { name: "Exact in the rules engine" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(ELF);
  await expect(page.getByRole("list", { name: "Pronouns" })).toHaveText("it = target creature");
});

test("an override, checked as it is typed, mends a deck's land until it is removed", async ({ app, page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const share = page.getByRole("region", { name: "Rules engine coverage" });
  await app.open("/decks");
  await expect(page.getByRole("list", { name: "Decks" })).toBeVisible();
  writeFileSync(
    join(app.home, "decks/izzet-cantrips/deck.deck.toml"),
    'cards = [{ name = "Bog", qty = 3 }, { name = "Juggler" }]',
  );
  await app.open("/decks/izzet-cantrips");
  await expect(share).toContainText("0% played exactly");
  await expect(share).toContainText("cannot play 3 lands");
  await share.getByRole("link", { name: "See the cards" }).click();
  const gaps = page.getByRole("table", { name: "Not played exactly" });
  await expect(gaps.getByRole("row")).toHaveText([/Card/, /Bog.*This land gurgles/, /Juggler.*Juggle\./]);
  await gaps.getByRole("link", { name: "Bog" }).click();

  await button("Write an override").click();
  const [text, script] = [
    page.getByRole("textbox", { name: "Rules text" }),
    page.getByRole("table", { name: "Script" }),
  ];
  await text.fill("~ <b>burps</b>.");
  await expect(script).toContainText(/<b>burps<\/b>.*cannot read/);
  await text.fill("x".repeat(2001));
  await expect(page.getByRole("alert")).toContainText("at most 2,000 characters");
  await text.fill("~ enters tapped.");
  await expect(script).toContainText("Bog enters tapped.");
  await expect(page.getByRole("status", { name: "Result" })).toContainText("Exact");
  await button("Save override").click();
  await expect(page.getByRole("region", { name: "In the rules engine" })).toContainText("your claim");

  await page.goBack();
  await expect(share).toContainText("75% played exactly");
  await expect(share).not.toContainText("cannot play");
  await page.goForward();
  await button("Remove override").click();
  await expect(script).toContainText("This land gurgles.");
  await button("Undo").click();
  await expect(script).toContainText("Bog enters tapped.");
});

test("shows where a broken overrides file is wrong, and leaves it alone", async ({ app, page }) => {
  const [file, broken] = [join(app.home, "overrides.toml"), "[[override]]\ncard = Bog\n"];
  writeFileSync(file, broken);
  await app.open("/cards/Bog");
  await expect(page.getByRole("alert")).toContainText("overrides.toml, line 2");
  expect(readFileSync(file, "utf8")).toBe(broken);
  writeFileSync(file, "");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("table", { name: "Script" })).toContainText("This land gurgles.");
});

test("lists what is and is not implemented, and leads to the cards", async ({ app, page }) => {
  await app.open("/capabilities");
  await expect(page.getByRole("row", { name: /^flying/i })).toHaveText(/Implemented.*1$/);
  await page.getByRole("searchbox", { name: "Search capabilities" }).fill("gurg");
  await expect(page.getByRole("row")).toHaveText([/Name/, /Gurgle.*Not implemented/]);
  await page.getByRole("link", { name: "1", exact: true }).click();
  await expect(page.getByRole("grid", { name: "Matching cards" }).getByRole("row")).toHaveText([/Name/, /Bog/]);
});
