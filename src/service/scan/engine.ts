import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ENGINE_FILES, ENGINE_FOLDER, type Engine, startEngine } from "../../core/scan/engine.ts";
import { RENDERER_FOLDER } from "../installation.ts";

/** Once built, a command reads the very files that the page is served. Tests run the source unbuilt. */
const FOLDER = join(RENDERER_FOLDER, import.meta.filename.endsWith(".ts") ? "../../node_modules" : ENGINE_FOLDER);

export function loadEngine(): Promise<Engine> {
  // Code that comes from the bytecode cache cannot use `import()`.
  const load = createRequire(import.meta.filename);
  return startEngine({
    onnx: load(join(FOLDER, ENGINE_FILES.runtime)),
    cv: load(join(FOLDER, ENGINE_FILES.opencv)),
    bytesOf: (file) => readFile(join(FOLDER, file)),
  });
}
