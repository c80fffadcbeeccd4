// A worker thread of a built command.
require("./code-cache.js").requireCached("../out/main/worker.js", { writes: false });
