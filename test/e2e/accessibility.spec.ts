import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture.ts";
import { Tour } from "./tour.ts";

const SAMPLES = join(import.meta.dirname, "../../decks");

test("axe-core finds nothing serious on any screen, light or dark", async ({ app, page }) => {
  test.setTimeout(900_000);
  const tour = new Tour(app);
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  /** Runs a command, and gives the id of its run. */
  const run = (...words: string[]) => {
    expect(app.cli(...words).stdout).toMatch(/^\{/);
    return JSON.parse(app.cli("runs", "list").stdout).runs[0].id;
  };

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

  const [list, plan] = ["deck.deck.toml", "played-out.criteria.toml"].map((file) =>
    join(SAMPLES, "izzet-cantrips", file),
  );
  const [onPlay, onDraw] = [[], ["--draw"]].map((seat) =>
    run("test", list, plan, "--simulate", "--trials", "500", ...seat),
  );
  await tour.visitTabs(`/runs/${onPlay}`, "≈");
  await tour.visit(`/runs/compare/${onPlay}/${onDraw}`, "pts");
  await tour.visit(`/runs/${run("curve", list, "--games", "20")}`, "Counterspell");
  const burn = ["deck.deck.toml", "race.properties.toml"].map((file) => join(SAMPLES, "red-burn", file));
  const search = run("search", ...burn, "--games", "3", "--max-states", "3000");
  await tour.visitTabs(`/runs/${search}`, "Hindsight");
  await tour.visit(`/runs/${search}/games/1`, "Opening hand");
  await tour.visit("/runs", "Izzet Cantrips");

  await app.open("/batches");
  await button("New batch").click();
  await page.getByRole("dialog").getByText("plan of Izzet Cantrips").click();
  await tour.check("On the draw");
  await button("Run batch").click();
  await tour.check("Done");

  await tour.visit("/cards", "Birds of Paradise");
  await tour.visit("/cards/Lightning%20Bolt", "Write an override");
  await tour.visit("/capabilities", "Keywords");
  writeFileSync(join(app.home, "mine.csv"), "Count,Name\n4,Lightning Bolt\n2,Sol Ring\n");
  expect(app.cli("collection", "import", join(app.home, "mine.csv")).status).toBe(0);
  await tour.visit("/collection", "Sol Ring");
  await tour.visit("/scan", "Start the camera");
  await tour.visit("/settings", "Data folder");

  expect(tour.violations).toEqual([]);
});
