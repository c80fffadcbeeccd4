import { readFileSync } from "node:fs";
import { join } from "node:path";

// This file is two folders deep both as source and once built.
const root = join(import.meta.dirname, "../..");

// An installed app keeps its data beside its archive, since Node cannot copy a folder out of one.
const unpacked = root.replace(/\.asar$/, ".asar.unpacked");

export const RESOURCES_FOLDER: string = join(unpacked, "resources");
export const SAMPLE_DECKS_FOLDER: string = join(unpacked, "decks");
export const RENDERER_FOLDER: string = join(root, "out/renderer");
export const PRELOAD_FILE: string = join(root, "out/preload/index.cjs");

export const WORKER_FILE: string = join(root, "out/main/worker.js");

/** Tests run the source unbuilt. */
export const THREAD_FILE: string = join(
  root,
  import.meta.filename.endsWith(".ts") ? "src/worker/index.ts" : "bin/thread.js",
);

export const VERSION: string = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
