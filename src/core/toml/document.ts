import { distance } from "fastest-levenshtein";
import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { type Problem, Refusal } from "../refusal.ts";
import { SAVE_AS_UTF8, UNDECODED } from "../text.ts";
import { describeShape, listOf, type Shape, shapeAt, shapeOf } from "./shape.ts";
import { lineFinder, type Path } from "./syntax.ts";

export type { Path };

/** A problem that knows its path, and not yet its line. */
export interface Flaw {
  readonly path: Path;
  readonly cause: string;
  readonly remedy?: string;
}

const MAX_DEPTH = 32;
const MAX_VALUES = 30_000;
const MAX_PROBLEMS = 50;
const MAX_QUOTED = 60;
/** Of a line that is not TOML, since the patterns that look for its slip take time by the square of its length. */
const MAX_EXAMINED = 500;

/** The value that a TOML text gives a schema. Throws a `Refusal` that lists everything wrong with it. */
export function parseDocument<Value>(text: string, file: string, schema: z.ZodType<Value>): Value {
  const tables = parseTables(text, file);
  const result = schema.safeParse(tables, { jitless: true });
  if (result.success) return result.data;
  throw refusalOf(flawsOf(result.error, schema, tables), text, file);
}

export function parseTables(text: string, file: string): Record<string, unknown> {
  if (text.includes("\0")) throw new Refusal({ file, cause: "This is not a text file." });
  const garbled = text.split("\n").findIndex((line) => line.includes(UNDECODED));
  if (garbled >= 0)
    throw new Refusal({ file, line: garbled + 1, cause: "This line is not UTF-8.", remedy: SAVE_AS_UTF8 });
  try {
    return withinLimits(parse(text), file);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    const remedy = syntaxRemedy(text.split("\n")[error.line - 1]?.slice(0, MAX_EXAMINED) ?? "");
    throw new Refusal({
      file,
      line: error.line,
      cause: `This is not TOML at column ${error.column}: ${reason}.`,
      remedy,
    });
  }
}

/** Level by level and not by recursion, since what it guards against is a file that would overflow the stack. */
function withinLimits(tables: Record<string, unknown>, file: string): Record<string, unknown> {
  let level: unknown[] = [tables];
  for (let [depth, values] = [0, 0]; level.length > 0; depth++) {
    values += level.length;
    if (depth > MAX_DEPTH) throw new Refusal({ file, cause: `Its tables and lists nest more than ${MAX_DEPTH} deep.` });
    if (values > MAX_VALUES) {
      throw new Refusal({ file, cause: `It holds more than ${MAX_VALUES.toLocaleString("en")} values.` });
    }
    level = level.flatMap((value) => (Array.isArray(value) || isTable(value) ? Object.values(value) : []));
  }
  return tables;
}

