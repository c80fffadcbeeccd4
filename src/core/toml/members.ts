import type { AST } from "toml-eslint-parser";
import { printList } from "./print.ts";

/** An item of a `[list]` or a pair of a `{ table }`, with the comments that travel with it. */
export interface Member {
  readonly text: string;
  readonly above?: readonly string[];
  readonly beside?: string;
}

type Bracketed = AST.TOMLArray | AST.TOMLInlineTable;

function membersOf(text: string, node: Bracketed, comments: readonly AST.Comment[]): [Member[], closing: string[]] {
  const parts = node.type === "TOMLArray" ? node.elements : node.body;
  const between = (from: number, to: number): AST.Comment[] =>
    comments.filter(({ range }) => range[0] >= from && range[1] <= to);
  const textOf = ({ range }: { range: AST.Range }): string => text.slice(...range);

  let from = node.range[0];
  const members = parts.map((part, index): Member => {
    const above = between(from, part.range[0]).map(textOf);
    const beside = between(part.range[1], parts[index + 1]?.range[0] ?? node.range[1]).find(
      ({ loc }) => loc.start.line === part.loc.end.line,
    );
    from = (beside ?? part).range[1];
    return { text: textOf(part), above, beside: beside && textOf(beside) };
  });
  return [members, between(from, node.range[1]).map(textOf)];
}

/** Prints a list or an inline table again with other members, each keeping its own text and comments. */
export function reprintMembers(
  text: string,
  node: Bracketed,
  comments: readonly AST.Comment[],
  change: (members: readonly Member[]) => readonly Member[],
): string {
  const [before, closing] = membersOf(text, node, comments);
  const members = change(before);
  const texts = members.map((member) => member.text);
  const [open, close] = node.type === "TOMLArray" ? "[]" : "{}";
  // Only a container that spans lines can hold a comment.
  if (node.loc.start.line === node.loc.end.line) {
    if (node.type === "TOMLInlineTable") return texts.length === 0 ? "{}" : `{ ${texts.join(", ")} }`;
    return node.parent.parent.type === "TOMLInlineTable" ? `[${texts.join(", ")}]` : printList(texts);
  }
  const lines = members.flatMap(({ text, above = [], beside }) => [
    ...above,
    beside ? `${text}, ${beside}` : `${text},`,
  ]);
  const indent = text.slice(text.lastIndexOf("\n", node.range[0]) + 1).match(/^[ \t]*/)?.[0];
  return [open, ...[...lines, ...closing].map((line) => `  ${line}`), close].join(`\n${indent}`);
}
