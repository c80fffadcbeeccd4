import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type App, expect, test } from "./fixture.ts";
import { OddsTab } from "./odds-tab.ts";
import { untilUnderWay } from "./under-way.ts";

const CRITERIA = `
[[criterion]]
name = "A Forest in the opener"
at_least = 0.9
require = [{ turn = 0, query = "t:forest", min = 1 }]

[[criterion]]
name = "<b>Elves</b> by turn 3"
at_least = 0.9
require = [{ turn = 3, query = "t:elf", min = 1 }]

[[expect]]
name = "Forests in the opener"
turn = 0
query = "t:forest"
`;

const newest = (app: App): string => JSON.parse(app.cli("runs", "list").stdout).runs[0].id;

/** Runs a 60-card deck from the command line, and returns the run's id and its report. */
function run(app: App, { forests = 20, criteria = CRITERIA, flags = [] as string[] } = {}) {
  const [deck, questions] = [join(app.home, "elves.txt"), join(app.home, "plan.toml")];
  writeFileSync(deck, `${forests} Forest\n4 Llanowar Elves\n4 Breeding Pool\n${52 - forests} Island\n`);
  writeFileSync(questions, criteria);
  const { stdout, stderr } = app.cli("test", deck, questions, ...flags);
  expect(stdout, stderr).not.toBe("");
  return { id: newest(app), report: JSON.parse(stdout) };
}

/** The chance of at least one of `copies` among `seen` of 60 cards. */
function chance(copies: number, seen: number) {
  let none = 1;
  for (let drawn = 0; drawn < seen; drawn++) none *= (60 - copies - drawn) / (60 - drawn);
  return 1 - none;
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

async function exported(page: Page, format: string) {
  await page.getByRole("button", { name: "Export" }).click({ timeout: 60_000 });
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: format }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a run's page has each verdict, with its charts and example games", async ({ app, page }) => {
  run(app);
  await app.open("/runs");
  await page.getByRole("row", { name: "1 of 2 targets missed" }).click();
  await expect(page.getByRole("listitem", { name: "A Forest in the opener" })).toContainText(
    `${percent(chance(24, 7))} exactPass`,
  );
  const elves = page.getByRole("listitem", { name: "<b>Elves</b> by turn 3" });
  await expect(elves).toContainText(`${percent(chance(4, 9))} exactFail`);

  await elves.getByRole("button", { name: "Target at least 90%" }).press("Enter");
  const byTurn = elves.getByRole("slider", { name: "Odds by turn" });
  await byTurn.press("End");
  const [, turn, shown] = (await byTurn.getAttribute("aria-valuetext"))?.match(/^Turn (\d+): (.*)$/) ?? [];
  expect(shown).toBe(percent(chance(4, 6 + Number(turn))));
  await elves.getByRole("slider", { name: "t:elf" }).press("Home");
  await expect(elves.getByText(`0 cards: ${percent(1 - chance(4, 9))}, fails`)).toBeVisible();

  await elves.getByRole("button", { name: "Example games" }).click();
  await expect(elves.getByRole("region", { name: "Games that pass" })).toContainText("Llanowar Elves");
  await expect(elves.getByRole("region", { name: "Games that fail" })).toContainText("Turn 3");
  await expect(elves.getByRole("region", { name: "Games that fail" })).not.toContainText("Llanowar Elves");

  await expect(page.getByRole("figure", { name: "Forests in the opener" })).toContainText("2.80 exact");
});

test("it drills down to the cards in a group, the queries and the provenance", async ({ app, page }) => {
  const { id, report } = run(app);
  await app.open(`/runs/${id}/enumerations`);
  await page.getByRole("button", { name: "A Forest in the opener" }).click();
  await expect(page.getByRole("button", { name: "A Forest in the opener" })).toContainText(/\d+ states?\s*Exact/);
  await page.getByRole("button", { name: "24 cards" }).click();
  await expect(page.getByText("20× Forest")).toBeVisible();
  await expect(page.getByText("4× Breeding Pool")).toBeVisible();

  await page.getByRole("tab", { name: "Queries" }).click();
  await expect(page.getByRole("row", { name: "t:elf" }).getByRole("cell")).toHaveText("4");

  await page.getByRole("tab", { name: "Provenance" }).click();
  await expect(page.getByText(report.provenance.deck_sha256)).toBeVisible();
  await expect(page.getByRole("region", { name: "Criteria file" })).toContainText('name = "<b>Elves</b> by turn 3"');
});

