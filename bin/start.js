// `npm start`: builds if the source is newer, then opens Electron, or serves the same app where Electron cannot start.
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { existsSync, readdirSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { handOver } = require("./node-version.js");

const root = join(__dirname, "..");
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Electron that fails sooner than this never opened. Later, it has crashed. */
const STARTING_MS = 10_000;
const DOWNLOAD_MS = 600_000;

async function buildIfStale() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((file) => join("src", file));
  const built = Math.min(modified("out/main/cli.js"), modified("out/renderer/index.html"));
  if ([...sources, "package.json", "electron.vite.config.ts"].every((path) => modified(path) < built)) return;
  console.error("Building Foretell…");
  await (await import("electron-vite")).build({ root, logLevel: "warn" });
}

/** The electron package downloads its binary when first asked for the path. */
function findElectron() {
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(root, "node_modules/electron/dist"))) {
    console.error("Downloading Electron, once…");
  }
  const options = { cwd: root, encoding: "utf8", timeout: DOWNLOAD_MS };
  const { status, stdout } = spawnSync(process.execPath, ["--print", "require('electron')"], options);
  const path = stdout.trim().split("\n").at(-1);
  return status === 0 && existsSync(path) ? path : undefined;
}

/** Resolves to why Electron cannot start, or to nothing once it has run and quit. */
async function runElectron() {
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return "there is no display";
  const electron = findElectron();
  if (!electron) return "its binary is missing";
  const began = performance.now();
  // Chromium will not sandbox itself as root.
  const child = spawn(electron, [root, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  try {
    const [code, signal] = await once(child, "exit");
    if (code !== 0 && !child.killed && performance.now() - began < STARTING_MS)
      return `it ended with ${code ?? signal}`;
    process.exitCode = code ?? 1;
  } catch (error) {
    return error.message;
  }
}

async function start() {
  await buildIfStale();
  const obstacle = await runElectron();
  if (!obstacle) return;
  console.error(`Electron cannot start here (${obstacle}), so Foretell is served to your browser instead.`);
  handOver(process.execPath, [join(root, "bin/foretell.js"), "serve", ...process.argv.slice(2)]);
}

void start();
