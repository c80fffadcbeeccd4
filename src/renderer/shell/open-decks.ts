import { navigate } from "wouter/use-hash-location";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { readUserFile } from "../api/files.ts";
import { toast } from "../components/toast.tsx";
import { draftOf, NEW_DECK, setDraft } from "../decks/drafts.ts";
import { importFiles } from "../decks/folder-import.tsx";

/** One file is previewed before it is added. Several are imported, as when they are dropped. */
export async function openDeckFiles(files: readonly File[]): Promise<void> {
  const [file, another] = files;
  if (another) {
    navigate("/decks");
    // Files from two folders can share a name.
    const pathOf = ({ name }: File, at: number): string =>
      files.findIndex((one) => one.name === name) === at ? name : `${at + 1}/${name}`;
    await importFiles(new Map(files.map((one, at) => [pathOf(one, at), one])));
  } else if (file) {
    const text = await readUserFile(file, MAX_DECK_BYTES);
    const replaced = draftOf(NEW_DECK);
    setDraft(NEW_DECK, { text, file: file.name });
    navigate("/decks/new");
    if (replaced?.text.trim() && replaced.text !== text) {
      toast(`${file.name} replaced a list that was not added yet.`, { undo: () => setDraft(NEW_DECK, replaced) });
    }
  }
}
