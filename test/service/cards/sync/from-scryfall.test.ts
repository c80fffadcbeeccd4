import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CardIndex } from "../../../../src/service/cards/card-index.ts";
import { sync } from "../../../../src/service/cards/sync/sync.ts";
import { scratchFolder } from "../../../scratch.ts";
import { elves, quietly } from "../bulk-data.ts";
import { ScryfallStandIn, tooManyRequests } from "../scryfall-stand-in.ts";

async function setUp() {
  const scryfall = await ScryfallStandIn.start();
  onTestFinished(() => scryfall.close());
  const index = join(scratchFolder(), "cards.sqlite");
  const run = (control = {}, force = false) =>
    sync({ index, force, scryfallUrl: scryfall.url }, { ...quietly, ...control });
  return { scryfall, index, run };
}

/** An index of 30 cards, and a Scryfall that has since published 40. */
async function outOfDate() {
  const all = await setUp();
  await all.run();
  all.scryfall.updatedAt = "2026-03-05T09:00:00.000+00:00";
  all.scryfall.files.oracle_cards = elves(40);
  all.scryfall.requests.length = 0;
  const before = readFileSync(all.index);
  return { ...all, isUntouched: () => readFileSync(all.index).equals(before) };
}

test("downloads the three files, naming itself, with progress that only rises", async () => {
  const { scryfall, index, run } = await setUp();
  const shares = [];
  const report = await run({ onProgress: ({ share }) => share !== undefined && shares.push(share) });
  expect(report).toMatchObject({ status: "synced", updated_at: scryfall.updatedAt, kept: { cards: 30, tags: 1 } });
  expect(CardIndex.open(index).byName("Elf 1000")?.tags).toEqual(["ramp"]);
  expect(scryfall.requests.map(({ path }) => path.split("/")[1])).toEqual([
    "bulk-data",
    "oracle_cards",
    "oracle_tags",
    "default_cards",
  ]);
  for (const { headers } of scryfall.requests) expect(headers["user-agent"]).toMatch(/^Foretell\/\d/);
  expect(shares).toEqual(shares.toSorted());
  expect(new Set(shares).size).toBeGreaterThan(2);
});

test("downloads nothing while the index is current, unless forced or damaged", async () => {
  const { scryfall, index, run } = await setUp();
  await run();
  expect(await run()).toMatchObject({ status: "current", kept: { cards: 30 } });
  expect(scryfall.requests).toHaveLength(5);
  expect((await run({}, true)).status).toBe("synced");
  truncateSync(index, 40_000);
  expect((await run()).status).toBe("synced");
});

test("sits out a 429 for as long as it is asked to", async () => {
  const { scryfall, run } = await outOfDate();
  scryfall.answer("bulk-data", tooManyRequests(1));
  const labels = [];
  expect((await run({ onProgress: ({ label }) => labels.push(label) })).kept.cards).toBe(40);
  expect(labels).toContain("Scryfall asked for a pause of 1 s");
});

test("a 429 that names no time means 30 seconds, during which it can be cancelled", async () => {
  const { scryfall, run } = await outOfDate();
  scryfall.answer("bulk-data", tooManyRequests());
  const cancel = new AbortController();
  const onProgress = ({ label }) => label.includes("30 s") && cancel.abort();
  await expect(run({ signal: cancel.signal, onProgress })).rejects.toMatchObject({ name: "AbortError" });
  expect(scryfall.requests).toHaveLength(1);
});

const cutShort = (response, body) => response.end(body.subarray(0, body.length >> 1));
const dropped = (response, body) => response.write(body.subarray(0, 100), () => response.destroy());
const flipped = (response, body) => response.end(body.map((byte, at) => (at === body.length - 6 ? ~byte : byte)));

test.each([
  ["rate-limited again and again", "oracle_tags", Array(3).fill(tooManyRequests(0)), /HTTP 429/],
  ["told to wait an hour", "bulk-data", [tooManyRequests(3600)], /HTTP 429/],
  ["cut short", "default_cards", [cutShort], /cut short/],
  ["disconnected", "oracle_cards", [dropped], /connection to Scryfall failed/],
  ["corrupted", "oracle_cards", [flipped], /damaged/],
  ["sent nothing", "oracle_tags", [(response) => response.end()], /holds no tags/],
  ["met with a server error", "oracle_tags", [(response) => response.writeHead(503).end()], /HTTP 503/],
  ["met with a sign-in page", "bulk-data", [(response) => response.end("<html>")], /sign-in page/],
])("a sync that is %s leaves the old index whole, and the next succeeds", async (_, part, replies, message) => {
  const { scryfall, index, run, isUntouched } = await outOfDate();
  scryfall.answer(part, ...replies);
  await expect(run()).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(message) });
  expect(isUntouched()).toBe(true);
  expect(existsSync(`${index}.partial`)).toBe(false);
  expect((await run()).kept.cards).toBe(40);
});

test("keeps its tags when Scryfall stops listing them", async () => {
  const { scryfall, run, isUntouched } = await outOfDate();
  delete scryfall.files.oracle_tags;
  await expect(run()).rejects.toThrow("0 tags where the index has 1");
  expect(isUntouched()).toBe(true);
});

test("does not download from a host other than the one it asked", async () => {
  const { scryfall, run } = await setUp();
  const other = await ScryfallStandIn.start();
  onTestFinished(() => other.close());
  scryfall.answer("bulk-data", (response, body) => response.end(`${body}`.replaceAll(scryfall.url, other.url)));
  await expect(run()).rejects.toThrow("not one of Scryfall's");
  expect(other.requests).toEqual([]);
});

test("a cancelled sync leaves the old index whole", async () => {
  const { scryfall, index, run, isUntouched } = await outOfDate();
  const cancel = new AbortController();
  void scryfall.stall("default_cards").then(() => cancel.abort());
  await expect(run({ signal: cancel.signal })).rejects.toMatchObject({ name: "AbortError" });
  expect(isUntouched()).toBe(true);
  expect(existsSync(`${index}.partial`)).toBe(false);
});

function startCommand(index, scryfall) {
  const env = { ...process.env, FORETELL_HOME: scratchFolder(), FORETELL_SCRYFALL_URL: scryfall.url };
  const child = spawn(process.execPath, ["src/cli/index.ts", "sync", "--index", index], { env, stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("a killed sync leaves the old index whole, and holds up no other", async () => {
  const { scryfall, index, run, isUntouched } = await outOfDate();
  const stalled = scryfall.stall("default_cards");
  const child = startCommand(index, scryfall);
  await stalled;
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(isUntouched()).toBe(true);
  expect((await run()).kept.cards).toBe(40);
  expect(existsSync(`${index}.partial`)).toBe(false);
});

test("of two syncs at once the second waits, and then has nothing to download", async () => {
  const { scryfall, index, run, isUntouched } = await outOfDate();
  const stalled = scryfall.stall("default_cards");
  const exited = once(startCommand(index, scryfall), "exit");
  const resume = await stalled;
  const onProgress = vi.fn();
  const second = run({ onProgress });
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith({ label: "Waiting for another sync to finish" }));
  expect(isUntouched()).toBe(true);
  resume();
  expect(await exited).toEqual([0, null]);
  expect(await second).toMatchObject({ status: "current", kept: { cards: 40 } });
});
