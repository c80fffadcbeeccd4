// Runs a development tool under a Node that Foretell supports: `node bin/with-node.js vitest run`.
const { delimiter, join } = require("node:path");
const { handOver } = require("./node-version.js");

// npm does this only for its own scripts.
process.env.PATH = `${join(__dirname, "../node_modules/.bin")}${delimiter}${process.env.PATH}`;

const [program, ...args] = process.argv.slice(2);
// On Windows npm installs tools as .cmd files, which only a shell runs.
handOver(program, args, { shell: process.platform === "win32" });