function syntaxRemedy(line: string): string | undefined {
  if (/\r./.test(line)) return "Its lines end in a lone carriage return. Save it with Windows or Unix line ends.";
  if (line.startsWith("```")) return "Remove the ``` lines around it.";
  if (/[“”‘’]/.test(line)) return "Replace the curly quotes with straight ones.";
  if (line.includes("\u00a0")) return "Replace the no-break spaces with ordinary ones.";
  if (/'[^']*"[^"']*'\w/.test(line)) return "Put text that holds an apostrophe in triple quotes: '''like this'''.";
  if (/"\w+:"\w/.test(line)) return `Put text that holds double quotes in single ones: 'name:"Sol Ring"'.`;
  if (/=\s*[\d.]+\s*%/.test(line)) return "Write a share from 0 to 1 instead of a percentage: 0.7 for 70%.";
  if (/=\s*\d+,\d/.test(line)) return "Write a decimal with a point: 0.7.";
  if (/^\s*\[\w+\]\s*$/.test(line)) return "A table is declared once. One that repeats takes double brackets.";
  if (/=\s*(?!true|false)[a-z]/i.test(line)) return "Text goes in quotes.";
  if (/^[^=[{#'"]*\w[^=[{#'"]*$/.test(line)) return "If this line is a title or a remark, start it with #.";
  return undefined;
}

/** The line, counted from 1, where `path` is written or else the nearest table that would hold it. */
export function lineOf(text: string, path: Path): number | undefined {
  return lineFinder(text)(path);
}

/** Places flaws on their lines, in the order of the text. */
export function refusalOf(flaws: readonly Flaw[], text: string, file: string): Refusal {
  const findLine = lineFinder(text);
  const problems: Problem[] = flaws
    .map(({ path, cause, remedy }) => ({ file, line: findLine(path), cause, remedy }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const unlisted = problems.splice(MAX_PROBLEMS).length;
  return new Refusal(...problems, ...(unlisted ? [{ file, cause: `And ${unlisted} more after these.` }] : []));
}

export function valueAt(root: unknown, path: Path): unknown {
  const inside = (value: unknown, step: Path[number]): unknown =>
    (Array.isArray(value) || isTable(value)) && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined;
  return path.reduce(inside, root);
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A value as a message shows it, cut short if it is long. */
export function quote(value: unknown): string {
  if (isTable(value)) return "a table";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

/** The one of `words` that `word` is probably a slip for. */
export function nearestWord(word: string, words: readonly string[]): string | undefined {
  const fold = (text: string): string =>
    text
      .slice(0, 200)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  const [nearest] = words
    .map((candidate) => ({ candidate, edits: distance(fold(word), fold(candidate)) }))
    .sort((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= Math.max(2, word.length / 3) ? nearest.candidate : undefined;
}

/** Says what zod found in the words of someone who writes TOML. */
export function flawsOf(error: z.ZodError, schema: z.ZodType, tables: unknown): Flaw[] {
  const root = shapeOf(schema);
  return error.issues.flatMap((issue) => {
    const path = issue.path.filter((step) => typeof step !== "symbol");
    const shape = shapeAt(root, path);
    if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(key, path, shape));
    if (issue.code === "custom" || issue.code === "invalid_format" || !shape) return { path, cause: issue.message };
    return badValue(valueAt(tables, path), path, shape);
  });
}

function unknownKey(key: string, table: Path, shape: Shape | undefined): Flaw {
  const keys = Object.keys(shape?.properties ?? {});
  const nearest = nearestWord(key, keys);
  return {
    path: [...table, key],
    cause: `There is no key called ${quote(key)} here.`,
    remedy: nearest ? `Did you mean ${nearest}?` : `The keys here are ${listOf(keys, "and")}.`,
  };
}

function badValue(value: unknown, path: Path, shape: Shape): Flaw {
  const key = path.findLast((step) => typeof step === "string") ?? "the file";
  const subject = typeof path.at(-1) === "number" ? `An entry of ${key}` : `The key ${key}`;
  const allowed = `It must be ${describeShape(shape)}.`;
  if (value === undefined) return { path, cause: `${subject} is missing.`, remedy: allowed };
  return { path, cause: `${subject} cannot be ${quote(value)}.`, remedy: allowed + hint(value, path, shape) };
}

function hint(value: unknown, path: Path, shape: Shape): string {
  const header = path.filter((step) => typeof step === "string").join(".");
  if (shape.type === "array" && isTable(value)) return ` Write [[${header}]], or put { … } in square brackets.`;
  if (shape.type === "object" && Array.isArray(value)) return ` Write [${header}] once, with single brackets.`;
  if (shape.maximum === 1 && typeof value === "number" && value > 1 && value <= 100) {
    return ` For ${value}%, write ${Number((value / 100).toPrecision(12))}.`;
  }
  const isNumeric = shape.type === "number" || shape.type === "integer";
  if (isNumeric && typeof value === "string" && /^[\d.]+$/.test(value)) return " Leave off the quotes.";
  const nearest = typeof value === "string" && shape.enum && nearestWord(value, shape.enum.map(String));
  return nearest ? ` Did you mean "${nearest}"?` : "";
}
