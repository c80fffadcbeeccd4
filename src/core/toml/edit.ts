import type { AST } from "toml-eslint-parser";
import { isTable, parseTables, valueAt } from "./document.ts";
import { type Member, reprintMembers } from "./members.ts";
import { printInline, printKey, printPair, printSection, printValue } from "./print.ts";
import { type Path, type Place, parseSyntax, type Syntax, samePath, startsWith } from "./syntax.ts";

/** `set` adds what is missing, appends at a list's length, and removes when the value is `undefined`. */
export type Edit =
  { readonly set: Path; readonly value: unknown } | { readonly move: Path; readonly from: number; readonly to: number };

interface Source extends Syntax {
  readonly text: string;
  readonly tables: unknown;
}

/** Changes values in a TOML text, and leaves the rest of it, comments and layout, as it was. */
export function editDocument(text: string, edits: readonly Edit[]): string {
  const edited = edits.reduce(
    (current, edit) =>
      "set" in edit ? set(current, edit.set, edit.value) : move(current, edit.move, edit.from, edit.to),
    text.replaceAll("\r\n", "\n"),
  );
  return text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
}

function read(unfinished: string): Source {
  const text = unfinished === "" || unfinished.endsWith("\n") ? unfinished : `${unfinished}\n`;
  const tables = parseTables(text, "The text");
  const syntax = parseSyntax(text);
  if (!syntax) throw new Error("The two TOML parsers disagree about this text.");
  return { ...syntax, text, tables };
}

function set(text: string, path: Path, value: unknown): string {
  const source = read(text);
  const old = valueAt(source.tables, path);
  if (value === undefined) return old === undefined ? text : remove(source, path);
  if (old === undefined) return add(source, path, value);
  if (printInline(old) === printInline(value)) return text;
  if (isTable(old) && isTable(value)) {
    // New keys go in first, so that a table made of dotted keys never vanishes on the way.
    const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
    return [...keys].reduce((current, key) => set(current, [...path, key], valueAt(value, [key])), text);
  }
  const node = nodeAt(source, path);
  if (node && node.type !== "TOMLTable") {
    const onOwnLine = node.parent.type === "TOMLKeyValue" && node.parent.parent.type !== "TOMLInlineTable";
    return splice(source.text, node.range, onOwnLine ? printValue(value) : printInline(value));
  }
  return set(remove(source, path), path, value);
}

function add(source: Source, path: Path, value: unknown): string {
  const { text } = source;
  const [parentPath, key] = [path.slice(0, -1), path[path.length - 1]];
  if (parentPath.length === 0) return addToTop(source, String(key), value);
  const held = valueAt(source.tables, parentPath);
  if (held === undefined) return add(source, parentPath, typeof key === "number" ? [value] : { [key]: value });

  const parent = nodeAt(source, parentPath);
  if (parent?.type === "TOMLArray" || parent?.type === "TOMLInlineTable") {
    const member = typeof key === "number" ? printInline(value) : `${printKey(key)} = ${printInline(value)}`;
    return changeMembers(source, parent, (members) => [...members, { text: member }]);
  }
  if (parent?.type === "TOMLTable") {
    const end = lineEnd(text, (parent.body.at(-1) ?? parent.key).range[1]);
    return splice(text, [end, end], `${printPair(String(key), value)}\n`);
  }
  if (Array.isArray(held) && isTable(value)) {
    const header = `[[${parentPath.flatMap((step) => (typeof step === "string" ? printKey(step) : [])).join(".")}]]`;
    return insertSection(text, spansOf(source, parentPath).at(-1)?.[1] ?? text.length, printSection(header, value));
  }
  // A table that exists only through dotted keys or deeper headers has no text of its own to add to.
  return set(remove(source, parentPath), parentPath, { ...held, [key]: value });
}

