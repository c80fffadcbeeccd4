import { closeSync, openSync, readSync } from "node:fs";
import { Refusal } from "../core/refusal.ts";
import { checkSize, decodeText, MAX_TEXT_BYTES } from "../core/text.ts";

export interface TextFile {
  /** The name to give in a refusal. */
  readonly file: string;
  readonly text: string;
  /** As stored, which is what provenance hashes. */
  readonly bytes: Uint8Array;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** Stops at `limit`, whatever the file is: a pipe has no size to check beforehand. */
function readUpTo(file: string, limit: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(limit);
  const descriptor = openSync(file, "r");
  try {
    let size = 0;
    for (let read = -1; read !== 0 && size < limit; size += read) {
      read = readSync(descriptor, buffer, size, limit - size, null);
    }
    return Buffer.from(buffer.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file that the user named. Whatever goes wrong is a `Refusal`. */
export function readBytes(file: string, maxBytes: number): Uint8Array {
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(file, maxBytes + 1);
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? "";
    throw new Refusal({ file, cause: CAUSES[code] ?? `This file cannot be read (${code}).` });
  }
  checkSize(bytes.length, file, maxBytes);
  return bytes;
}

export function readTextFile(file: string, maxBytes: number = MAX_TEXT_BYTES): TextFile {
  const bytes = readBytes(file, maxBytes);
  return { file, text: decodeText(bytes), bytes };
}
