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
  const result = schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const remedy = `Export the deck from ${kind} as text, and paste that.`;
  throw new Refusal({
    file,
    cause: `This is not a deck as ${kind} gives one (${path.join(".")}: ${message}).`,
    remedy,
  });
}

/** JSON keeps no positions, so a card's line is the first that has its name. */
export function lineOfName(text: string, name: string): number {
  let line = 1;
  const end = text.indexOf(JSON.stringify(name));
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
