import { constants, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";
import type { Plugin } from "vite";
import { PRINT_FILES } from "./src/core/proxies/files.ts";
import { ENGINE_FILES, ENGINE_FOLDER } from "./src/core/scan/engine.ts";

/** Commands start about a fifth sooner without Node's ES module loader, and OpenCV's script cannot be a module. */
const markAsCommonJs: Plugin = {
  name: "mark-as-commonjs",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** The scanner's libraries and models, and the printer's fonts, are copied as they are, since bundling them would take many seconds. */
const copyScanEngine: Plugin = {
  name: "copy-scan-engine",
  writeBundle({ dir = "" }): void {
    for (const file of [...Object.values(ENGINE_FILES), ...Object.values(PRINT_FILES)]) {
      cpSync(join(import.meta.dirname, "node_modules", file), join(dir, ENGINE_FOLDER, file), {
        mode: constants.COPYFILE_FICLONE,
      });
      const licence = file.replace(/^((@[^/]+\/)?[^/]+).*/, "$1/LICENSE");
      const from = join(import.meta.dirname, "node_modules", licence);
      if (existsSync(from)) cpSync(from, join(dir, ENGINE_FOLDER, licence));
    }
  },
};

/** Bundling drops the notices that the libraries' licences ask to have passed on. */
const license = { fileName: "licences.md" };

export default defineConfig({
  main: {
    plugins: [markAsCommonJs],
    build: {
      // better-sqlite3, the one native module, is the one entry in `dependencies` and so stays external.
      target: "node22",
      license,
      rolldownOptions: {
        input: { index: "src/main/index.ts", worker: "src/worker/index.ts", cli: "src/cli/index.ts" },
        // Flat, so that every file is as deep as src/service/installation.ts, which finds the root from itself.
        output: { format: "cjs", entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { output: { format: "cjs", entryFileNames: "[name].cjs" } } },
  },
  renderer: {
    plugins: [react(), copyScanEngine, markAsCommonJs],
    build: { minify: true, license, chunkSizeWarningLimit: 1000 },
  },
});
