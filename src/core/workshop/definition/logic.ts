import type { Logic } from "./schema.ts";

export type Value = number | boolean | string | readonly Value[];
export type Reader<Context> = (context: Context) => Value;

/** The JSON Logic operators that are implemented, with the fewest and most arguments of each. */
export const OPERATORS: ReadonlyMap<string, readonly [least: number, most: number]> = new Map<string, [number, number]>(
  [
    ...["==", "!=", "===", "!==", ">", ">=", "/", "%", "in"].map((name): [string, [number, number]] => [name, [2, 2]]),
    ...["and", "or", "+", "*", "min", "max"].map((name): [string, [number, number]] => [name, [1, 100]]),
    ["<", [2, 3]],
    ["<=", [2, 3]],
    ["-", [1, 2]],
    ["!", [1, 1]],
    ["!!", [1, 1]],
    ["if", [3, 99]],
    ["var", [1, 1]],
  ],
);

/** A rule's operator and its arguments, which JSON Logic lets a lone argument go without brackets. */
export function operationOf(rule: object): readonly [operator: string, operands: readonly Logic[]] {
  const [[operator, operands]] = Object.entries(rule) as [string, Logic][];
  return [operator, Array.isArray(operands) ? operands : [operands]];
}

export function variablesIn(rule: Logic): string[] {
  if (typeof rule !== "object") return [];
  if (Array.isArray(rule)) return rule.flatMap(variablesIn);
  const [operator, operands] = operationOf(rule);
  return operator === "var" ? [String(operands[0])] : operands.flatMap(variablesIn);
}

/**
 * A checked rule as closures, which give what json-logic-js gives and need no object of data. The one difference is that
 * a truth counts as 0 or 1 in a sum or product, where the library gives NaN.
 */
export function compileLogic<Context>(rule: Logic, variable: (path: string) => Reader<Context>): Reader<Context> {
  if (typeof rule !== "object" || Array.isArray(rule)) return () => rule as Value;
  const [operator, operands] = operationOf(rule);
  if (operator === "var") return variable(String(operands[0]));
  const readers = operands.map((operand) => compileLogic(operand, variable));
  return operate(operator, readers as ((context: Context) => number)[]);
}

function operate<Context>(operator: string, readers: readonly ((context: Context) => number)[]): Reader<Context> {
  type Operand = (typeof readers)[number];
  const [a, b, c] = readers;
  const isLone = readers.length === 1;
  const fold = (join: (left: Operand, right: Operand) => Operand): Operand => readers.reduce(join);
  switch (operator) {
    case "==":
      // biome-ignore lint/suspicious/noDoubleEquals: JSON Logic's == is the loose one.
      return (at) => a(at) == b(at);
    case "!=":
      // biome-ignore lint/suspicious/noDoubleEquals: JSON Logic's != is the loose one.
      return (at) => a(at) != b(at);
    case "===":
      return (at) => a(at) === b(at);
    case "!==":
      return (at) => a(at) !== b(at);
    case ">":
      return (at) => a(at) > b(at);
    case ">=":
      return (at) => a(at) >= b(at);
    case "<":
      return readers.length > 2 ? (at) => a(at) < b(at) && b(at) < c(at) : (at) => a(at) < b(at);
    case "<=":
      return readers.length > 2 ? (at) => a(at) <= b(at) && b(at) <= c(at) : (at) => a(at) <= b(at);
    case "!":
      return (at) => !a(at);
    case "!!":
      return (at) => Boolean(a(at));
    case "and":
      return fold((left, right) => (at) => left(at) && right(at));
    case "or":
      return fold((left, right) => (at) => left(at) || right(at));
    case "if": {
      const otherwise = readers.length > 3 ? operate("if", readers.slice(2)) : c;
      return (at) => (a(at) ? b(at) : otherwise(at));
    }
    case "+":
      return isLone ? (at) => Number(a(at)) : fold((left, right) => (at) => left(at) + right(at));
    case "*":
      return fold((left, right) => (at) => left(at) * right(at));
    case "-":
      return isLone ? (at) => -a(at) : (at) => a(at) - b(at);
    case "/":
      return (at) => a(at) / b(at);
    case "%":
      return (at) => a(at) % b(at);
    case "min":
      return isLone ? (at) => Number(a(at)) : fold((left, right) => (at) => Math.min(left(at), right(at)));
    case "max":
      return isLone ? (at) => Number(a(at)) : fold((left, right) => (at) => Math.max(left(at), right(at)));
    case "in":
      return (at) => (b(at) as Value as readonly Value[]).includes(a(at));
    default:
      throw new Error(`The operator ${operator} was not refused by the check.`);
  }
}
