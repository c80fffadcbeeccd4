// Preloaded into a process under test and its threads. It counts each write to the home, in one file that they share,
// and trips at a chosen one. A kill at a random time would nearly always land between two writes that are far apart.
const fs = require("node:fs");
const Sqlite = require("better-sqlite3");

const { tally, at, way } = JSON.parse(process.env.TRIPWIRE);
const counter = fs.openSync(tally, "a");
const { writeFileSync } = fs;

function step(tear) {
  fs.writeSync(counter, ".");
  if (at === undefined || fs.fstatSync(counter).size < at) return;
  // The test kills it on hearing this, wherever it has got to by then: inside SQLite or the kernel, as like as not.
  if (way === "just after") return void fs.writeSync(3, "!");
  tear?.();
  process.kill(process.pid, "SIGKILL");
}

function watch(owner, name, counts = () => true) {
  const original = owner[name];
  owner[name] = function (...args) {
    const [path, data] = args;
    const tears = name.startsWith("writeFile");
    if (counts(path)) step(tears ? () => writeFileSync(path, data.slice(0, data.length >> 1)) : undefined);
    return original.apply(this, args);
  };
}

const inHome = (path) => String(path).startsWith(process.env.FORETELL_HOME);
for (const name of ["writeFile", "rename", "mkdir", "rm", "rmdir", "unlink", "cp"]) {
  watch(fs, `${name}Sync`, inHome);
  watch(fs.promises, name, inHome);
}

const probe = new Sqlite(":memory:");
const statement = Object.getPrototypeOf(probe.prepare("SELECT 1"));
probe.close();
for (const [owner, name] of [
  [statement, "run"],
  [Sqlite.prototype, "exec"],
  [Sqlite.prototype, "pragma"],
]) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (!(this.database ?? this).memory) step();
    return original.apply(this, args);
  };
}
