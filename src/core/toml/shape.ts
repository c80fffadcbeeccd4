import { z } from "zod";
import type { Path } from "./syntax.ts";

/** What a schema accepts, as JSON Schema: messages, completion and forms all read their limits from it. */
export type Shape = z.core.JSONSchema.JSONSchema;

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

export function shapeAt(shape: Shape, path: Path): Shape | undefined {
  if (path.length === 0) return shape;
  const [step, ...rest] = path;
  if (shape.anyOf) return shape.anyOf.map((option) => shapeAt(option, path)).find(Boolean);
  const named = shape.properties && Object.hasOwn(shape.properties, step) ? shape.properties[step] : undefined;
  const inner = typeof step === "number" ? shape.items : (named ?? shape.additionalProperties);
  return typeof inner === "object" && !Array.isArray(inner) ? shapeAt(inner, rest) : undefined;
}

export function listOf(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

function describeRange({ minimum, maximum, exclusiveMinimum }: Shape): string {
  if (typeof exclusiveMinimum === "number") return ` above ${exclusiveMinimum}`;
  if (minimum === undefined || minimum === Number.MIN_SAFE_INTEGER) return "";
  if (maximum === undefined || maximum === Number.MAX_SAFE_INTEGER) return `, ${minimum} or more`;
  return ` from ${minimum} to ${maximum}`;
}

/** What is allowed, to follow "It must be". */
export function describeShape(shape: Shape): string {
  const choices = shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
  if (choices)
    return listOf(
      choices.map((choice) => JSON.stringify(choice)),
      "or",
    );
  if (shape.anyOf) return shape.anyOf.map(describeShape).join(", or ");
  switch (shape.type) {
    case "integer":
      return `a whole number${describeRange(shape)}`;
    case "number":
      return `a number${describeRange(shape)}`;
    case "boolean":
      return "true or false, without quotes";
    case "string":
      return shape.minLength ? "text in quotes, and not empty" : "text in quotes";
    case "array": {
      const items = shapeAt(shape, [0])?.type === "object" ? "a list of tables" : "a list in square brackets";
      return shape.minItems ? `${items}, with at least one entry` : items;
    }
    case "object":
      return "a table of keys and values";
    default:
      return "a value of another kind";
  }
}
