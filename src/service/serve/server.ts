import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { RPCHandler } from "@orpc/server/ws";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { MAX_COLLECTION_BYTES } from "../../core/collection/holdings.ts";
import { Refusal } from "../../core/refusal.ts";
import { handlerOptions, router } from "../api/router.ts";
import { RENDERER_FOLDER } from "../installation.ts";
import { pageHeaders } from "../page-headers.ts";
import type { Service } from "../service.ts";

/** The largest message is a collection to import, whose quotes are escaped. */
const MAX_MESSAGE_BYTES = 1.5 * MAX_COLLECTION_BYTES;

export interface Server {
  /** Holds the token, so whoever has it has the user's data. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * The path that a request asks for after the token, or nothing if it is not to be answered. The token is in the path
 * because a cookie would be sent to every other port on this machine too.
 */
function admittedPath({ headers, socket, url = "" }: IncomingMessage, token: string): string | undefined {
  // Another name for this address is a web page that has rebound its DNS.
  if (![`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`].includes(headers.host ?? "")) return;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return;
  const wanted = Buffer.from(`/${token}/`);
  const given = Buffer.from(url).subarray(0, wanted.length);
  return given.length === wanted.length && timingSafeEqual(given, wanted) ? url.slice(wanted.length - 1) : undefined;
}

/** Serves the renderer and the API on loopback. Port 0 takes any that is free. */
export async function serve(service: Service, port: number, folder: string = RENDERER_FOLDER): Promise<Server> {
  const token = randomBytes(16).toString("hex");
  const files = sirv(folder, { dev: true, etag: true });
  const api = new RPCHandler(router, handlerOptions);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  const server = createServer((request, response) => {
    const path = admittedPath(request, token);
    for (const [name, value] of Object.entries(pageHeaders(path))) response.setHeader(name, value);
    if (path === undefined) {
      response.writeHead(403, { "Content-Type": "text/plain" });
      response.end("Open the whole address that `foretell serve` printed. It changes at every launch.\n");
      return;
    }
    request.url = path;
    files(request, response);
  });

  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (admittedPath(request, token) !== "/api") {
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      // ws has closed the connection already. Without a listener the error would end the process.
      client.on("error", (error) => console.error(`A connection was dropped: ${error.message}`));
      void api.upgrade(client, { context: { service } });
    });
  });

  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new Refusal({ cause: `Port ${port} ${cause}.`, remedy: "Leave out --port to take any that is free." });
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close(): Promise<void> {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
