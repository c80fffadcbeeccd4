import { expect, test } from "./fixture.ts";
import { OddsTab } from "./odds-tab.ts";

const QUESTION = `# My plan.

# Matters most.
[[criterion]]
name = "two lands" # keep this short
require = [{ turn = 2, query = "t:land", min = 2 }]
`;

const LINE = `[casting]
prefer = [
  '!"Sol Ring"', # always first
  '!"Cultivate"',
  '!"Explore"',
]
`;

test("a form changes only its own value, and undo and redo cover it", async ({ app, page }) => {
  const tab = await OddsTab.open(app, QUESTION, "Forms");
  await page.getByRole("button", { name: "two lands" }).click();
  await tab.enter("By turn", "4");
  await expect.poll(() => tab.text).toBe(QUESTION.replace("turn = 2", "turn = 4"));
  await tab.enter("Fails below", "99.5");
  await expect(tab.answers.getByText("Fail")).toBeVisible();
  expect(tab.text).toBe(`${QUESTION.replace("turn = 2", "turn = 4")}at_least = 0.995\n`);

  await tab.press("Undo");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => tab.text).toBe(QUESTION);
  await tab.press("Redo");
  await tab.show("TOML");
  await expect(tab.editor).toContainText("turn = 4");
});

test("routes, mana clauses and counts are built without typing a query", async ({ app, page }) => {
  const tab = await OddsTab.open(app, QUESTION, "Forms");
  await page.getByRole("button", { name: "two lands" }).click();
  await tab.press("Add route");
  await expect(tab.entry("two lands")).toContainText("The query is empty");
  await tab.press("Cards: choose cards");
  await tab.pick("Sol Ring", "Nature's Lore");
  await tab.press("Add route");
  const route = page.getByRole("group", { name: "route 2" });
  await tab.choose("What counts", "can pay", route);
  await tab.enter("Mana cost", "{G}{U}", route);
  await tab.saved("criterion").toMatchObject([
    {
      any_of: [
        { require: [{ turn: 3, query: `!"Sol Ring" or !"Nature's Lore"`, min: 1 }] },
        { require: [{ turn: 3, can_cast: "{G}{U}" }] },
      ],
    },
  ]);

  await tab.press("Add count");
  const count = tab.entry("New count");
  await tab.press("Cards: choose cards", count);
  await tab.pick("Forest");
  await tab.choose("What counts", "in the library", count);
  await tab.saved("expect").toEqual([{ name: "New count", turn: 3, query: '!"Forest"', zone: "library" }]);
  await expect(tab.answers.getByRole("listitem")).toHaveCount(2);
});

test("the table, untapped lands and both kinds of mulligan have forms", async ({ app, page }) => {
  const tab = await OddsTab.open(app, QUESTION, "Forms");
  await page.getByRole("tab", { name: "Game" }).click();
  await tab.enter("Players", "4");
  await tab.press("Add cards", page.getByRole("region", { name: "Lands you play untapped" }));
  await tab.pick("Breeding Pool");
  await page.getByText("Keep hands by my own rule").click();
  await tab.enter("At most", "4");
  await tab.press("Add alternative");
  await tab.press("Cards: choose cards");
  await tab.pick("Forest");
  await page.getByText("Find the best strategy").click();
  await tab.choose("Weigh a criterion", "two lands");
  await tab.enter("Weight of two lands", "2.5");
  await tab.enter("Down to", "6");

  await tab.saved("table").toEqual({ players: 4 });
  await tab.saved("assume").toEqual({ untapped: ['!"Breeding Pool"'] });
  await tab.saved("mulligan").toMatchObject({
    keep: [{ query: "t:land", min: 2, max: 4 }],
    any_of: [{ keep: [{ query: '!"Forest"', min: 1 }] }],
    optimise: { "two lands": 2.5 },
    down_to: 6,
  });
  await expect(tab.answers).toContainText("%");

  await page.getByText("Keep hands by my own rule").click();
  await page.getByText("Find the best strategy").click();
  await tab.saved("mulligan").toBeUndefined();
  expect(tab.text).toContain('# Matters most.\n[[criterion]]\nname = "two lands" # keep this short');
});

