import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { DeckStore } from "../../src/service/decks/deck-store.ts";
import { burn, burning } from "../cli/search-files.ts";
import { type App, expect, test } from "./fixture.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The Search tab of a small burn deck. */
async function openTab(app: App, properties?: string) {
  const store = new DeckStore(join(app.home, "decks"), join(import.meta.dirname, "../../decks"));
  const id = store.create("Burn", burn(30));
  const file = join(app.home, "decks", id, "goals.properties.toml");
  if (properties) writeFileSync(file, properties);
  await app.open(`/decks/${id}/search`);
  return { file, rewriteList: (text: string) => store.writeList(id, text) };
}

async function setGames({ page }: App, games: number) {
  await page.getByRole("button", { name: "Search settings" }).click();
  await page.getByRole("textbox", { name: "Games" }).fill(`${games}`);
  await page.getByRole("textbox", { name: "Games" }).press("Enter");
  await page.keyboard.press("Escape");
}

test("builds a property in the form, searches it, and walks a game's winning line", async ({ app, page }) => {
  const { file } = await openTab(app);
  await page.getByRole("button", { name: "New property file" }).click();
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByRole("textbox", { name: "Turn" }).fill("2");
  await page.getByRole("textbox", { name: "Turn" }).press("Enter");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Lethal by turn 2");
  await page.getByRole("button", { name: "What counts" }).click();
  await page.getByRole("option", { name: "Opponent's life" }).click();
  await page.getByRole("textbox", { name: "At most" }).fill("14");
  await page.getByRole("textbox", { name: "At most" }).press("Enter");
  await expect
    .poll(() => parse(readFileSync(file, "utf8")))
    .toMatchObject({
      property: [
        {
          name: "Opponent's life at most 14 by turn 2",
          by: { turn: 2 },
          require: [{ stat: "opponent_life", max: 14 }],
        },
      ],
    });
  await expect(page.getByText("100% of the main deck is played exactly")).toBeVisible();

  await setGames(app, 8);
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await expect(page.getByRole("region", { name: "Fair rate" })).toContainText("95% interval");
  await page.getByRole("button", { name: "Verdict" }).click();
  await page.getByRole("row").filter({ hasText: "A line wins" }).first().click();

  const [move, choices, opponent] = ["Selected choice", "Choices", "Opponent"].map((name) =>
    page.getByRole("region", { name, exact: true }),
  );
  await expect(move.getByRole("heading")).toHaveText("Opening hand");
  await expect(choices).toContainText("Still wins");
  const steps = await page
    .getByRole("list", { name: "The line, turn by turn" })
    .getByRole("button")
    .evaluateAll((ticks) => ticks.map(({ title }) => title));
  expect(steps.filter((step) => step.includes("Cast Lightning Bolt"))).toHaveLength(2);
  for (const step of steps.slice(1)) {
    await page.keyboard.press("ArrowRight");
    await expect(move.getByRole("heading")).toHaveText(step);
  }
  await expect(move).toContainText("The property is met.");
  await expect(opponent).toContainText("14−3");

  // The line is straight, so the choice before the last is one column to the left of the middle.
  await page.getByRole("button", { name: "Back to the selection" }).click();
  const canvas = page.getByLabel("Tree of play");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 - 165, y: height / 2 + 14 } });
  await expect(move.getByRole("heading")).toHaveText(steps.at(-2));
  await page.keyboard.press("End");
  await expect(move).toContainText("The property is met.");

  await page.getByRole("button", { name: "Copy the line" }).click();
  await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toMatch(/Turn 2[\s\S]*Lightning Bolt/);
  await page.getByRole("button", { name: "Play the line" }).click();
  await expect(opponent).toContainText("20");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();

  // By hand, missing the first land drop loses.
  await page.keyboard.press("Home");
  await choices.getByRole("button", { name: /^End the turn/ }).click();
  await expect(choices.getByRole("button", { name: /^Play Mountain/ })).toContainText("Cannot win");
  await expect(move).toContainText("Pruned.");
});

test("stops and resumes a search, weighs an opener, and compares two lists", async ({ app, page }) => {
  const { rewriteList } = await openTab(app, burning());
  // Far more than can end before it is stopped.
  await setGames(app, 100_000);
  const search = page.getByRole("button", { name: "Search", exact: true });
  await search.click();
  const unitsDone = () => JSON.parse(app.cli("runs", "list").stdout).runs[0].units_done;
  const progress = page.getByRole("progressbar");
  await expect(progress).toContainText(/[1-9][\d,]* of/);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("heading", { name: "This run was stopped" })).toBeVisible();
  const stoppedAt = unitsDone();
  await page.getByRole("button", { name: "Resume" }).click();
  await expect.poll(unitsDone).toBeGreaterThan(stoppedAt);
  await page.getByRole("button", { name: "Stop" }).click();

  await setGames(app, 20);
  await search.click();
  await expect(page.getByRole("region", { name: "Hindsight rate" })).toContainText("95% interval");
  await page.getByRole("button", { name: "Should I keep this hand?" }).click();
  await page.getByRole("textbox", { name: "Opener" }).fill("7 Counterspell");
  await page.getByRole("button", { name: "Weigh it" }).click();
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Mulligan", exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Close" }).click();

  rewriteList(burn(2));
  await page.getByRole("tab", { name: "Overview" }).click();
  await page.getByRole("tab", { name: "Search" }).click();
  await expect(page.getByText("This search is from before a change to the deck")).toBeVisible();
  await search.click();
  await expect(page.getByText("This search is from before")).toBeHidden();
  await page.getByRole("button", { name: "Compare…" }).click();
  await page.getByRole("button", { name: "With" }).click();
  await page.getByRole("option", { name: /^Run:/ }).last().click();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.getByText("20 pairs of games, each pair dealt from one seed")).toBeVisible();
  await expect(page.getByRole("row", { name: "6 damage by turn 2" })).toContainText(/−\d+\.\d pts −[\d.]+ to −/);
});
