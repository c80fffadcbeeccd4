import { readFile } from "node:fs/promises";
import { join } from "node:path";
import decodeWebp, { init } from "@jsquash/webp/decode.js";
import { encode } from "jpeg-js";
import { PRINT_FILES } from "../../core/proxies/files.ts";
import type { Pictured, Press } from "../../core/proxies/pdf.ts";
import { COPIED_FILES_FOLDER } from "../copied-files.ts";

const QUALITY = 90;

const bytesOf = (file: keyof typeof PRINT_FILES): Promise<Buffer<ArrayBuffer>> =>
  readFile(join(COPIED_FILES_FOLDER, PRINT_FILES[file]));

let decoder: Promise<void> | undefined;

/** A PDF cannot hold WebP, which is what Scryfall serves. */
async function jpegOf(address: string): Promise<Uint8Array> {
  const bytes = Uint8Array.from(Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
  if (address.startsWith("data:image/jpeg")) return bytes;
  decoder ??= bytesOf("webp").then((wasm) => init({ wasmBinary: wasm.buffer, locateFile: (file: string) => file }));
  await decoder;
  const picture = await decodeWebp(bytes.buffer);
  const { data } = picture;
  // Its corners are clear, and are made black like its border.
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
  return encode(picture, QUALITY).data;
}

export function nodePress(pictures: AsyncIterator<Pictured>): Press {
  return { fontBytes: bytesOf, pictures, jpegOf };
}
