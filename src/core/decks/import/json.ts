import type { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { withoutTitle } from "./json-title.ts";

export function parseJson<Value>(text: string, file: string, schema: z.ZodType<Value>, kind: string): Value {
  let value: unknown;
  try {
    value = JSON.parse(withoutTitle(text));
  } catch (error) {
    const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? text.length);
    const line = text.slice(0, position).split("\n").length;
    throw new Refusal({
      file,
      line,
      cause: "This is not valid JSON.",
      remedy: "It may be cut short. Copy all of it again.",
    });
  }
  const result = schema.safeParse(value, { jitless: true, reportInput: true });
  if (result.success) return result.data;
  const [{ path, input }] = result.error.issues;
  const remedy = `Export the deck from ${kind} as text, and paste that.`;
  const fault = input === undefined ? "is missing" : "has the wrong kind of value";
  throw new Refusal({
    file,
    cause: `This is not a deck as ${kind} gives one (${path.join(".") || "the whole"} ${fault}).`,
    remedy,
  });
}

/** JSON keeps no positions, so a card's line is the first that has its name. */
export function nameLines(text: string): (name: string) => number {
  const lines = new Map<string, number>();
  for (const [at, line] of withoutTitle(text).split("\n").entries()) {
    for (const [quoted] of line.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g))
      if (!lines.has(quoted)) lines.set(quoted, at + 1);
  }
  return (name) => lines.get(JSON.stringify(name)) ?? 1;
}
