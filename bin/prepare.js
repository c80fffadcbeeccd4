// npm's `prepare` script. It builds a package that is being packed, or installed from git.
const { execFileSync } = require("node:child_process");
const { existsSync, mkdirSync, realpathSync, rmSync } = require("node:fs");
const { join, sep } = require("node:path");
const { handOver, recentNode } = require("./node-version.js");

const root = realpathSync(join(__dirname, ".."));
const { env } = process;
const real = (path) => (path && existsSync(path) ? realpathSync(path) : undefined);

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone, and passes `--global` on to it by mistake
 * (npm/cli#8440). That installs no development dependency, and leaves a link to the clone where the package is to go.
 */
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";
const isInnerInstall = env._PACOTE_NO_PREPARE_ !== undefined;

function undoLinkToClone() {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const installed = join(env.npm_config_global_prefix, modules, "foretell");
  // `npm install --global .` makes a link too, and means it.
  if (real(installed) !== root || !root.startsWith(real(env.npm_config_cache) + sep)) return;
  rmSync(installed);
  mkdirSync(installed);
}

function installBuildTools() {
  const flags = [
    "--global=false",
    "--location=project",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  execFileSync(recentNode(), [env.npm_execpath, "ci", "--prefix", root, ...flags], { stdio: ["ignore", 2, 2] });
}

const inOwnFolder = real(env.npm_config_local_prefix) === root;
const wantsOnlyDependencies =
  inOwnFolder && ["install", "ci"].includes(env.npm_command) && (!isGlobal || isInnerInstall);

if (!wantsOnlyDependencies) {
  if (isGlobal) undoLinkToClone();
  const builder = join(root, "node_modules/electron-vite/bin/electron-vite.js");
  if (!existsSync(builder)) installBuildTools();
  // To stderr, since `npm pack` prints the package's name for scripts to read.
  handOver(recentNode(), [builder, "build", "--logLevel", "warn"], { cwd: root, stdio: ["ignore", 2, 2] });
}
