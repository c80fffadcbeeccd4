import { isTable } from "./document.ts";

const WIDTH = 100;

/** In whichever kind of quotes needs no backslash, since queries are full of both kinds. */
export function printString(text: string): string {
  const escaped = JSON.stringify(text).replaceAll("\x7f", "\\u007f");
  if (escaped === `"${text}"` || /\p{Cc}/u.test(text)) return escaped;
  if (!text.includes("'")) return `'${text}'`;
  return /''|^'|'$/.test(text) ? escaped : `'''${text}'''`;
}

export function printKey(key: string): string {
  if (/^[\w-]+$/.test(key)) return key;
  const printed = printString(key);
  return printed.startsWith("'''") ? JSON.stringify(key) : printed;
}

/** A list from its printed items: on one line if it is short and holds at most one table. */
export function printList(items: readonly string[]): string {
  const line = `[${items.join(", ")}]`;
  const fits = line.length <= WIDTH - 12 && items.filter((item) => item.startsWith("{")).length < 2;
  return fits || items.length === 0 ? line : `[\n${items.map((item) => `  ${item},\n`).join("")}]`;
}

function pairsOf(table: Record<string, unknown>): [string, unknown][] {
  return Object.entries(table).filter(([, value]) => value !== undefined);
}

/** A value on one line. */
export function printInline(value: unknown): string {
  if (typeof value === "string") return printString(value);
  if (Array.isArray(value)) return `[${value.map(printInline).join(", ")}]`;
  if (!isTable(value)) return String(value);
  const pairs = pairsOf(value).map(([key, inner]) => `${printKey(key)} = ${printInline(inner)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

/** A value that has its line to itself, and so may run over several. */
export function printValue(value: unknown): string {
  const isParagraphs = typeof value === "string" && value.includes("\n") && !/[^\P{Cc}\n]|\\|""|"$/u.test(value);
  if (isParagraphs) return `"""\n${value}"""`;
  return Array.isArray(value) ? printList(value.map(printInline)) : printInline(value);
}

export function printPair(key: string, value: unknown): string {
  return `${printKey(key)} = ${printValue(value)}`;
}

/** A header, such as `[[criterion]]`, and a line for each key. Ends with a line break. */
export function printSection(header: string, table: Record<string, unknown>): string {
  return [header, ...pairsOf(table).map(([key, value]) => printPair(key, value)), ""].join("\n");
}
