import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixture.ts";
import { DECK, OddsTab } from "./odds-tab.ts";

const RING = `[[criterion]]
name = "Sol Ring early"
require = [{ turn = 1, query = '!"Sol Ring"', min = 1 }]
`;

const runsOf = (app) => JSON.parse(app.cli("runs", "list").stdout).runs;

test("a question is added by clicking cards, and answered in both seats", async ({ app, page }) => {
  const tab = await OddsTab.open(app, "", "Answers");
  await tab.press("Ask the first question");
  await tab.press("Sol Ring");
  await tab.press("Mind Stone");
  await tab.enter("By turn", "2");
  await tab.press("Add");

  // Two cards in 99, and eight or nine seen: 1 - (91 × 90) / (99 × 98), and 1 - (90 × 89) / (99 × 98).
  const answer = page.getByRole("listitem").filter({ hasText: "Sol Ring or Mind Stone: at least 1 in hand by turn 2" });
  await expect(answer).toContainText(/15\.6%\s*exact/);
  await tab.show("On the draw");
  await expect(answer).toContainText(/17\.4%\s*exact/);

  await tab.press("Run settings");
  await tab.choose("Method", "Simulate");
  await tab.enter("Games to deal", "5000");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Sampled from 5,000 games")).toBeVisible();
  await expect(answer).toContainText("≈");
});

test("the editor completes, marks errors, lists matches and saves what is invalid", async ({ app, page }) => {
  const tab = await OddsTab.open(app, "", "TOML");
  const complete = async (typed, option) => {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: option }).first().click();
  };
  await tab.editor.click();
  await complete("[ex", "[[expect]]");
  await page.keyboard.type('name = "lore"\nturn = 0\n');
  await complete("que", "query");
  await complete("nature", "Nature's Lore");
  const valid = `[[expect]]\nname = "lore"\nturn = 0\nquery = '''!"Nature's Lore"'''`;
  await expect.poll(() => tab.text).toBe(valid);
  const matches = page.getByRole("region", { name: "What the queries match" });
  await expect(matches).toContainText("1 card");
  await expect(tab.answers).toContainText("0.07");

  await page.keyboard.type(" t:land");
  await expect(matches).toContainText("No cards");
  await expect(tab.answers).toContainText("warning");

  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("\nzoen = 1");
  await expect(page.getByRole("region", { name: "1 thing to fix" })).toContainText("Did you mean zone?");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("zoen = 1");
  await tab.show("Forms");
  await expect(page.getByText("The forms cannot show this file")).toBeVisible();

  await app.restart();
  await expect(page.getByRole("alert")).toContainText("mine.criteria.toml, line 5");
  await tab.show("TOML");
  await expect(tab.editor).toContainText("zoen = 1");
});

test("coming back reuses the run, and a series of edits leaves only its last", async ({ app, page }) => {
  const tab = await OddsTab.open(app, RING, "Forms");
  await expect(tab.answers).toContainText("7.1%");
  await page.getByRole("tab", { name: "List" }).click();
  await page.getByRole("tab", { name: "Odds" }).click();
  await expect(tab.answers).toContainText("7.1%");
  expect(runsOf(app)).toHaveLength(1);

  await page.getByRole("button", { name: "Sol Ring early" }).click();
  for (const [turn, answer] of Object.entries({ 2: "8.1%", 3: "9.1%", 4: "10.1%" })) {
    await tab.enter("By turn", turn);
    await expect(tab.answers).toContainText(answer);
  }
  await expect.poll(() => runsOf(app)).toHaveLength(2);
});

test("a change made in another program is picked up, and can be undone", async ({ app, page }) => {
  const tab = await OddsTab.open(app, RING, "TOML");
  await expect(tab.editor).toContainText("Sol Ring early");
  writeFileSync(tab.path, RING.replace("early", "at once"));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(tab.editor).toContainText("Sol Ring at once");
  await tab.press("Undo");
  await expect.poll(() => tab.text).toBe(RING);
});

test("question files are added, renamed, deleted and brought back", async ({ app, page }) => {
  const tab = await OddsTab.open(app, RING, "Answers");
  const act = async (action) => {
    await tab.press("File actions");
    await page.getByRole("menuitem", { name: action }).click();
  };
  await act("Delete");
  await expect.poll(() => existsSync(tab.path)).toBe(false);
  await tab.press("Undo");
  await expect(page.getByText("Sol Ring early")).toBeVisible();

  await act("New question file");
  await tab.show("Starter suite");
  await tab.enter("Name", "Mine");
  await expect(page.getByRole("alert")).toContainText("already has");
  await tab.enter("Name", "fresh");
  await expect(page.getByText("Commander on time")).toBeVisible();

  await act("Rename");
  await tab.enter("Name", "my plan");
  await expect(page.getByRole("button", { name: "Question file" })).toContainText("my plan");
  const exists = (name) => existsSync(`${app.home}/decks/${DECK}/${name}.criteria.toml`);
  expect([exists("fresh"), exists("my plan"), tab.text]).toEqual([false, true, RING]);
});
