import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOY_RECORDS } from "../core/limited/toy-set.ts";
import { syncFiles } from "../service/cards/bulk-data.ts";
import { expect, test } from "./fixture.ts";
import { Tour } from "./tour.ts";

const SAMPLES = join(import.meta.dirname, "../../decks");

test("axe-core finds nothing serious on any screen, light or dark", async ({ app, page }) => {
  test.setTimeout(900_000);
  const tour = new Tour(app);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  /** Runs a command, and gives the id of its run. */
  const run = (...words: string[]) => {
    expect(app.cli(...words).stdout).toMatch(/^\{/);
    return JSON.parse(app.cli("runs", "list").stdout).runs[0].id;
  };

  await test.step("decks", async () => {
    await tour.visit("/decks", "Simic Landfall");
    await page.keyboard.press("ControlOrMeta+K");
    await tour.check("Keyboard shortcuts");
    await page.keyboard.press("Escape");
    await app.open("/decks/new");
    await page.getByRole("textbox", { name: "Deck list" }).fill("20 Mountain\n4 Lightning Bolt\n4 Goblin Giude");
    await tour.check("Goblin Guide");

    const deck = "/decks/red-burn";
    await tour.visit(`${deck}/odds`, /targets met/);
    await radio("Forms").click();
    await tour.check("Priorities");
    await radio("TOML").click();
    await tour.check("[[criterion]]");
    await tour.visit(deck, "Mana curve");
    await tour.visit(`${deck}/list`, "Lightning Bolt");
    await button("Edit cards").click();
    await tour.check("Goblin Guide");
    await tour.visit(`${deck}/what-if`, "exact");
    await button("One more Mountain").click();
    await tour.check("61 cards, was 60");
    await tour.visit(`${deck}/search`, "played exactly");
    await tour.visit(`${deck}/curve`, "No games on the play yet");
    await tour.visit(`${deck}/coverage`, "exact");
    await tour.visit(`${deck}/history`, "Fireblast");
  });

  await test.step("runs and batches", async () => {
    const [list, plan] = ["deck.deck.toml", "played-out.criteria.toml"].map((file) =>
      join(SAMPLES, "izzet-cantrips", file),
    );
    const [onPlay, onDraw] = [[], ["--draw"]].map((seat) =>
      run("test", list, plan, "--simulate", "--trials", "500", ...seat),
    );
    await app.open(`/runs/${onPlay}`);
    await tour.checkTabs("≈");
    await tour.visit(`/runs/compare/${onPlay}/${onDraw}`, "pts");
    await tour.visit(`/runs/${run("curve", list, "--games", "20")}`, "Counterspell");
    const burn = ["deck.deck.toml", "race.properties.toml"].map((file) => join(SAMPLES, "red-burn", file));
    const search = run("search", ...burn, "--games", "3", "--max-states", "3000");
    await app.open(`/runs/${search}`);
    await tour.checkTabs("Hindsight");
    await tour.visit(`/runs/${search}/games/1`, "Opening hand");
    await tour.visit("/runs", "Izzet Cantrips");

    await app.open("/batches");
    await button("New batch").click();
    await page.getByRole("dialog").getByText("plan of Izzet Cantrips").click();
    await tour.check("On the draw");
    await button("Run batch").click();
    await tour.check("Done");
  });

  await test.step("cards and settings", async () => {
    await tour.visit("/cards", "Birds of Paradise");
    await tour.visit("/cards/Lightning%20Bolt", "Write an override");
    await tour.visit("/capabilities", "Keywords");
    writeFileSync(join(app.home, "mine.csv"), "Count,Name\n4,Lightning Bolt\n2,Sol Ring\n");
    expect(app.cli("collection", "import", join(app.home, "mine.csv")).status).toBe(0);
    await tour.visit("/collection", "Sol Ring");
    await tour.visit("/scan", "Start the camera");
    await tour.visit("/settings", "Data folder");
  });

  await test.step("the Workshop", async () => {
    await app.open("/workshop/cards");
    await page.getByRole("link", { name: "New card" }).click();
    const card = {
      Name: "Ember Imp",
      "Mana cost": "1r",
      "Type line": "Instant",
      "Rules text": "Draw a card.\n~ gurgles.",
    };
    for (const [name, text] of Object.entries(card)) await field(name).fill(text);
    await tour.check("The grammar cannot read");
    await button("Save card").click();
    await expect(page).toHaveURL(/ember-imp$/);
    await tour.visit("/workshop/cards", "Ember Imp");

    await tour.visit("/workshop", "Market Town");
    await button("Open a copy of Market Town").click();
    await tour.check("Ready to play");
    for (const step of (await page.getByRole("navigation", { name: "Steps" }).getByRole("link").all()).slice(1)) {
      await step.click();
      await expect(step).toHaveAttribute("aria-current", "step");
      if (!page.url().endsWith("playtest")) await tour.check("Ready to play");
    }
    await app.open("/workshop/games/market-town/playtest");
    await field("Games").fill("10");
    await page.keyboard.press("Tab");
    await button("Simulate").click();
    await tour.check("Balance by seat");
    await page.getByRole("link", { name: "Replay game 2", exact: true }).click();
    await tour.check("8× County");
  });

  await test.step("Limited", async () => {
    await syncFiles(app.home, { cards: TOY_RECORDS });
    run("limited", "toy", "--pods", "1", "--games", "16");
    await app.open("/limited");
    await page.reload();
    await tour.check("Toy Box");
    await page.getByRole("row", { name: "Toy Box" }).click();
    await tour.checkTabs("Every rate is simulated.");
    await page.getByRole("tab", { name: "Games", exact: true }).click();
    await page.getByRole("grid", { name: "Games" }).getByRole("row", { name: "won" }).first().click();
    await tour.check("in library");
  });

  expect(tour.violations).toEqual([]);
  expect(tour.unvisited()).toEqual([]);
});
