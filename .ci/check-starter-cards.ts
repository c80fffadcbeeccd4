// usage: check-starter-cards.ts FOLDER
// Compares the facts of the starter cards with the bulk files in the folder.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Card, rulesText } from "../src/core/cards/card.ts";
import { STARTER_FORMATS, starterCards } from "../src/service/cards/starter-cards.ts";
import { readJsonLines } from "../src/service/cards/sync/json-lines.ts";
import { type CardRecord, entryOf } from "../src/service/cards/sync/records.ts";

/** Tags are left out, being labels and not facts. So is reminder text, which varies by printing. */
function factsOf({ name, layout, faces, manaValue, colours, identity, produces, keywords, legalities }: Card): object {
  const [{ manaCost, typeLine, power, toughness }] = faces;
  return {
    ...{ name, layout, manaCost, typeLine, power, toughness, manaValue, colours, identity, produces },
    text: rulesText(faces[0]).replace(/\s+/g, " ").trim(),
    keywords: keywords.toSorted(),
    ...Object.fromEntries(STARTER_FORMATS.map((format) => [format, legalities[format]])),
  };
}

async function readBulk(name: string, take: (record: CardRecord) => void): Promise<void> {
  const file = join(process.argv[2], `${name}.jsonl.gz`);
  await readJsonLines(file, createReadStream(file), (record) => take(record as CardRecord));
}

const printingOf = ({ name, set, rarity }: Card | CardRecord): string => `${name}, ${set} ${rarity}`;
const printed = new Set<string>();
const pool = new Map<string, Card>();
await readBulk("default-cards", (record) => printed.add(printingOf(record)));
await readBulk("oracle-cards", (record) => record.layout === "normal" && pool.set(record.name, entryOf(record).card));

const cards = starterCards();
const faults = cards.flatMap((card) => {
  const real = pool.get(card.name);
  if (!real) return `${card.name}: no such card`;
  const theirs = new Map(Object.entries(factsOf(real)));
  const differences = Object.entries(factsOf(card))
    .filter(([fact, value]) => !isDeepStrictEqual(value, theirs.get(fact)))
    .map(
      ([fact, value]) => `${card.name}: ${fact} is ${JSON.stringify(value)}, not ${JSON.stringify(theirs.get(fact))}`,
    );
  return printed.has(printingOf(card)) ? differences : [...differences, `${printingOf(card)}: no such printing`];
});

console.log([...faults, `${cards.length} starter cards, ${faults.length} differences`].join("\n"));
process.exitCode = Number(faults.length > 0);