function addToTop(source: Source, key: string, value: unknown): string {
  const headers = source.places.flatMap(({ node }) => (node.type === "TOMLTable" ? node : []));
  const before = (header: AST.TOMLTable | undefined): number =>
    header ? spanOf(source, header)[0] : source.text.length;
  if (isTable(value)) {
    const firstRepeating = headers.find(({ kind, resolvedKey }) => kind === "array" && resolvedKey.length === 2);
    return insertSection(source.text, before(firstRepeating), printSection(`[${printKey(key)}]`, value));
  }
  if (Array.isArray(value) && value.length > 0 && value.every(isTable)) {
    const sections = value.map((table) => printSection(`[[${printKey(key)}]]`, table));
    return insertSection(source.text, source.text.length, sections.join("\n"));
  }
  const pair = `${printPair(key, value)}\n`;
  const last = source.places.findLast(
    ({ node }) => node.type === "TOMLKeyValue" && node.parent.type === "TOMLTopLevelTable",
  );
  if (!last) return insertSection(source.text, before(headers[0]), pair);
  const end = lineEnd(source.text, last.node.range[1]);
  return splice(source.text, [end, end], pair);
}

function remove(source: Source, path: Path): string {
  const holder = source.places.find((place) => startsWith(place.path, path))?.node.parent;
  if (holder?.type === "TOMLArray" || holder?.type === "TOMLInlineTable") {
    const doomed = new Set(outermost(source, path).map(({ node }) => node));
    const parts: readonly Place["node"][] = holder.type === "TOMLArray" ? holder.elements : holder.body;
    return changeMembers(source, holder, (members) => members.filter((_, index) => !doomed.has(parts[index])));
  }
  return spansOf(source, path).reduceRight(cut, source.text);
}

function move(text: string, list: Path, from: number, to: number): string {
  if (from === to) return text;
  const source = read(text);
  const node = nodeAt(source, list);
  if (node?.type === "TOMLArray") {
    return changeMembers(source, node, (members) => members.toSpliced(from, 1).toSpliced(to, 0, members[from]));
  }
  const moved = spansOf(source, [...list, from]).map((span) => source.text.slice(...span));
  const rest = read(remove(source, [...list, from]));
  const at = spansOf(rest, [...list, to])[0]?.[0] ?? spansOf(rest, list).at(-1)?.[1];
  return insertSection(rest.text, at, moved.join("\n"));
}

function nodeAt({ places }: Source, path: Path): AST.TOMLTable | AST.TOMLContentNode | undefined {
  const node = places.find((place) => samePath(place.path, path))?.node;
  return node?.type === "TOMLKeyValue" ? node.value : node;
}

/** The places that together hold everything under `path`. */
function outermost({ places }: Source, path: Path): Place[] {
  let end = 0;
  return places.filter((place) => {
    if (!startsWith(place.path, path) || place.node.range[0] < end) return false;
    end = place.node.range[1];
    return true;
  });
}

function spansOf(source: Source, path: Path): AST.Range[] {
  return outermost(source, path).map(({ node }) => spanOf(source, node));
}

/** A node's whole lines, with the comments that touch it from above unless they open the file. */
function spanOf({ text, comments }: Source, node: Place["node"]): AST.Range {
  const lineStart = (at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);
  let start = lineStart(node.range[0]);
  for (const { range } of comments.toReversed()) {
    const alone = range[1] + 1 === start && text.slice(lineStart(range[0]), range[0]).trim() === "";
    if (alone) start = lineStart(range[0]);
  }
  return [start === 0 ? lineStart(node.range[0]) : start, lineEnd(text, node.range[1])];
}

function lineEnd(text: string, at: number): number {
  return text.indexOf("\n", at) + 1;
}

function splice(text: string, [start, end]: AST.Range, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Removes lines without leaving two blank ones together, or one at either end. */
function cut(text: string, [start, end]: AST.Range): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (before !== "" && !before.endsWith("\n\n")) return before + after;
  return after === "" ? before.slice(0, -1) : before + after.replace(/^\n/, "");
}

function insertSection(text: string, at: number, section: string): string {
  const above = at === 0 || text.endsWith("\n\n", at) ? "" : "\n";
  const below = at === text.length || text[at] === "\n" ? "" : "\n";
  return splice(text, [at, at], above + section + below);
}

function changeMembers(
  { text, comments }: Source,
  node: AST.TOMLArray | AST.TOMLInlineTable,
  change: (members: readonly Member[]) => readonly Member[],
): string {
  return splice(text, node.range, reprintMembers(text, node, comments, change));
}
