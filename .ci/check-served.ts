// usage: check-served.ts JSON
// Given the line that `foretell serve` prints, checks that the page, the scanner's files and the samples are there.
import assert from "node:assert/strict";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/websocket";
import { ENGINE_FILES, ENGINE_FOLDER } from "../src/core/scan/engine.ts";
import type { Api } from "../src/service/api/router.ts";

const { url }: { url: string } = JSON.parse(process.argv[2]);

const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
assert(script, "The page names no script.");
for (const file of [script, ...Object.values(ENGINE_FILES).map((name) => `${ENGINE_FOLDER}/${name}`)]) {
  assert.equal((await fetch(new URL(file, url), { method: "HEAD" })).status, 200, file);
}

const websocket = new WebSocket(`${url}api`.replace("http", "ws"));
const client: Api = createORPCClient(new RPCLink({ websocket }));
const burn = (await client.decks.list()).find(({ id }) => id === "red-burn");
assert.deepEqual([burn?.size, burn?.unknownCards], [60, 0]);
websocket.close();
