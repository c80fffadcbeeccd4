import type { Note } from "../core/note.ts";
import { tell } from "./output.ts";

export function tellNotes(notes: readonly Note[]): void {
  for (const { level, text, items = [] } of notes) {
    tell([`${level === "warning" ? "warning" : "note"}: ${text}`, ...items].join("\n  "));
  }
}
