import type { AST } from "toml-eslint-parser";
import { type Edit, editDocument } from "../../toml/edit.ts";
import { printKey, printSection, printString } from "../../toml/print.ts";
import { type Path, type Place, parseSyntax, samePath } from "../../toml/syntax.ts";
import { parseGame } from "../definition/game-file.ts";
import type { Entry, GameDefinition, Kind } from "../definition/schema.ts";

/** A game that is being written. Every edit takes one and gives the next text, with its comments and layout kept. */
export interface Draft {
  readonly text: string;
  readonly game: GameDefinition;
}

export function draftOf(text: string): Draft {
  return { text, game: parseGame(text, "This game") };
}

/** Another string for the value at `path`, or for its last key. */
export interface Spelling {
  readonly path: Path;
  readonly of: "key" | "value";
  readonly to: string;
}

type Splice = readonly [range: AST.Range, text: string];

// `editDocument` reads the whole file for each edit. What follows reads it once, for edits that come by the hundred.

function placesOf(text: string): readonly Place[] {
  const syntax = parseSyntax(text);
  if (!syntax) throw new Error("The two TOML parsers disagree about this text.");
  return syntax.places;
}

function spliced(text: string, splices: readonly Splice[]): string {
  return splices
    .toSorted(([a], [b]) => b[0] - a[0])
    .reduce((rest, [[start, end], inserted]) => rest.slice(0, start) + inserted + rest.slice(end), text);
}

export function respell(text: string, spellings: readonly Spelling[]): string {
  const wanted = new Map(spellings.map(({ path, of, to }) => [JSON.stringify([of, path]), to]));
  const splices: Splice[] = [];
  for (const { path, node } of placesOf(text)) {
    const value = wanted.get(JSON.stringify(["value", path]));
    if (value !== undefined)
      splices.push([("key" in node && "value" in node ? node.value : node).range, printString(value)]);
    if (!("key" in node)) continue;
    // A dotted key or a header spells the last names of its path, and none of the positions.
    const depths = path.flatMap((step, at) => (typeof step === "string" ? at + 1 : [])).slice(-node.key.keys.length);
    for (const [at, { range }] of node.key.keys.entries()) {
      const key = wanted.get(JSON.stringify(["key", path.slice(0, depths[at])]));
      if (key !== undefined) splices.push([range, printKey(key)]);
    }
  }
  return spliced(text, splices);
}

/** Sets or removes values within entries such as cards, each of which is edited as a small file of its own. */
export function editEntries(text: string, edits: readonly Extract<Edit, { set: Path }>[]): string {
  const entryOf = (path: Path): string => JSON.stringify(path.slice(0, 2));
  const runs = new Map<string, { range: AST.Range; isWhole: boolean }>();
  let previous: string | undefined;
  for (const { path, node } of placesOf(text)) {
    if (node.type !== "TOMLTable") continue;
    const run = runs.get(entryOf(path));
    const end = text.indexOf("\n", node.range[1]) + 1 || text.length;
    const isWhole = run ? run.isWhole && previous === entryOf(path) : typeof path[1] === "number";
    previous = entryOf(path);
    runs.set(previous, { range: [(run ?? node).range[0], end], isWhole });
  }
  const groups = new Map<string, Edit[]>();
  const scattered: Edit[] = [];
  for (const edit of edits) {
    const entry = entryOf(edit.set);
    if (!runs.get(entry)?.isWhole) scattered.push(edit);
    else groups.set(entry, [...(groups.get(entry) ?? []), { ...edit, set: edit.set.with(1, 0) }]);
  }
  const splices = [...runs].flatMap(([entry, { range }]): Splice[] => {
    const group = groups.get(entry);
    return group ? [[range, editDocument(text.slice(...range), group)]] : [];
  });
  return editDocument(spliced(text, splices), scattered);
}

export function appendEntries<Of extends Kind>({ text, game }: Draft, kind: Of, added: readonly Entry<Of>[]): string {
  const places = added.length > 1 ? placesOf(text) : [];
  if (places.length === 0 || places.some(({ path }) => samePath(path, [kind]))) {
    return editDocument(
      text,
      added.map((value, at) => ({ set: [kind, game[kind].length + at], value })),
    );
  }
  const sections = `\n\n${added.map((entry) => printSection(`[[${kind}]]`, entry)).join("\n")}`;
  return text.trimEnd() + (text.includes("\r\n") ? sections.replaceAll("\n", "\r\n") : sections);
}
