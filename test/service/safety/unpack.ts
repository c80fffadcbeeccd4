import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { scratchFolder } from "../../scratch.ts";

/** Restores a backup to a scratch folder, and returns the home. */
export function unpack(zip: string) {
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return join(folder, "foretell");
}
