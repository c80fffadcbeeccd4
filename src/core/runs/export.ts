import { printCsv } from "./export-csv.ts";
import { printHtml } from "./export-html.ts";
import type { ExportedRun } from "./finished-run.ts";

export const EXPORT_FORMATS = ["json", "csv", "html"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportedFile {
  /** Safe on every file system, whatever the deck is called. */
  readonly name: string;
  readonly type: string;
  readonly text: string;
}

const WRITERS: Record<ExportFormat, { readonly type: string; print(run: ExportedRun): string }> = {
  json: { type: "application/json", print: ({ report }) => `${JSON.stringify(report, null, 2)}\n` },
  csv: { type: "text/csv", print: printCsv },
  html: { type: "text/html", print: printHtml },
};

export function exportRun(exported: ExportedRun, format: ExportFormat): ExportedFile {
  const { type, print } = WRITERS[format];
  const { run } = exported;
  const words = `${run.deckName.slice(0, 50)} odds ${run.id}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return { name: `${words.join("-")}.${format}`, type, text: print(exported) };
}
