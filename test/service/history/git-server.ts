import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

/** Real git, with none of this machine's settings. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Ann",
  GIT_AUTHOR_EMAIL: "ann@example.test",
  GIT_COMMITTER_NAME: "Ann",
  GIT_COMMITTER_EMAIL: "ann@example.test",
};

/** `git http-backend` on loopback, over one empty repository. With `token`, that is the password it asks for. */
export async function startGitServer(root: string, token?: string, branch = "main") {
  const bare = join(root, "decks.git");
  if (!existsSync(bare))
    execFileSync("git", ["init", "--quiet", "--bare", `--initial-branch=${branch}`, bare], { env: GIT_ENV });
  /** Runs before a request is answered, and may answer it itself. */
  const hooks: { before?: (url: string, response: ServerResponse) => unknown } = {};
  const server = createServer(async (request, response) => {
    const password = atob(request.headers.authorization?.slice("Basic ".length) ?? "").split(":")[1];
    if (token !== undefined && password !== token) return void response.writeHead(401).end();
    await hooks.before?.(request.url ?? "", response);
    if (response.headersSent) return;
    const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
    const env = {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "ann",
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"] ?? "",
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    request.pipe(backend.stdin.on("error", () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const lines = output.subarray(0, end).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/decks.git`, bare, hooks, close };
}
