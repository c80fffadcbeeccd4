import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SHARED, scratchFolder } from "../../bench/measurement.ts";
import { poolIndex } from "../../bench/pool.ts";
import { diffDecks } from "../../src/core/decks/diff.ts";
import { exportDeck } from "../../src/core/decks/export/export.ts";
import { listingOf } from "../../src/core/decks/export/listing.ts";
import { loadReader, parseDeck } from "../../src/core/decks/parse.ts";
import { withIndexNames } from "../../src/core/decks/review.ts";
import { readDeckFile } from "../../src/service/decks/deck-file.ts";
import { DeckStore } from "../../src/service/decks/deck-store.ts";
import { importFolder } from "../../src/service/decks/import-folder.ts";

const filesIn = (folder: string) =>
  readdirSync(join(SHARED, "data", folder)).map((file) => join(SHARED, "data", folder, file));

test("the real decks import as a folder, and only those newer than the pool fail", async () => {
  const store = new DeckStore(join(scratchFolder(), "decks"), scratchFolder());
  const counts: Record<string, number> = {};
  for await (const { file, status } of importFolder(store, join(SHARED, "data/decks"), poolIndex())) {
    const key = `${basename(dirname(file))} ${status}`;
    counts[key] = (counts[key] ?? 0) + 1;
  }
  expect(counts).toEqual({ "commander added": 36, "constructed added": 36, "newer failed": 8, "decks skipped": 2 });
});

const EXPORTS = filesIn("exports").filter((file) => !/collection|README|expected/.test(basename(file)));

test.each(["text", "arena", "mtgo", "archidekt", "cockatrice", "toml"] as const)(
  "every real deck comes back from %s",
  async (format) => {
    const read = async (text: string) => {
      await loadReader(text);
      return withIndexNames(parseDeck(text, format), poolIndex());
    };
    const lost: string[] = [];
    for (const file of [...EXPORTS, ...filesIn("decks/commander"), ...filesIn("decks/constructed")]) {
      const deck = await read((await readDeckFile(file)).text);
      const { text, notes } = await exportDeck(deck, format, poolIndex());
      const [before, after] = [deck, await read(text)].map((one) => ({
        ...one,
        entries: listingOf(one, poolIndex()).lines,
      }));
      const reported = notes.flatMap(({ items = [] }) => items).join("\n");
      const exact = format === "archidekt" || format === "toml";
      for (const change of diffDecks(before, after).cards) {
        const differs =
          change.before !== change.after || (exact && change.details.some((line) => line.startsWith("Printing")));
        if (differs && !reported.includes(change.name))
          lost.push(`${basename(file)}: ${change.name} in ${change.place}`);
      }
    }
    expect(lost).toEqual([]);
  },
);
