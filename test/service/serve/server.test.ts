import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/websocket";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Api } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { serve } from "../../../src/service/serve/server.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";

async function served() {
  const folder = scratchFolder();
  const pages = join(folder, "pages");
  mkdirSync(pages);
  writeFileSync(join(pages, "index.html"), "<p>Foretell");
  writeFileSync(join(folder, "private.txt"), "not a page");
  const service = new Service(openHome(folder));
  const server = await serve(service, 0, pages);
  onTestFinished(async () => {
    await server.close();
    await service.close();
  });
  const url = new URL(server.url);
  const ask = async (path: string, headers = {}): Promise<IncomingMessage> =>
    (await once(get({ host: url.hostname, port: url.port, path, headers }), "response"))[0].resume();
  return { service, pages, url, ask };
}

it("serves the page on loopback, under a content security policy", async () => {
  const { url, ask } = await served();
  const { statusCode, headers } = await ask(url.pathname);
  expect([url.hostname, statusCode]).toEqual(["127.0.0.1", 200]);
  expect(headers["content-security-policy"]).toContain("default-src 'none'; script-src 'self';");
});

it("answers nothing without this launch's token, or for another host or origin", async () => {
  const [{ url, ask }, other] = [await served(), await served()];
  const answers = await Promise.all([
    ask("/"),
    ask("/index.html"),
    ask(other.url.pathname),
    ask(url.pathname, { Host: `elsewhere.example:${url.port}` }),
    ask(url.pathname, { Host: other.url.host }),
    ask(url.pathname, { Origin: other.url.origin }),
    ask(url.pathname, { Origin: "null" }),
  ]);
  expect(answers.map(({ statusCode }) => statusCode)).toEqual(Array(7).fill(403));
});

it("serves nothing from outside the pages' folder", async () => {
  const { url, ask, pages } = await served();
  // Its name begins with the folder's, which fools a check by prefix.
  writeFileSync(`${pages}-private.txt`, "not a page");
  const outside = ["../", "%2e%2e/", "..%2f", "..\\", "../pages-", join(pages, "../")].map(
    (way) => `${way}private.txt`,
  );
  for (const path of [...outside, "%zz", "%00"]) {
    expect((await ask(url.pathname + path)).statusCode, path).toBe(404);
  }
});

it("opens the API only with the token and from its own origin", async () => {
  const { url } = await served();
  const open = (path: string, origin?: string, headers = {}) =>
    once(new WebSocket(`ws://${url.host}${path}`, { origin, headers }), "open");
  const rebound = `elsewhere.example:${url.port}`;
  await expect(open(`${url.pathname}api`, `http://${rebound}`, { Host: rebound })).rejects.toThrow("403");
  await expect(open("/api", url.origin)).rejects.toThrow("403");
  await expect(open(`${url.pathname}api`, "http://elsewhere.example")).rejects.toThrow("403");
  await expect(open(`${url.pathname}api`, url.origin)).resolves.toEqual([]);
});

it("carries a refusal to the client with its problems", async () => {
  const websocket = new globalThis.WebSocket(`${(await served()).url}api`.replace("http", "ws"));
  const client: Api = createORPCClient(new RPCLink({ websocket }));
  await expect(client.runs.get({ id: "nope" })).rejects.toMatchObject({
    code: "REFUSED",
    defined: true,
    data: { problems: [{ cause: 'There is no run "nope".' }] },
  });
});

it("keeps the queue's password out of the settings that a page sees, and opens no folder for it", async () => {
  const { service, url } = await served();
  await service.settings.change({ queue: "redis://:sesame@127.0.0.1:9" });
  const websocket = new globalThis.WebSocket(`${url}api`.replace("http", "ws"));
  const client: Api = createORPCClient(new RPCLink({ websocket }));
  const shown = await client.settings.change({ workers: 3 });
  expect([shown.workers, JSON.stringify(shown).includes("sesame")]).toEqual([3, false]);
  await expect(client.settings.showFolder()).rejects.toThrow("Only the desktop app can do this.");
});

it("refuses a port that is in use", async () => {
  const { service, pages, url } = await served();
  await expect(serve(service, Number(url.port), pages)).rejects.toThrow(`Port ${url.port} is in use.`);
});
