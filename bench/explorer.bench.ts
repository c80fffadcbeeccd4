import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "../test/e2e/fixture.ts";
import { inBrowser } from "./browser.ts";
import { type Figure, type Measurement, ROOT, scratchFolder } from "./measurement.ts";

const BURN = join(ROOT, "decks/red-burn");
const FRAMES = 60;
const FRAME_MS = 16;
const NODES = 5000;

/** Drags the tree a little further in each frame, from inside the page so that no frame waits for the driver. */
const PAN = `(async () => {
  const canvas = document.querySelector("main canvas");
  const send = (target, type, step) =>
    target.dispatchEvent(new MouseEvent(type, { view: window, bubbles: true, clientX: 600 - step, clientY: 400 - step }));
  send(canvas, "mousedown", 0);
  for (let frame = 1; frame <= ${FRAMES}; frame++) {
    send(window, "mousemove", 90 * Math.sin((frame * 2 * Math.PI) / ${FRAMES}));
    await new Promise(requestAnimationFrame);
    // Reading a pixel makes the canvas paint now, on this thread.
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
  }
  send(window, "mouseup", 0);
})()`;

const AT_ONCE = { unit: "ms", target: { atMost: 1500 } };

/** Searches one game of the burn deck, and times opening it. */
async function searchAndOpen(
  app: App,
  properties: string,
  ...flags: string[]
): Promise<{ states: number; opened: number }> {
  const { page } = app;
  const { stdout } = app.cli("search", join(BURN, "deck.deck.toml"), properties, "--games", "1", ...flags);
  const [{ id }] = JSON.parse(app.cli("runs", "list").stdout).runs;
  await app.open(`/runs/${id}`);
  await page.getByRole("link", { name: /^Explore/ }).waitFor();
  const began = performance.now();
  await page.getByRole("link", { name: /^Explore/ }).click();
  await page.getByRole("region", { name: "Hand" }).waitFor();
  return { states: JSON.parse(stdout).states, opened: performance.now() - began };
}

async function measureExplorer(app: App): Promise<Figure[]> {
  const { page } = app;
  const { opened } = await searchAndOpen(app, join(BURN, "race.properties.toml"), "--max-states", "20000");

  await page.getByRole("button", { name: "Expand" }).click();
  await page.getByRole("menuitem", { name: "Everything from here" }).click();
  const count = page.getByRole("status", { name: "Open nodes" });
  await count.filter({ hasText: /^[\d,]{5,} nodes$/ }).waitFor({ timeout: 120_000 });
  await page.getByRole("button", { name: "Expand" }).waitFor({ timeout: 120_000 });
  const nodes = Number((await count.innerText()).replace(/\D/g, ""));

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busyMs(): Promise<number> {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  async function pan(view: string, ...buttons: string[]): Promise<Figure> {
    for (const name of buttons) await page.getByRole("button", { name }).click();
    const before = await busyMs();
    await page.evaluate(PAN);
    return {
      name: `explorer: a frame of panning, ${view}`,
      value: ((await busyMs()) - before) / FRAMES,
      unit: "ms",
      target: { atMost: FRAME_MS },
      note: `${nodes} open nodes; the page's own CPU time, painting without a GPU`,
      fault: nodes < NODES ? `only ${nodes} nodes were open` : undefined,
    };
  }

  const whole = await pan("with every node in view", "Fit the tree");
  // Near the root there is little but links.
  const map = page.locator("main canvas").nth(1);
  await page.getByRole("button", { name: "Back to the selection" }).click();
  const { width = 0, height = 0 } = (await map.boundingBox()) ?? {};
  await map.click({ position: { x: width * 0.6, y: height / 2 } });
  return [
    { name: "explorer: open a game", value: opened, ...AT_ONCE },
    whole,
    await pan("at about half size", "Zoom out", "Zoom out"),
    await pan("at full size", "Zoom in", "Zoom in"),
  ];
}

/** The property cannot be met, and nothing bounds life, so the game takes every state that it is given. */
const ENDLESS = '[[property]]\nname = "never"\nby = { turn = 9 }\nrequire = [{ stat = "life", min = 999 }]\n';

async function measureHugeGame(app: App): Promise<Figure[]> {
  const properties = join(scratchFolder(), "never.properties.toml");
  writeFileSync(properties, ENDLESS);
  const { states, opened } = await searchAndOpen(app, properties, "--max-states", "1000000", "--timeout", "900");
  const fault = states < 1_000_000 ? `it had only ${states} states` : undefined;
  return [{ name: "explorer: open a game of a million states", value: opened, ...AT_ONCE, fault }];
}

const VIEWPORT = { width: 1440, height: 900 };

export const measurements: Measurement[] = [
  { name: "explorer", measure: () => inBrowser(measureExplorer, VIEWPORT) },
  { name: "million", measure: () => inBrowser(measureHugeGame, VIEWPORT) },
];
