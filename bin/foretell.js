#!/usr/bin/env node
import { handOver, nodeIsRecent, quickStartFlags, recentNode } from "./node-version.js";

const cli = new URL("../out/main/cli.js", import.meta.url);

/** SIGKILL cannot be passed on, so a command whose launcher has been killed has to notice for itself. */
function dieWithLauncher() {
  const launcher = Number(process.env.FORETELL_LAUNCHER_PID);
  delete process.env.FORETELL_LAUNCHER_PID;
  if (launcher) setInterval(() => process.ppid === launcher || process.kill(process.pid, "SIGKILL"), 200).unref();
}

if (!nodeIsRecent) {
  const node = recentNode();
  const env = { FORETELL_LAUNCHER_PID: String(process.pid) };
  handOver(node, [...quickStartFlags(node), ...process.argv.slice(1)], { env });
} else {
  dieWithLauncher();
  process.getBuiltinModule?.("node:module").enableCompileCache?.();
  await import(cli).catch((error) => {
    if (error.url !== cli.href) throw error;
    console.error("Foretell is not built yet. Run `npm run build` first.");
    process.exitCode = 2;
  });
}
