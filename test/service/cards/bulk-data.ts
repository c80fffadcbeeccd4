import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sync } from "../../../src/service/cards/sync/sync.ts";

let numbers = 0;

/** An invented card, shaped as Scryfall's bulk files have them. */
export function record(name: string, fields: object = {}) {
  return {
    object: "card",
    oracle_id: `id of ${name}`,
    name,
    lang: "en",
    layout: "normal",
    cmc: 2,
    type_line: "Creature — Elf",
    ...("card_faces" in fields ? {} : { mana_cost: "{1}{G}", oracle_text: "", colors: ["G"] }),
    color_identity: ["G"],
    keywords: [],
    legalities: { modern: "legal", commander: "legal", standard: "not_legal" },
    set: "tst",
    collector_number: `${++numbers}`,
    rarity: "common",
    ...fields,
  };
}

export function tag(slug: string, names: string[], fields: object = {}) {
  const taggings = names.map((name) => ({ oracle_id: `id of ${name}`, weight: "median" }));
  return { object: "tag", id: slug, slug, parent_ids: [], child_ids: [], aliases: [], taggings, ...fields };
}

export const elves = (count: number) => Array.from({ length: count }, (_, n) => record(`Elf ${1000 + n}`));

export const jsonLines = (records: unknown[]) => records.map((one) => `${JSON.stringify(one)}\n`).join("");

export const quietly = { signal: new AbortController().signal, onProgress() {} };

type Content = unknown[] | string | Buffer;

/** Syncs `cards.sqlite` in the folder from files. A list of records is written gzipped, and anything else as it is. */
export function syncFiles(
  folder: string,
  data: { cards?: Content; tags?: Content; printings?: Content },
  force = false,
) {
  const files = Object.entries(data).map(([kind, content]) => {
    const file = join(folder, `${kind}.jsonl`);
    writeFileSync(file, Array.isArray(content) ? gzipSync(jsonLines(content)) : content);
    return [kind, file];
  });
  return sync({ index: join(folder, "cards.sqlite"), files: Object.fromEntries(files), force }, quietly);
}
