import { MAX_FOLDER_FILES } from "../../core/decks/import/folder.ts";

/** Files by their path inside what was opened or dropped, with `/` between its parts. */
export type PickedFiles = ReadonlyMap<string, File>;

export function pickedFiles(files: FileList | null | undefined): PickedFiles {
  return new Map([...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
}

/** Looks inside dropped folders, and stops just past the limit, which is enough to be refused. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFiles> {
  // A drop's items are gone once its event has ended.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);
  const found = new Map<string, File>();
  for (const entry of entries) {
    if (found.size > MAX_FOLDER_FILES) break;
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    else
      found.set(
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
  }
  return found;
}

/** A reader gives them a hundred at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const next = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (next.length === 0) return children;
    children.push(...next);
  }
}
