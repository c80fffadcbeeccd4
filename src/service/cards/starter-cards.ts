import { readFileSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { parse } from "smol-toml";
import { type Card, COLOURS, type Colour, type Legality } from "../../core/cards/card.ts";
import { parseManaCost } from "../../core/cards/mana-cost.ts";
import { FORMATS } from "../../core/cards/query/terms.ts";
import { RESOURCES_FOLDER } from "../installation.ts";
import { IndexWriter } from "./index-writer.ts";

/** Smallest first. A card of one pool is in all that follow it. */
export const STARTER_FORMATS: readonly string[] = ["pioneer", "modern", "legacy", "vintage", "commander"];

interface StarterRecord {
  readonly name: string;
  readonly cost?: string;
  readonly type: string;
  readonly text: string;
  /** Power and toughness, as `2/1`. */
  readonly body?: string;
  readonly produces?: string;
  readonly keywords?: readonly string[];
  readonly tags?: readonly string[];
  readonly set: string;
  readonly rarity: string;
  readonly pool: string;
  readonly banned?: readonly string[];
  readonly restricted?: readonly string[];
}

function cardOf(record: StarterRecord): Card {
  const { name, cost = "", type, text, produces = "", keywords = [], tags = [], set, rarity } = record;
  const { generic, pips } = cost ? parseManaCost(cost) : { generic: 0, pips: [] };
  const [power, toughness] = record.body?.split("/") ?? [];
  const coloursIn = (symbols: string): Colour[] =>
    COLOURS.filter((colour) => new RegExp(`[{/]${colour}[}/]`).test(symbols));
  const legality = (format: string): Legality =>
    (["banned", "restricted"] as const).find((status) => record[status]?.includes(format)) ?? "legal";
  const formats = STARTER_FORMATS.slice(STARTER_FORMATS.indexOf(record.pool));
  return {
    name,
    layout: "normal",
    faces: [{ name, manaCost: cost, typeLine: type, text, power, toughness }],
    manaValue: generic + pips.length,
    colours: coloursIn(cost),
    identity: coloursIn(cost + text),
    produces: [...COLOURS, "C" as const].filter((mana) => produces.includes(mana)),
    keywords,
    tags,
    legalities: Object.fromEntries(formats.map((format) => [format, legality(format)])),
    rarity,
    set,
  };
}

export function starterCards(): Card[] {
  const { card } = parse(readFileSync(join(RESOURCES_FOLDER, "starter-cards.toml"), "utf8"));
  return (card as unknown as StarterRecord[]).map(cardOf);
}

/** An index in memory, so that the starter set is read and searched by the same code as the whole pool. */
export function starterDatabase(): Sqlite.Database {
  const cards = starterCards();
  const writer = new IndexWriter(":memory:");
  writer.finish({
    origin: { source: "starter", updatedAt: null },
    entries: cards.map((card) => ({ oracleId: card.name, card, pictures: [] })),
    tags: [...new Set(cards.flatMap(({ tags }) => tags))],
    aliases: [],
    unrecorded: [...FORMATS.filter((format) => !STARTER_FORMATS.includes(format)), "reserved", "gamechanger"],
  });
  return writer.database;
}
