import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ENGINE_FILES, type Engine, startEngine } from "../../core/scan/engine.ts";
import { COPIED_FILES_FOLDER } from "../copied-files.ts";

export function loadEngine(): Promise<Engine> {
  // Code that comes from the bytecode cache cannot use `import()`.
  const load = createRequire(import.meta.filename);
  return startEngine({
    onnx: load(join(COPIED_FILES_FOLDER, ENGINE_FILES.runtime)),
    cv: load(join(COPIED_FILES_FOLDER, ENGINE_FILES.opencv)),
    bytesOf: (file) => readFile(join(COPIED_FILES_FOLDER, file)),
  });
}
