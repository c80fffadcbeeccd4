import { vi } from "vitest";

/** Waits on another process, for longer than a busy machine needs. The test's own timeout is the real limit. */
export const until = <Value>(holds: () => Value) => vi.waitUntil(holds, { timeout: 600_000, interval: 100 });
