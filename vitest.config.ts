import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    // Workers run the source unbuilt, which Node does unasked only from 22.18.
    execArgv: process.features.typescript ? [] : ["--experimental-strip-types"],
  },
});