test("a priority is reordered by dragging, by keyboard and by button, with its comments", async ({ app, page }) => {
  const tab = await OddsTab.open(app, LINE + QUESTION, "Forms");
  await page.getByRole("tab", { name: "Priorities" }).click();
  const row = (name) => page.getByRole("row", { name });
  const order = (...cards) => tab.saved("casting").toEqual({ prefer: cards.map((card) => `!"${card}"`) });

  await row("Sol Ring").dragTo(row("Explore"), { sourcePosition: { x: 10, y: 15 }, targetPosition: { x: 10, y: 30 } });
  await order("Cultivate", "Explore", "Sol Ring");
  expect(tab.text).toContain(`'!"Explore"',\n  '!"Sol Ring"', # always first`);

  await page.getByRole("tab", { name: "Priorities" }).click();
  await row("Cultivate").click({ position: { x: 10, y: 15 } });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Insert between Cultivate and Explore" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await order("Explore", "Cultivate", "Sol Ring");

  await tab.press("Earlier", row("Sol Ring"));
  await order("Explore", "Sol Ring", "Cultivate");
  for (const card of ["Explore", "Sol Ring", "Cultivate"]) await tab.press("Remove", row(card));
  await expect.poll(() => tab.text).not.toContain("[casting]");
});

test("lands, discards and dredges each have a priority, and lands are dragged too", async ({ app, page }) => {
  const tab = await OddsTab.open(app, QUESTION, "Forms");
  await page.getByRole("tab", { name: "Priorities" }).click();
  const entries = [
    ["Lands you play", "Forest"],
    ["Lands you play", "Hedge Maze"],
    ["Cards you discard", "Island"],
    ["Cards you dredge", "Life from the Loam"],
  ];
  for (const [name, card] of entries) {
    await tab.press("Add cards", page.getByRole("region", { name }));
    await tab.pick(card);
  }
  const row = (name) => page.getByRole("row", { name });
  await row("Hedge Maze").scrollIntoViewIfNeeded();
  await row("Forest").dragTo(row("Hedge Maze"), { sourcePosition: { x: 10, y: 15 }, targetPosition: { x: 10, y: 30 } });
  await tab.saved("land_drop").toEqual({ prefer: ['!"Hedge Maze"', '!"Forest"'] });
  await tab.saved("discard").toEqual({ prefer: ['!"Island"'] });
  await tab.saved("dredge").toEqual({ prefer: ['!"Life from the Loam"'] });
});

test("an effect starts from a preset or the library, and offers only its trigger's keys", async ({ app, page }) => {
  const tab = await OddsTab.open(app, QUESTION, "Forms");
  await page.getByRole("tab", { name: "Effects" }).click();
  await tab.press("Add effect");
  await page.getByRole("menuitem", { name: "Tutor", exact: true }).click();
  await tab.pick("Sylvan Scrying");
  await tab.press("Searches for: choose cards");
  await tab.pick("Ancient Tomb");
  const tutor = { match: '!"Sylvan Scrying"', on: "cast", fetch: ['!"Ancient Tomb"'], to: "hand" };
  await tab.saved("effect").toEqual([tutor]);
  await tab.saved("casting").toEqual({ prefer: ['!"Sylvan Scrying"'] });

  await tab.press("Use and edit", tab.entry("Hedge Maze"));
  const maze = tab.entry("Hedge Maze");
  await tab.press("Add to this effect", maze);
  await expect(page.getByRole("menuitem")).toHaveText([
    "Put into the graveyard",
    "Put on the bottom",
    "Searches for",
    "Mana it makes",
  ]);
  await page.getByRole("menuitem", { name: "Put into the graveyard" }).click();
  await maze.getByText("All", { exact: true }).click();
  await tab.saved("effect").toEqual([tutor, { match: '!"Hedge Maze"', on: "landdrop", look: 1, to_graveyard: "*" }]);
});