test("an assumption is beside the number it touches, and a warning is in view", async ({ app, page }) => {
  const criteria = `
    [[criterion]]
    name = "Green on turn 1"
    require = [{ turn = 1, can_cast = "{G}" }]
    [[criterion]]
    name = "A Goblin"
    require = [{ turn = 1, query = "t:goblin", min = 1 }]`;
  await app.open(`/runs/${run(app, { criteria }).id}`);
  await expect(page.getByRole("listitem", { name: "A Goblin" })).toContainText(/Warning:.*t:goblin/);
  await page.getByRole("button", { name: /behind Green on turn 1/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Breeding Pool");
});

test("routes and zones are exact, and a question that is too wide is sampled", async ({ app, page }) => {
  const exact = `
    [[criterion]]
    name = "An Elf or a Forest"
    any_of = [
      { require = [{ turn = 0, query = "t:elf", min = 1 }] },
      { require = [{ turn = 0, query = "t:forest", min = 1 }] },
    ]
    [[criterion]]
    name = "Every Elf still to come"
    at_most = 0.5
    require = [{ turn = 3, query = "t:elf", zone = "library", min = 4 }]`;
  await app.open(`/runs/${run(app, { criteria: exact, flags: ["--draw"] }).id}`);
  const answer = (name: string) => page.getByRole("listitem", { name });
  await expect(answer("An Elf or a Forest")).toContainText(`${percent(chance(28, 7))} exact`);
  await expect(answer("Every Elf still to come")).toContainText(`${percent(1 - chance(4, 10))} exactPass`);

  const wide = `
    [casting]
    prefer = ["-t:land"]
    [[criterion]]
    name = "A busy game"
    require = [{ turn = 8, cast = "-t:land", min = 11 }]`;
  writeFileSync(join(app.home, "wide.toml"), wide);
  const deck = join(import.meta.dirname, "../../decks/simic-landfall/deck.deck.toml");
  const { stdout, stderr } = app.cli("test", deck, join(app.home, "wide.toml"), "--trials", "2000");
  expect(stdout, stderr).not.toBe("");
  await app.open(`/runs/${newest(app)}`);
  await expect(page.getByText("Too wide to be exact, so sampled from 2,000 games")).toBeVisible();
  await expect(answer("A busy game")).toContainText(/≈ [\d.]+%\s*[\d.]+–[\d.]+%/);
  await page.getByRole("tab", { name: "Enumerations" }).click();
  await expect(page.getByRole("button", { name: "A busy game" })).toContainText("Sampled");
});

test("the optimiser's keep table has a decision for every opener", async ({ app, page }) => {
  const criteria = `[mulligan]\noptimise = { "<b>Elves</b> by turn 3" = 1 }\ndown_to = 5\n${CRITERIA}`;
  await app.open(`/runs/${run(app, { criteria }).id}`);
  await expect(page.getByText(`${percent(chance(4, 9))} keeping every seven`)).toBeVisible();
  await page.getByRole("tab", { name: "Mulligans" }).click();
  await page.getByRole("radio", { name: "Mulligans" }).click();
  // Only a hand without an Elf goes back.
  const openers = page.getByRole("grid", { name: "Keep table" }).getByRole("rowgroup").getByRole("row");
  await expect(openers).toHaveText([new RegExp(`${((1 - chance(4, 7)) * 100).toFixed(2)}%.*Mulligan`)]);
});

test("two runs are compared: the cards that changed, and each difference", async ({ app, page }) => {
  run(app);
  run(app, { forests: 10 });
  await app.open("/runs");
  for (const row of [0, 1]) await page.getByRole("checkbox", { name: "Select" }).nth(row).check();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.getByRole("region", { name: "What changed" })).toContainText(
    "Cards in10× IslandCards out10× Forest",
  );
  const points = ((chance(24, 7) - chance(14, 7)) * 100).toFixed(1);
  await expect(page.getByRole("row", { name: "A Forest in the opener" })).toContainText(`−${points} pts`);
  await expect(page.getByRole("row", { name: "Elves" })).toContainText("No change");
  await page.getByRole("link", { name: "Swap" }).click();
  await expect(page.getByRole("row", { name: "A Forest in the opener" })).toContainText(`+${points} pts`);
});

test("a run exports as JSON, CSV and a page that stands alone", async ({ app, page, context }) => {
  const { id, report } = run(app);
  await app.open(`/runs/${id}`);
  expect(JSON.parse(await exported(page, "JSON"))).toEqual(report);
  expect(await exported(page, "CSV")).toContain(
    `criterion,A Forest in the opener,,${report.criteria[0].probability},exact`,
  );

  const html = await exported(page, "HTML page");
  const alone = await context.newPage();
  await alone.setContent(html);
  await expect(alone.getByRole("heading", { name: "<b>Elves</b> by turn 3" })).toBeVisible();
  await expect(alone.getByRole("img", { name: "Odds by turn" })).toHaveCount(2);
});

test("a long run leaves the window free, and stops and resumes where it was", async ({ app, page }) => {
  const tab = await OddsTab.open(app, CRITERIA, "Answers");
  await tab.press("Run settings");
  // Far more than can finish while the test runs.
  await tab.enter("Games to deal", "200000000");
  await tab.choose("Method", "Simulate");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Runs 1 running" }).click();
  await page.getByRole("row", { name: "Running" }).getByText("Simic Landfall").click();
  await expect(page.getByRole("heading", { name: "Working out the odds" })).toBeVisible();
  const progress = page.getByRole("progressbar");
  const unitsDone = async () => Number.parseInt((await progress.getAttribute("aria-valuetext")) ?? "0", 10);
  await expect.poll(unitsDone).toBeGreaterThan(0);

  await tab.press("Stop");
  await expect(page.getByRole("heading", { name: "This run was stopped" })).toBeVisible();
  const stoppedAt = await unitsDone();
  expect(stoppedAt).toBeGreaterThan(0);
  await tab.press("Resume");
  await expect.poll(unitsDone).toBeGreaterThan(stoppedAt);
});

test("a run that is killed with its server is interrupted, and resumes to the same digits", async ({ app, page }) => {
  test.slow();
  const { id, report } = run(app, { flags: ["--simulate", "--trials", "2000000"] });
  await app.open(`/runs/${id}`);
  await page.getByRole("button", { name: "More actions" }).click();
  const killed = untilUnderWay(app.home).then(() => app.kill());
  await page.getByRole("menuitem", { name: "Run again" }).click();
  await killed;
  await expect(page.getByRole("alert").filter({ hasText: "What you see here may be out of date" })).toBeVisible();

  await app.open(`/runs/${newest(app)}`);
  await expect(page.getByRole("heading", { name: "This run was interrupted" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuetext", /^[1-9]\d* of 200 units/);
  await page.getByRole("button", { name: "Resume" }).click();
  expect(JSON.parse(await exported(page, "JSON"))).toEqual(report);
});
