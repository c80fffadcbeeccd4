import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { Refusal } from "../../core/refusal.ts";
import { CardIndex } from "../../service/cards/card-index.ts";
import { type SyncProgress, type SyncReport, sync } from "../../service/cards/sync/sync.ts";
import { openHome } from "../../service/home.ts";
import { interruptSignal } from "../interrupt.ts";
import { EXIT, printJson, showProgress, tell } from "../output.ts";

interface Options {
  readonly from?: string;
  readonly tagsFrom?: string;
  readonly cardsFrom?: string;
  readonly index?: string;
  readonly force?: boolean;
}

const REASONS: Readonly<Record<keyof SyncReport["skipped"], string>> = {
  not_a_card: "tokens, emblems and art cards",
  not_english: "not printed in English",
  same_name: "named like another card, and found only by their printing",
  malformed: "malformed records",
};

export function define(command: Command): void {
  command
    .description("build the card index from Scryfall, or from its bulk files on disk (plain or gzipped)")
    .option("--from <file>", "an Oracle Cards file; with any file, nothing is downloaded")
    .option("--tags-from <file>", "an Oracle Tags file")
    .option("--cards-from <file>", "a Default Cards file, which has every printing")
    .option("--index <file>", "the index to write (default: the one in FORETELL_HOME)")
    .option("--force", "replace the index even if it is current, or much larger than the new data")
    .action(async ({ from, tagsFrom, cardsFrom, index, force }: Options) => {
      if (index !== undefined && !force) refuseOtherFile(index);
      const hasFiles = (from ?? tagsFrom ?? cardsFrom) !== undefined;
      const files = hasFiles ? { cards: from, tags: tagsFrom, printings: cardsFrom } : undefined;
      const signal = interruptSignal();
      try {
        const request = { index: resolve(index ?? openHome().indexFile), files, force };
        const report = await sync(request, { onProgress: progress(), signal });
        showProgress("");
        tell(printReport(report));
        printJson(report);
      } catch (error) {
        if (!signal.aborted) throw error;
        showProgress("");
        tell("Stopped. The card index is as it was.");
        process.exitCode = EXIT.interrupted;
      }
    });
}

/** A slip in `--index` must not cost the user a file. */
function refuseOtherFile(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  try {
    CardIndex.open(file).close();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = "Something is here that is not a readable card index.";
    throw new Refusal({ file, cause, remedy: "Name another file, or add --force to replace it." });
  }
}

/** A terminal gets one moving line, and a log gets a line for each step. */
function progress(): (progress: SyncProgress) => void {
  let last = "";
  return ({ label, share }) => {
    if (process.stderr.isTTY) showProgress(share === undefined ? label : `${Math.round(share * 100)}% ${label}`);
    else if (label !== last) tell(label);
    last = label;
  };
}

function printReport({ status, index, updated_at, kept, skipped, warnings }: SyncReport): string {
  const count = (amount: number): string => amount.toLocaleString("en");
  const holdings = `${count(kept.cards)} cards, ${count(kept.printings)} printings and ${count(kept.tags)} tags`;
  if (status === "current") return `Already current, with Scryfall's data of ${updated_at}: ${holdings}.`;
  const reasons = Object.keys(REASONS) as (keyof typeof REASONS)[];
  return [
    `Wrote ${holdings} to ${index}`,
    ...reasons.filter((why) => skipped[why] > 0).map((why) => `  skipped ${count(skipped[why])}: ${REASONS[why]}`),
    ...warnings.map((warning) => `warning: ${warning}`),
  ].join("\n");
}
