import { diff3Merge } from "node-diff3";
import { type Ask, mapThree, type Three } from "./three-way.ts";

/** Both sides' changes to a text. Whole `[[tables]]` that both added in one place are all kept. */
export function mergeLines(texts: Three<string>, file: string, ask: Ask): string {
  const { base, ours, theirs } = mapThree(texts, (text) => text.split(/\r?\n/));
  const lines = diff3Merge<string>(ours, base, theirs).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const hunk = { base: conflict.o, ours: conflict.a, theirs: conflict.b };
    if (hunk.base.length === 0 && areDifferentTables(hunk.ours, hunk.theirs)) return [...hunk.ours, ...hunk.theirs];
    return hunk[ask({ subject: `${file}, line ${conflict.aIndex + 1}`, ...mapThree(hunk, (part) => part.join("\n")) })];
  });
  return lines.join(texts.ours.includes("\r\n") ? "\r\n" : "\n");
}

function areDifferentTables(ours: readonly string[], theirs: readonly string[]): boolean {
  const opensTable = (lines: readonly string[]): boolean =>
    lines
      .find((line) => /^\s*[^\s#]/.test(line))
      ?.trim()
      .startsWith("[[") ?? false;
  const sameName = ours.some((line) => /^\s*name\s*=/.test(line) && theirs.includes(line));
  return opensTable(ours) && opensTable(theirs) && !sameName;
}
