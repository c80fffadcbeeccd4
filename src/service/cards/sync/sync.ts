import { setImmediate as nextTurn } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Refusal } from "../../../core/refusal.ts";
import type { JobControl } from "../../workers/jobs.ts";
import { CardIndex } from "../card-index.ts";
import type { About, Counts } from "../index-format.ts";
import type { IndexWriter } from "../index-writer.ts";
import { Scryfall } from "../scryfall.ts";
import { Intake, type Skipped } from "./intake.ts";
import { readJsonLines } from "./json-lines.ts";
import { replaceIndex, takeTurn } from "./replace-index.ts";
import { type BulkFiles, fileSources, type Source, type Sources, scryfallSources } from "./sources.ts";

export interface SyncRequest {
  readonly index: string;
  /** Read in place of a download. */
  readonly files?: BulkFiles<string>;
  /** Rebuild an index that is current, and accept data much smaller than it. */
  readonly force?: boolean;
  /** Stands in for `https://api.scryfall.com`. */
  readonly scryfallUrl?: string;
}

export interface SyncProgress {
  readonly label: string;
  /** Of the whole sync, from 0 to 1. Absent while it waits. */
  readonly share?: number;
}

/** What `foretell sync` prints. */
export interface SyncReport {
  readonly status: "synced" | "current";
  readonly index: string;
  readonly updated_at: string | null;
  readonly kept: Counts;
  readonly skipped: Skipped;
  readonly warnings: readonly string[];
}

/** Magic only grows, so data much smaller than the last is a file cut short at the end of a line. */
const LEAST_SHARE_OF_OLD = 0.9;
const READING_SHARE = 0.9;

/** Builds the index anew. Whether it returns, throws or is killed, the file is the old index or the new one, whole. */
export async function sync(request: SyncRequest, control: JobControl<SyncProgress>): Promise<SyncReport> {
  const { index, files, force } = request;
  const { onProgress, signal } = control;
  const local = files && fileSources(files);
  let release: (() => void) | undefined;
  try {
    release = await takeTurn(index, () => onProgress({ label: "Waiting for another sync to finish" }), signal);
    const old = force ? undefined : aboutIfSound(index);
    if (!local) onProgress({ label: "Asking Scryfall what is new" });
    const onWait = (seconds: number): void => onProgress({ label: `Scryfall asked for a pause of ${seconds} s` });
    const sources = local ?? (await scryfallSources(new Scryfall(request.scryfallUrl), { signal, onWait }));
    const { edition, updatedAt } = sources.origin;
    if (edition !== undefined && edition === old?.edition) {
      const skipped = { not_a_card: 0, not_english: 0, same_name: 0, malformed: 0 };
      return { status: "current", index, updated_at: updatedAt, kept: old.counts, skipped, warnings: [] };
    }
    return await replaceIndex(index, async (writer) => {
      const built = await build(writer, sources, control);
      if (old) refuseIfShrunk(built.kept, old.counts, sources);
      return { status: "synced", index, updated_at: updatedAt, ...built };
    });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!(error instanceof Sqlite.SqliteError) && !syscall) throw error;
    const remedy = "Check that the folder can be written to, and that the disk has room.";
    throw new Refusal({ file: index, cause: `The card index cannot be written (${code}).`, remedy });
  } finally {
    release?.();
  }
}

function aboutIfSound(file: string): About | undefined {
  let index: CardIndex | undefined;
  try {
    index = CardIndex.open(file);
    return index.isSound() ? index.about : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  } finally {
    index?.close();
  }
}

async function build(
  writer: IndexWriter,
  { origin, cards, tags, printings }: Sources,
  { onProgress, signal }: JobControl<SyncProgress>,
): Promise<Pick<SyncReport, "kept" | "skipped" | "warnings">> {
  const intake = new Intake(writer);
  const total = [cards, tags, printings].reduce((sum, source) => sum + (source?.size ?? 0), 0);
  let done = 0;
  let percent = -1;

  async function* watched(source: Source, noun: string): AsyncGenerator<Uint8Array> {
    const label = `${origin.source === "files" ? "Reading" : "Downloading"} ${noun}`;
    percent = -1;
    for await (const chunk of source.open()) {
      signal.throwIfAborted();
      done += chunk.length;
      const now = total > 0 ? Math.floor(100 * READING_SHARE * Math.min(1, done / total)) : 0;
      if (now !== percent) onProgress({ label, share: now / 100 });
      percent = now;
      yield chunk;
    }
  }

  async function read(source: Source | undefined, noun: string, take: "takeCard" | "takeTag"): Promise<void> {
    if (!source) return;
    const file = source.name;
    let records = 0;
    await readJsonLines(file, watched(source, noun), (record, line) => {
      records++;
      intake[take](record, { file, line });
    });
    if (records === 0) throw new Refusal({ file, cause: `The file holds no ${noun}.` });
  }

  await read(cards, "cards", "takeCard");
  await read(tags, "tags", "takeTag");
  await read(printings, "printings", "takeCard");
  onProgress({ label: "Building the index", share: READING_SHARE });
  await nextTurn();
  const kept = intake.finish(origin);
  // Lets in a cancel that came while the index was built.
  await nextTurn();
  signal.throwIfAborted();

  const warnings = [
    ...intake.warnings,
    ...(tags
      ? []
      : ["No oracle tags were read: otag: queries will be refused, and effects that use tags match nothing."]),
    ...(printings ? [] : ["No printings were read: a set and number finds only each card's main printing."]),
  ];
  return { kept, skipped: intake.skipped, warnings };
}

function refuseIfShrunk(counts: Counts, old: Counts, sources: Sources): void {
  for (const noun of ["cards", "printings", "tags"] as const) {
    // Whoever names files has chosen to do without the others.
    const isExpected = noun === "cards" || sources[noun] || sources.origin.source === "scryfall";
    if (!isExpected || counts[noun] >= old[noun] * LEAST_SHARE_OF_OLD) continue;
    const [now, before] = [counts[noun], old[noun]].map((count) => count.toLocaleString("en"));
    throw new Refusal({
      file: sources[noun]?.name,
      cause: `The new data has ${now} ${noun} where the index has ${before}, so it looks cut short.`,
      remedy: "The index is unchanged. To replace it anyway, run `foretell sync` with --force.",
    });
  }
}
