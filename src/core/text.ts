import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "./refusal.ts";

export const MAX_TEXT_BYTES = 1_000_000;

/** What `decodeText` leaves in place of bytes that are not UTF-8. */
export const UNDECODED = "\ufffd";
export const SAVE_AS_UTF8 = "Save the file as UTF-8.";

export function checkSize(size: number, file: string, maxBytes: number): void {
  if (size <= maxBytes) return;
  throw new Refusal({ file, cause: `This file is over the limit of ${maxBytes.toLocaleString("en")} bytes.` });
}

/** UTF-8, or UTF-16 when a byte-order mark says so. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
