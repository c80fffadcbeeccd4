import { Refusal } from "../refusal.ts";
import { printCsv } from "./export-csv.ts";
import { printHtml } from "./export-html.ts";
import type { ExportedRun } from "./finished-run.ts";
import { type Presented, presenterOf } from "./presenters.ts";

export const EXPORT_FORMATS = ["json", "csv", "html"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportedFile {
  /** Safe on every file system, whatever the deck is called. */
  readonly name: string;
  readonly type: string;
  readonly text: string;
}

const TYPES: Record<ExportFormat, string> = { json: "application/json", csv: "text/csv", html: "text/html" };

const printJson = ({ report }: { readonly report: unknown }): string => `${JSON.stringify(report, null, 2)}\n`;

function fileOf(kind: string, { id, deckName }: ExportedRun["run"], format: ExportFormat, text: string): ExportedFile {
  const words = `${deckName.slice(0, 50)} ${kind} ${id}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return { name: `${words.join("-")}.${format}`, type: TYPES[format], text };
}

/** An Odds run whose charts are at hand. */
export function exportRun(exported: ExportedRun, format: ExportFormat): ExportedFile {
  return fileOf("odds", exported.run, format, { json: printJson, csv: printCsv, html: printHtml }[format](exported));
}

export async function exportKind(
  kind: string,
  presented: Presented<unknown, unknown>,
  format: ExportFormat,
): Promise<ExportedFile> {
  const { exports = {} } = await presenterOf(kind);
  const write = format === "json" ? printJson : exports[format];
  if (write) return fileOf(kind, presented.run, format, await write(presented));
  const remedy = `Choose from ${["json", ...Object.keys(exports)].join(", ")}.`;
  throw new Refusal({ cause: `A ${kind} run cannot be exported as ${format}.`, remedy });
}
