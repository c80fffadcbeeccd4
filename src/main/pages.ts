import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { lookup } from "mrmime";
import { RENDERER_FOLDER } from "../service/installation.ts";
import { pageHeaders } from "../service/page-headers.ts";
import { APP_URL } from "./app-address.ts";

/** Reads through Node, which sees inside an installed app's archive whatever its fuses deny to `file:`. */
export async function pageAt(url: string, folder: string = RENDERER_FOLDER): Promise<Response> {
  // Left percent-encoded, so that it cannot hide a way out of the folder. No built file's name needs decoding.
  const path = posix.normalize(new URL(url).pathname);
  const file = join(folder, path === "/" ? "index.html" : path);
  // Windows would take a backslash for a separator.
  const isOurs = url.startsWith(APP_URL) && !path.includes("\\");
  const bytes = isOurs ? await readFile(file).catch(() => undefined) : undefined;
  if (!bytes) return new Response(null, { status: 404 });
  const type = lookup(file) ?? "application/octet-stream";
  return new Response(bytes, { headers: { ...pageHeaders(path), "Content-Type": type } });
}
