#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { handOver, nodeIsRecent, quickStartFlags, recentNode } = require("./node-version.js");

const cli = join(__dirname, "../out/main/cli.js");

/** SIGKILL cannot be passed on, so a command whose launcher has been killed has to notice for itself. */
function dieWithLauncher() {
  const launcher = Number(process.env.FORETELL_LAUNCHER_PID);
  delete process.env.FORETELL_LAUNCHER_PID;
  if (launcher) setInterval(() => process.ppid === launcher || process.kill(process.pid, "SIGKILL"), 200).unref();
}

if (!existsSync(cli)) {
  console.error("Foretell is not built yet. Run `npm run build` first.");
  process.exitCode = 2;
} else if (nodeIsRecent) {
  dieWithLauncher();
  require("./code-cache.js").requireCached(cli, { writes: true });
} else {
  const node = recentNode();
  const env = { FORETELL_LAUNCHER_PID: String(process.pid) };
  handOver(node, [...quickStartFlags(node), ...process.argv.slice(1)], { env });
}
