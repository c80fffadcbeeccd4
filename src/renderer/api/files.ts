import { checkSize, decodeText, MAX_TEXT_BYTES } from "../../core/text.ts";

// The renderer never handles a path: files come in as text and go out as downloads, in both hosts.

/** The text of a file that the user opened or dropped. Throws a `Refusal` if it is too large. */
export async function readUserFile(file: File, maxBytes: number = MAX_TEXT_BYTES): Promise<string> {
  checkSize(file.size, file.name, maxBytes);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // The browser reads it after this returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
