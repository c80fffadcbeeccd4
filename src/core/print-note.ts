import type { Note } from "./note.ts";

/** One line of a note: the most whole words that fit in 94 columns, which leaves room for its label. */
const PROSE_LINE = /\S.{0,93}(?=\s|$)|\S+/g;

/** Wraps `text` after `label`, with later lines under its first word. */
function hang(label: string, text: string): string[] {
  return (text.match(PROSE_LINE) ?? []).map((line, at) => (at === 0 ? label : " ".repeat(label.length)) + line);
}

/** A note as a terminal shows it. */
export function printNoteLines({ level, text, items = [], questions }: Note): string[] {
  const label = level === "warning" ? "WARNING: " : "note: ";
  const indent = " ".repeat(label.length);
  const areNames = items.length > 0 && items.every((item) => !/[:"]/.test(item));
  return [
    ...hang(label, text),
    ...(areNames ? [items.join("; ")] : items).flatMap((item) => hang(`${indent}- `, item)),
    ...(level === "warning" && questions?.length ? hang(`${indent}In: `, questions.join("; ")) : []),
  ];
}
