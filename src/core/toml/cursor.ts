/** Where a cursor is in a TOML text that may be half written. `keys` lead to it, without list positions. */
export type Site =
  | { readonly in: "comment" }
  | { readonly in: "header"; readonly from: number }
  | { readonly in: "key" | "value"; readonly keys: readonly string[]; readonly from: number; readonly section: number }
  | StringSite;

export interface StringSite {
  readonly in: "string";
  readonly keys: readonly string[];
  /** The whole string, quotes included. */
  readonly from: number;
  readonly to: number;
  /** Its value on either side of the cursor. */
  readonly before: string;
  readonly after: string;
}

// A parser would stop at the first unfinished thing, which is just what a cursor sits in.
const TOKEN = /#.*|('''|""")([\s\S]*?)(\1(?!['"])|$)|(')([^'\n]*)('?)|(")((?:\\.|[^"\\\n])*)("?)|[\w.-]+|\n|\S/g;

interface Frame {
  readonly list: boolean;
  readonly keys: readonly string[];
}

export function siteAt(text: string, cursor: number): Site {
  const frames: Frame[] = [];
  let [table, section]: [readonly string[], number] = [[], 0];
  let header: { from: number; keys: string[] } | undefined;
  let key: string[] = [];
  let assigned = false;
  let from = cursor;
  const inList = (): boolean => frames.at(-1)?.list === true;
  const keysHere = (): readonly string[] => [...(frames.at(-1)?.keys ?? table), ...(assigned ? key : [])];
  const endPair = (): void => {
    [key, assigned] = [[], false];
  };

  for (const found of text.matchAll(TOKEN)) {
    const [token, ...groups] = found;
    const [start, end] = [found.index, found.index + token.length];
    if (start >= cursor) break;
    const [open, body, close] = groups.filter((group) => group !== undefined);
    if (token.startsWith("#")) {
      if (cursor <= end) return { in: "comment" };
    } else if (open) {
      if (cursor <= end - close.length) {
        const plain = (raw: string): string => (open[0] === '"' ? raw.replace(/\\(["\\])/g, "$1") : raw);
        const at = Math.max(0, cursor - start - open.length);
        const [before, after] = [plain(body.slice(0, at)), close ? plain(body.slice(at)) : ""];
        return { in: "string", keys: keysHere(), from: start, to: close ? end : cursor, before, after };
      }
      if (!assigned && !inList()) key.push(body);
    } else if (/^[\w.-]/.test(token)) {
      if (cursor <= end) from = start;
      else if (!assigned && !inList()) (header?.keys ?? key).push(...token.split(".").filter(Boolean));
    } else if (token === "=") {
      assigned = true;
    } else if (token === "\n" && frames.length === 0) {
      if (header) [table, section, header] = [header.keys, header.from, undefined];
      endPair();
    } else if (token === "[" && frames.length === 0 && !assigned) {
      header ??= { from: start, keys: [] };
    } else if (token === "[" || token === "{") {
      frames.push({ list: token === "[", keys: keysHere() });
      endPair();
    } else if (token === "]" || token === "}" || token === ",") {
      if (token !== ",") frames.pop();
      endPair();
    }
  }
  if (header) return { in: "header", from: header.from };
  return { in: assigned || inList() ? "value" : "key", keys: keysHere(), from, section };
}
