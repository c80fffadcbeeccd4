import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** Such as `s`, `ms`, `MB` or `×`. */
  readonly unit: string;
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
  /** What it is being compared with, in the same unit. */
  readonly baseline?: { readonly name: string; readonly value: number };
  /** Why it misses whatever its value, such as an answer that was sampled and had to be exact. */
  readonly fault?: string;
  readonly note?: string;
}

/** Each `bench/*.bench.ts` exports `measurements: Measurement[]`. */
export interface Measurement {
  /** With the file's name, what a filter word is matched against. */
  readonly name: string;
  measure(): readonly Figure[] | Promise<readonly Figure[]>;
}

export const ROOT: string = join(import.meta.dirname, "..");
/** The card pool and the conformance cases, which are read in place. */
export const SHARED: string = process.env.FORETELL_SHARED ?? join(ROOT, "../shared");

export const SYNC_FROM_POOL: readonly string[] = [
  ["sync"],
  ["--from", join(SHARED, "data/cards/oracle-cards.jsonl.gz")],
  ["--tags-from", join(SHARED, "data/cards/oracle-tags.jsonl.gz")],
  ["--cards-from", join(SHARED, "data/cards/default-cards.jsonl.gz")],
].flat();

/** An empty folder that is removed at exit. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "foretell-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Times the built command as a whole process, from the Node that npm was started with, as a user would start it. */
export function timeCommand(
  args: readonly string[],
  home: string,
  alsoFine: readonly number[] = [],
): { seconds: number; stdout: string } {
  const node = process.env.npm_node_execpath ?? process.execPath;
  const options = { env: { ...process.env, FORETELL_HOME: home }, encoding: "utf8", maxBuffer: 1 << 29 } as const;
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(node, [join(ROOT, "bin/foretell.js"), ...args], options);
  if (![0, 1, ...alsoFine].includes(status ?? -1))
    throw new Error(`foretell ${args.join(" ")} exited ${status}:\n${stderr}`);
  return { seconds: (performance.now() - began) / 1000, stdout };
}

const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Runs Node on `args` in a new process. */
export function runNode(args: readonly string[], home: string): { seconds: number; megabytes: number; stdout: string } {
  const options = { env: { ...process.env, FORETELL_HOME: home }, encoding: "utf8" } as const;
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_PEAK, ...args], options);
  if (status !== 0) throw new Error(`${args.join(" ")} exited ${status}:\n${stderr}`);
  const kibibytes = Number(stderr.trim().split("\n").at(-1));
  return { seconds: (performance.now() - began) / 1000, megabytes: (kibibytes * 1024) / 1e6, stdout };
}

let pool = process.env.BENCH_HOME;

/** A home whose index holds the full pool, synced at first use. `BENCH_HOME` names one that has it already. */
export function poolHome(): string {
  if (pool === undefined) {
    pool = scratchFolder();
    timeCommand(SYNC_FROM_POOL, pool);
  }
  return pool;
}

export function median(times: number, sample: () => number): number {
  return Array.from({ length: times }, sample).sort((a, b) => a - b)[times >> 1];
}
