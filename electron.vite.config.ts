import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";

export default defineConfig({
  main: {
    build: {
      // better-sqlite3, the one native module, is the one entry in `dependencies` and so stays external.
      target: "node22",
      rolldownOptions: {
        input: { index: "src/main/index.ts", worker: "src/worker/index.ts", cli: "src/cli/index.ts" },
        // Flat, so that every file is as deep as src/service/installation.ts, which finds the root from itself.
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { output: { format: "cjs", entryFileNames: "[name].cjs" } } },
  },
  renderer: { plugins: [react()], build: { minify: true } },
});
