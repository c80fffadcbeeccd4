import { type AST, ParseError, parseTOML } from "toml-eslint-parser";

/** Keys and list positions from the top of a document down to one value. */
export type Path = readonly (string | number)[];

/** Where the text gives a path: a `[header]` with its keys, a `key = value` pair, or an item of a list. */
export interface Place {
  readonly path: Path;
  readonly node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode;
}

export interface Syntax {
  /** In the order of the text, a container before what it holds. */
  readonly places: readonly Place[];
  readonly comments: readonly AST.Comment[];
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, at) => step === path[at]);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

function* placesIn(node: Place["node"], path: Path): Generator<Place> {
  yield { path, node };
  const value = node.type === "TOMLKeyValue" ? node.value : node;
  if (value.type === "TOMLArray") {
    for (const [index, item] of value.elements.entries()) yield* placesIn(item, [...path, index]);
  } else if (value.type !== "TOMLValue") {
    for (const pair of value.body) yield* placesIn(pair, [...path, ...keysOf(pair)]);
  }
}

function keysOf(pair: AST.TOMLKeyValue): string[] {
  return pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

/** Nothing when the text is not TOML. */
export function parseSyntax(text: string): Syntax | undefined {
  try {
    const program = parseTOML(text, { tomlVersion: "1.1" });
    const places = program.body[0].body.flatMap((node) => [
      ...placesIn(node, node.type === "TOMLTable" ? node.resolvedKey : keysOf(node)),
    ]);
    return { places, comments: program.comments };
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** Finds the line of a path or, when the text lacks it, of the nearest table or list that would hold it. */
export function lineFinder(text: string): (path: Path) => number | undefined {
  const lines = new Map<string, number>();
  for (const { path, node } of parseSyntax(text)?.places.toReversed() ?? []) {
    for (let depth = 1; depth <= path.length; depth++) {
      lines.set(JSON.stringify(path.slice(0, depth)), node.loc.start.line);
    }
  }
  return (path) => path.map((_, at) => lines.get(JSON.stringify(path.slice(0, at + 1)))).findLast(Boolean);
}
