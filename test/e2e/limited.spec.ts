import { TOY_RECORDS } from "../core/limited/toy-set.ts";
import { syncFiles } from "../service/cards/bulk-data.ts";
import { rated, seventeenLands } from "../service/limited/stand-in.ts";
import { expect, test } from "./fixture.ts";

const NAMES = TOY_RECORDS.slice(0, 52).map(({ name }) => name);
const CSV = `"Name","ATA","# GIH","GIH WR"\n${NAMES.map((name, at) => `"${name}","${at % 9}","900","${40 + at / 2}%"`).join("\n")}`;
const SCANNED = Object.entries({ "Red Dragon": 12, "Green Bear": 11 }).map(([name, qty]) => ({
  id: name,
  card: { name, qty, set: "", number: "", finish: "nonfoil", guessed: false },
}));

test("simulates a set, checks it against real games, replays one, and builds a pool", async ({ app, page }) => {
  test.slow();
  const site = await seventeenLands([rated("Gurgler", 0.7), rated("Red Ox", 0.5)]);
  app.env.FORETELL_17LANDS_URL = site.url;
  await syncFiles(app.home, { cards: TOY_RECORDS });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const tab = (name) => page.getByRole("tab", { name, exact: true }).click();
  const card = (name) => page.getByRole("grid", { name: "Cards" }).getByRole("row", { name });
  const fill = async (name, value) => {
    await page.getByRole("textbox", { name, exact: true }).fill(value);
    await page.keyboard.press("Tab");
  };
  const simulate = async (games, pods) => {
    await button("Run settings").click();
    await fill("Games", games);
    await fill("Pods", pods);
    await page.keyboard.press("Escape");
    await button("Simulate").click();
  };
  const slowly = { timeout: 60_000 };

  await test.step("choose the set, stop a long run, and finish a short one", async () => {
    await app.open("/limited");
    const set = page.getByRole("row", { name: "Toy Box" });
    await expect(set).toContainText("98%");
    await set.click();
    await expect(page.getByText("The bots can play 56 of its 57 cards")).toBeVisible();
    await button("Run settings").click();
    await fill("Games", "100");
    await expect(page.getByRole("textbox", { name: "Pods" })).toHaveValue("25");
    await page.keyboard.press("Escape");
    await simulate("400000", "2000");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await button("Stop").click();
    await expect(button("Resume")).toBeVisible();
    await simulate("48", "4");
    await expect(page.getByText("Every rate is simulated.")).toBeVisible(slowly);
  });

  await test.step("sort and filter the cards", async () => {
    await button("Card").click();
    await expect(page.getByRole("grid", { name: "Cards" }).getByRole("row").nth(1)).toContainText(/^Black Bear.*%/);
    await page.getByRole("searchbox", { name: "Find a card" }).fill("golem");
    await expect(card("Gurgler")).not.toContainText("≈");
    await expect(card("Black Bear")).toBeHidden();
    await tab("Colours");
    await expect(page.getByRole("slider", { name: "Games won by each colour pair" })).toHaveAttribute(
      "aria-valuetext",
      /^[WUBRG]{2}: .*%\), \d+ decks?$/,
    );
  });

  await test.step("import real rates, and then fetch them", async () => {
    await tab("How far to trust it");
    const importFile = (name, text) =>
      page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
    await importFile("bad.csv", "Name,GIH WR,# GIH\nRed Ox,lots,9");
    await expect(page.getByText('"lots" is not a win rate')).toBeVisible();
    await importFile("toy.csv", CSV);
    await expect(page.getByRole("row", { name: "Picks in the real order" })).toContainText(/\d\.\d\d \(.*\)\d+ cards/);
    await tab("Tiers");
    await expect(page.getByRole("region", { name: "Tier A" })).toContainText("Gurgler");
    expect(site.asked).toEqual([]);

    await tab("How far to trust it");
    await page.getByText("Fetch this set's ratings").click();
    await expect(page.getByText("2 cards, fetched on")).toBeVisible();
    // The Scan screen keeps its list here, and the last step builds from it.
    await page.evaluate(
      (items) => localStorage.setItem("scanned", JSON.stringify({ state: { items }, version: 0 })),
      SCANNED,
    );
    await page.reload();
    await tab("Cards");
    await expect(page.getByRole("grid", { name: "Cards" }).getByRole("row").nth(1)).toContainText(
      /^GurglerReal.*1,000$/,
    );
    expect(site.asked).toHaveLength(1);
  });

  await test.step("replay a game to the result that the table gives", async () => {
    await tab("Games");
    const game = page.getByRole("grid", { name: "Games" }).getByRole("row").nth(1);
    await expect(game).toContainText("won", slowly);
    const [, winner] = /(Seat \d) won/.exec(await game.innerText());
    await game.click();
    await page.getByRole("radio", { name: winner }).click();
    await expect(page.getByRole("button", { name: "You win" })).toBeAttached(slowly);
    await expect(page.getByRole("region", { name: "Opponent", exact: true })).toContainText("20");
    await button("To the end").click();
    await expect(button("You win")).toHaveAttribute("aria-current", "true");
    await expect(page.getByRole("region", { name: "Opponent", exact: true }).locator("data")).toHaveText(/^(0|−\d+)$/);
    await page.getByRole("link", { name: "Toy Box" }).click();
  });

  await test.step("open a pool, and compare a build with another", async () => {
    await tab("Build my pool");
    await button("Open six boosters").click();
    await expect(page.getByRole("list", { name: "Spells" })).toHaveCount(3);
    await page.getByRole("textbox", { name: "Pool" }).fill("30 Red Dargon");
    await expect(page.getByRole("list", { name: "Spells" })).toHaveCount(0);
    await button("Propose builds").click();
    await expect(page.getByText(/Red Dargon.*Red Dragon/)).toBeVisible();
    await button("Use the 23 cards scanned").click();
    await button("Use RG").click();
    await page.getByRole("menuitem", { name: "Compare as build A" }).click();
    await tab("Which build is better?");
    await expect(page.getByRole("textbox", { name: "Build A" })).toHaveValue(/12 Red Dragon/);
    await fill("Build B", "23 Red Nap\n17 Mountain");
    await fill("Games for each", "16");
    await button("Compare").click();
    const results = page.getByRole("table", { name: "The two builds" });
    await expect(results.getByRole("row", { name: "Build B" })).toContainText(/^Build B0% .*23 Red Nap/, slowly);
    await expect(page.getByText(/^Warning: The simulation is better/)).toBeVisible();
  });
  site.close();
});
