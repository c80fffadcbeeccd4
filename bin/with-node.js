// Runs a development tool under a Node that Foretell supports: `node bin/with-node.js vitest run`.
const { handOver } = require("./node-version.js");

const [program, ...args] = process.argv.slice(2);
// On Windows npm installs tools as .cmd files, which only a shell runs.
handOver(program, args, { shell: process.platform === "win32" });
