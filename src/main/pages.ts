import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { net, protocol } from "electron";
import { RENDERER_FOLDER } from "../service/installation.ts";
import { pageHeaders } from "../service/page-headers.ts";

// A scheme of its own gives the page an origin and headers. A page on file: could read any other file.
const SCHEME = "foretell";
export const APP_URL = `${SCHEME}://app/`;

/** Must be called before Electron is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Left percent-encoded, so that it cannot hide a way out of the folder. No built file's name needs decoding.
    const path = posix.normalize(new URL(url).pathname);
    const file = pathToFileURL(join(RENDERER_FOLDER, path === "/" ? "index.html" : path));
    const found = url.startsWith(APP_URL) ? await net.fetch(file.href).catch(() => undefined) : undefined;
    if (!found) return new Response(null, { status: 404 });
    const type = found.headers.get("Content-Type") ?? "application/octet-stream";
    return new Response(found.body, { headers: { ...pageHeaders(path), "Content-Type": type } });
  });
}
