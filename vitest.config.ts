import { join } from "node:path";
import { defineConfig } from "vitest/config";

// It adds broken keywords to the glossary, which no other test may see.
const MEDDLING = "test/core/abilities/registry.test.ts";

export default defineConfig({
  test: {
    projects: [
      // Core has no state to leak, and files that share a process share its compiled code.
      {
        extends: true,
        test: { name: "core", include: ["test/core/**/*.test.ts"], exclude: [MEDDLING], isolate: false },
      },
      { extends: true, test: { name: "core-alone", include: [MEDDLING] } },
      {
        extends: true,
        test: {
          name: "hosts",
          include: ["test/**/*.test.ts"],
          exclude: ["test/core/**", "test/{pool,queue,safety}/**"],
        },
      },
      // These read the full card pool and real decks, so `npm test` leaves them out.
      { extends: true, test: { name: "pool", include: ["test/pool/**/*.test.ts"], testTimeout: 900_000 } },
      // These run the built command, and the first needs redis-server and openssl.
      { extends: true, test: { name: "queue", include: ["test/queue/**/*.test.ts"], testTimeout: 300_000 } },
      { extends: true, test: { name: "safety", include: ["test/safety/**/*.test.ts"], testTimeout: 300_000 } },
    ],
    testTimeout: 60_000,
    // Vite turns each import into a getter, which makes the engines several times slower than under Node alone.
    experimental: { viteModuleRunner: false },
    // Workers run the source unbuilt, which Node does unasked only from 22.18.
    execArgv: process.features.typescript ? [] : ["--experimental-strip-types"],
    // Commands under test run it unbuilt too, and stripping its types each time is most of what they would cost.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compile") },
  },
});
