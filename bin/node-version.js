// better-sqlite3 crashes the process on Node 20, so this runs before anything else is loaded.
const { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } = require("node:fs");
const { delimiter, dirname, join } = require("node:path");

/** The first that can `require` an ES module, as `scan` does. */
const NEEDED = "22.12";
const INSTALLED = 24;
const windows = process.platform === "win32";

function ordinal(version) {
  const [major, minor] = version.split(".").map(Number);
  return 1000 * major + minor;
}

const nodeIsRecent = ordinal(process.versions.node) >= ordinal(NEEDED);

function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, "foretell");
  if (windows && LOCALAPPDATA) return join(LOCALAPPDATA, "foretell", "Cache");
  return join(require("node:os").homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "foretell");
}

const nodeIn = (prefix) => (windows ? join(prefix, "node.exe") : join(prefix, "bin", "node"));

function giveUp(reason) {
  console.error(`Foretell needs Node ${NEEDED} or later, and this is ${process.version}. ${reason}`);
  process.exit(2);
}

/** Installs into a folder of its own and then links to it, so nobody ever sees half an installation. */
function install(link) {
  const { spawnSync } = require("node:child_process");
  if (spawnSync("micromamba", ["--version"]).error) giveUp("Get a newer one from https://nodejs.org.");
  console.error(`Foretell needs a newer Node than ${process.version}: installing Node ${INSTALLED} in ${link}, once.`);

  mkdirSync(dirname(link), { recursive: true });
  const folder = mkdtempSync(`${link}-`);
  const prefix = join(folder, "env");
  const packages = ["--override-channels", "--channel", "conda-forge", `nodejs=${INSTALLED}`];
  // A package cache of its own, since two micromambas that share one can spoil each other's downloads.
  const env = { ...process.env, CONDA_PKGS_DIRS: join(folder, "packages") };
  const result = spawnSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...packages], { env });
  rmSync(env.CONDA_PKGS_DIRS, { recursive: true, force: true });
  try {
    if (result.status !== 0) throw new Error(String(result.stderr).trim());
    // A link with nothing behind it is what a half-cleared cache leaves.
    if (!existsSync(nodeIn(link))) rmSync(link, { recursive: true, force: true });
    symlinkSync(prefix, link, "junction");
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    // Losing the race to another launcher is not a failure.
    if (!existsSync(nodeIn(link))) giveUp(`micromamba could not install one:\n${error.message}`);
  }
}

/** The path of a Node that Foretell runs on: this one, or the one in the cache folder. */
function recentNode() {
  if (nodeIsRecent) return process.execPath;
  const link = join(cacheFolder(), `node-${INSTALLED}`);
  if (!existsSync(nodeIn(link))) install(link);
  return nodeIn(link);
}

/**
 * conda-forge builds Node without its start-up snapshot, which more than doubles the time it takes to start. These flags
 * give it a snapshot of an empty program, made at first use. There are none if that cannot be made.
 */
function quickStartFlags(node) {
  const snapshot = `${node}.snapshot`;
  if (!existsSync(snapshot)) {
    const [draft, program] = ["snapshot", "cjs"].map((suffix) => `${node}-${process.pid}.${suffix}`);
    try {
      writeFileSync(program, "");
      // Without NODE_OPTIONS, whose effects would be captured for good.
      const options = { env: { ...process.env, NODE_OPTIONS: "" }, stdio: "ignore" };
      require("node:child_process").execFileSync(
        node,
        ["--snapshot-blob", draft, "--build-snapshot", program],
        options,
      );
      renameSync(draft, snapshot);
    } catch {
      return [];
    } finally {
      for (const file of [draft, program]) rmSync(file, { force: true });
    }
  }
  return ["--snapshot-blob", snapshot];
}

/** Runs a program in this process's place, with a recent Node first on its PATH. Signals and the exit pass through. */
function handOver(program, args, options = {}) {
  const PATH = `${dirname(recentNode())}${delimiter}${process.env.PATH}`;
  const env = { ...process.env, PATH, ...options.env };
  const child = require("node:child_process").spawn(program, args, { stdio: "inherit", ...options, env });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => {
    console.error(`Could not start ${program}: ${error.message}`);
    process.exit(2);
  });
  child.on("exit", (code, signal) => {
    if (signal === null) process.exit(code);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}

module.exports = { handOver, nodeIsRecent, quickStartFlags, recentNode };
