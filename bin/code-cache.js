// Node's own compile cache holds only a file's top level, so every run still compiles each function that it calls.
// This one holds them all. It is kept beside the code, where the next build clears it.
const { readFileSync, renameSync, rmSync, statSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

/** The cache only saves time, so a folder that cannot be read or written is no error. */
function ifPossible(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function compileWhole(source, filename) {
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return new Script(source, { filename });
  } finally {
    setFlagsFromString("--lazy");
  }
}

function compile(filename, writes) {
  // V8 checks a cache against its own version and flags, but against only the length of the source.
  const cache = `${filename}.${statSync(filename).mtimeMs}.${process.version}.cache`;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const cachedData = ifPossible(() => readFileSync(cache));
  if (cachedData || !writes) {
    const script = new Script(source, { filename, cachedData });
    if (script.cachedDataRejected && writes) ifPossible(() => rmSync(cache));
    return script;
  }
  const script = compileWhole(source, filename);
  ifPossible(() => {
    const draft = `${cache}.${process.pid}`;
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  });
  return script;
}

/** Requires `entry`, caching it and the files beside it. V8's flags are the whole process's, so only one thread `writes`. */
function requireCached(entry, { writes }) {
  const folder = dirname(require.resolve(entry));
  const loadPlainly = require.extensions[".js"];
  require.extensions[".js"] = (loaded, filename) => {
    if (dirname(filename) !== folder) return loadPlainly(loaded, filename);
    const body = compile(filename, writes).runInThisContext();
    body.call(loaded.exports, loaded.exports, createRequire(filename), loaded, filename, folder);
  };
  return require(entry);
}

module.exports = { requireCached };
