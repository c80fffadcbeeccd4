import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../scratch.ts";

const CLI = join(import.meta.dirname, "../../src/cli/index.ts");
const BUILT = join(import.meta.dirname, "../../bin/foretell.js");

/** The command line, run from source or as `built`, in a scratch folder that holds `files` and its home. */
export function foretellWith(files: Record<string, string | Uint8Array> = {}, { built = false, env: more = {} } = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { ...process.env, ...more, FORETELL_HOME: join(cwd, "home") };
  const entry = built ? [BUILT] : ["--experimental-strip-types", "--no-warnings", CLI];

  function start(...args: string[]) {
    const child = spawn(process.execPath, [...entry, ...args], { cwd, env });
    const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
      ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
    );
    onTestFinished(() => (child.kill("SIGKILL") ? ended.then(() => {}) : undefined));
    return { child, ended };
  }

  const run = (...args: string[]) => start(...args).ended;
  return {
    home: env.FORETELL_HOME,
    start,
    run,
    json: async (...args: string[]) => JSON.parse((await run(...args)).stdout),
  };
}
