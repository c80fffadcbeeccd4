import type { Note } from "../core/note.ts";
import { printNoteLines } from "../core/print-note.ts";
import { tell } from "./output.ts";

export function tellNotes(notes: readonly Note[]): void {
  for (const line of notes.flatMap(printNoteLines)) tell(line);
}
