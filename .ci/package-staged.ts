// usage: package-staged.ts ELECTRON FOLDER
// Checks the installers' configuration, and then packages the app that is staged beside an Electron executable, on that
// Electron and with no download. The result is FOLDER/dist/linux-unpacked/foretell-desktop.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

const root = join(import.meta.dirname, "..");
const load = createRequire(join(root, "packaging/package.json"));
const { build, Platform } = load("electron-builder");
const { validateConfiguration } = load("app-builder-lib/out/util/config/config.js");
const { FuseV1Options, getCurrentFuseWire } = load("@electron/fuses");

const [runtime, project] = [dirname(process.argv[2]), resolve(process.argv[3])];
const staged = join(runtime, "resources/app");
const copy = (from: string, to: string): void => cpSync(from, join(project, to), { recursive: true });

const config = load("js-yaml").load(readFileSync(join(root, "packaging/electron-builder.yml"), "utf8"));
await validateConfiguration(config, { isEnabled: false });
assert.match(readFileSync(join(root, config.mac.entitlements), "utf8"), /device\.camera<\/key>\s*<true\/>/);
assert(readFileSync(join(root, "src/main/index.ts"), "utf8").includes(`APP_ID = "${config.appId}"`));

const sqlite = "node_modules/better-sqlite3";
for (const path of ["package.json", "LICENSE", sqlite, "node_modules/node-addon-api"]) copy(join(root, path), path);
for (const path of ["out", "resources", "decks"]) copy(join(staged, path), path);
copy(join(staged, sqlite, "build/Release/better_sqlite3.node"), `${sqlite}/prebuilds/linux-${process.arch}.node`);
for (const name of readdirSync(runtime)) if (name !== "resources") copy(join(runtime, name), `electron/${name}`);
mkdirSync(join(project, "electron/resources"));

// Electron has had this fuse only since version 29.
const { grantFileProtocolExtraPrivileges, ...electronFuses } = config.electronFuses;
assert.equal(grantFileProtocolExtraPrivileges, false);
await build({
  projectDir: project,
  targets: Platform.LINUX.createTarget("dir"),
  publish: "never",
  config: { ...config, electronFuses, electronDist: join(project, "electron"), electronVersion: "25.0.0" },
});

const app = join(project, "dist/linux-unpacked");
assert(existsSync(join(app, "resources/app.asar.unpacked", sqlite, `prebuilds/linux-${process.arch}.node`)));
const wire = await getCurrentFuseWire(join(app, "foretell-desktop"));
const states = (...fuses: string[]): string => String.fromCharCode(...fuses.map((fuse) => wire[FuseV1Options[fuse]]));
assert.equal(states("RunAsNode", "EnableNodeOptionsEnvironmentVariable", "EnableNodeCliInspectArguments"), "000");
assert.equal(states("OnlyLoadAppFromAsar", "EnableEmbeddedAsarIntegrityValidation", "EnableCookieEncryption"), "111");
