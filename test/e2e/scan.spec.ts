import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { record, syncFiles } from "../service/cards/bulk-data.ts";
import { asPng, drawTable } from "../service/scan/drawn-cards.ts";
import { FakeCamera } from "./fake-camera.ts";
import { test as base, expect } from "./fixture.ts";

const test = base.extend<object, { camera: FakeCamera }>({
  camera: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const camera = new FakeCamera();
      await use(camera);
      camera.dispose();
    },
    { scope: "worker" },
  ],
  launchOptions: ({ launchOptions, camera }, use) => {
    const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
    return use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...camera.args, offline] });
  },
});

const printed = (name: string, set: string, number: string) => record(name, { set, collector_number: number });
const CARDS = ["Moss Warden", "Ember Tide", "Quiet Harbour 1", "Quiet Harbour 2"].map((name, at) =>
  printed(name, "aaa", `${at + 1}`),
);
const PRINTINGS = [...CARDS, printed("Moss Warden", "m21", "42"), printed("Ember Tide", "m21", "43")];

/** Notes each frame that goes to the worker, and each camera that is opened. */
function spy() {
  const seen = { frames: [] as number[], streams: [] as MediaStream[] };
  Object.assign(window, { seen });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    if (args[0].type === "frame") seen.frames.push(performance.now());
    postMessage.apply(this, args);
  };
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    seen.streams.push(await open(wanted));
    return seen.streams.at(-1);
  };
}

/** Until the scanner has looked for longer than it takes a card to arrive or to leave. */
async function keepLooking(page: Page) {
  await page.evaluate("seen.frames.length = 0");
  await page.waitForFunction(
    () => window.seen.frames.length > 4 && window.seen.frames.at(-2) - window.seen.frames[0] > 1000,
  );
}

test("cards held up to the camera are added once each, offline, and reach the collection", async ({
  app,
  page,
  context,
  camera,
}) => {
  test.slow();
  await syncFiles(app.home, { cards: CARDS, printings: PRINTINGS });
  const hosts = new Set<string>();
  context.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  await page.addInitScript(spy);
  await app.open("/scan");
  const items = page.getByRole("list", { name: "Scanned cards" }).getByRole("listitem");

  await page.getByRole("button", { name: "Start the camera" }).click();
  await expect(page.getByRole("heading", { name: "Foretell is not allowed to use the camera" })).toBeVisible();
  await context.grantPermissions(["camera"]);
  const warden = { title: "Moss Warden", footer: ["042/280 C", "M21 * EN"] as [string, string], degrees: 4 };
  camera.show(warden);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(items).toHaveText([/^Moss Warden9\d% sureM21 42$/], { timeout: 60_000 });
  await expect(page.locator("polygon[data-confident=true]")).toBeVisible();
  await keepLooking(page);
  await expect(items).toHaveCount(1);

  camera.show({ title: "Ember Tide", degrees: 177 });
  await expect(items).toHaveText([/^Ember Tide.*printing guessed/, /^Moss Warden/]);
  camera.show();
  await expect(page.getByText("Hold up a card")).toBeVisible();
  await keepLooking(page);
  camera.show(warden);
  await expect(items).toHaveText([/^Moss Warden/, /^Ember Tide/, /^Moss Warden/]);
  await page.getByRole("button", { name: "Remove Ember Tide" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Add 3 cards" }).click();
  await expect(page.getByText("Added 3 cards to the collection.")).toBeVisible();
  await expect(items).toHaveCount(0);

  await page.getByRole("link", { name: "Collection" }).click();
  await expect(page.getByRole("grid").getByRole("row")).toHaveText([
    /Copies/,
    /^1Ember Tide.*guess/,
    /^2Moss Warden.*M21 42/,
  ]);
  expect(await page.evaluate("seen.streams.map((stream) => stream.active)")).toEqual([false]);
  expect([[...hosts], app.scryfall.requests]).toEqual([["127.0.0.1"], []]);
});

test("a photo's doubtful card waits for an answer, and the list joins a deck that the collection lacks", async ({
  app,
  page,
}) => {
  test.slow();
  await syncFiles(app.home, { cards: CARDS, printings: PRINTINGS });
  await app.open("/collection");
  const choose = async (button: string, name: string, buffer: Buffer) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button, exact: true }).click();
    await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  };
  const downloaded = async (button: string) => {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: button, exact: true }).click();
    return readFileSync(await (await download).path(), "utf8");
  };

  await choose(
    "Import",
    "mine.csv",
    Buffer.from("Count,Name,Edition\n1,Ember Tide,m21\n3,Moss Warden,aaa\n2,Mos Wardn,\n"),
  );
  await expect(page.getByRole("grid", { name: "Rows left out" })).toContainText("Is it Moss Warden?");
  await page.getByRole("button", { name: "Add to the collection" }).click();
  await page.getByRole("button", { name: "One more Moss Warden" }).click();
  await expect(page.getByText("5 cards shown")).toBeVisible();
  await page.getByRole("searchbox").fill("set:aaa");
  expect(await downloaded("Export these")).toMatch(/Guessed\n4,Moss Warden,aaa,1,,\n$/);

  await page.getByRole("link", { name: "Scan cards" }).click();
  await choose("Add photos", "notes.png", Buffer.from("4 Forest"));
  await expect(page.getByText("notes.png: This is not a JPEG or PNG picture.")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("alertdialog").filter({ hasText: "notes.png" }).getByRole("button", { name: "Dismiss" }).click();
  const titles = ["Ember Tide", "Ember Tide", "Quiet Harbour"];
  const photo = drawTable(
    960,
    440,
    titles.map((title, at) => ({ title, at: [170 + 310 * at, 220], height: 400 })),
  );
  await choose("Add photos", "table.png", asPng(photo));
  await expect(page.getByText("Which card is it?")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("button", { name: "Add 2 cards" })).toBeVisible();
  await page.getByRole("button", { name: /^Quiet Harbour 2 / }).click();
  await page.getByRole("button", { name: /Add to$/ }).click();
  await page.getByRole("option", { name: "A new deck" }).click();
  await page.getByRole("button", { name: "Add 3 cards" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Tides");
  await page.getByRole("button", { name: "Add deck" }).click();
  await page.getByRole("tab", { name: "Overview" }).click();
  expect(await downloaded("Want list")).toBe("1 Ember Tide\n1 Quiet Harbour 2\n");
});
