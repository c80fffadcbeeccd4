import { createReadStream, statSync } from "node:fs";
import { z } from "zod";
import { Refusal } from "../../../core/refusal.ts";
import type { Origin } from "../index-format.ts";
import type { Asking, Scryfall } from "../scryfall.ts";

/** One bulk file, on disk or on Scryfall. */
export interface Source {
  /** Its path or address. */
  readonly name: string;
  /** In bytes as they will arrive, or 0 when unknown. */
  readonly size: number;
  open(): AsyncIterable<Uint8Array>;
}

/** Oracle Cards, Oracle Tags and Default Cards. */
export interface BulkFiles<File> {
  readonly cards?: File;
  readonly tags?: File;
  readonly printings?: File;
}

export interface Sources extends BulkFiles<Source> {
  readonly origin: Origin;
}

function fileSource(file: string | undefined): Source | undefined {
  if (file === undefined) return undefined;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Refusal({ file, cause: "There is no such file." });
  if (stats.isDirectory()) throw new Refusal({ file, cause: "This is a folder. Name the bulk file inside it." });
  return { name: file, size: stats.size, open: () => createReadStream(file) };
}

export function fileSources({ cards, tags, printings }: BulkFiles<string>): Sources {
  if (cards === undefined && printings === undefined) {
    throw new Refusal({ cause: "Tags need cards to go on.", remedy: "Give --from or --cards-from as well." });
  }
  return {
    origin: { source: "files", updatedAt: null },
    cards: fileSource(cards),
    tags: fileSource(tags),
    printings: fileSource(printings),
  };
}

const listing = z.object({ data: z.array(z.looseObject({ type: z.string() })) });
const bulkFile = z.object({
  updated_at: z.string(),
  jsonl_download_uri: z.string(),
  compressed_size: z.number().catch(0),
});

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** The files' addresses change daily, so every sync asks. This is its only request to the rate-limited API. */
export async function scryfallSources(scryfall: Scryfall, asking: Asking): Promise<Sources> {
  const url = `${scryfall.base}/bulk-data`;
  const listed = listing.safeParse(jsonIn(await scryfall.read(url, 1_000_000, asking))).data?.data ?? [];
  const [cards, tags, printings] = ["oracle_cards", "oracle_tags", "default_cards"].map(
    (wanted) => bulkFile.safeParse(listed.find(({ type }) => type === wanted)).data,
  );
  if (!cards) {
    throw new Refusal({
      file: url,
      cause: "The reply does not list an Oracle Cards file.",
      remedy: "If this network has a sign-in page, open it first. Otherwise Foretell may need an update.",
    });
  }
  const sourceOf = (file: typeof tags): Source | undefined =>
    file && {
      name: file.jsonl_download_uri,
      size: file.compressed_size,
      open: () => scryfall.download(file.jsonl_download_uri, asking),
    };
  const edition = [cards, tags, printings].map((file) => file?.updated_at).join(" ");
  return {
    origin: { source: "scryfall", updatedAt: cards.updated_at, edition },
    cards: sourceOf(cards),
    tags: sourceOf(tags),
    printings: sourceOf(printings),
  };
}
