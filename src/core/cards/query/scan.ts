import type { Card } from "../card.ts";
import { COLUMNS, type ColumnName } from "./columns.ts";
import { type Query, QueryRefusal } from "./query.ts";

/** One column for a list of cards: card `row` has `values[codes[row]]`. */
export interface Column {
  readonly values: readonly unknown[];
  readonly codes: Uint32Array;
}

export function packColumn(name: ColumnName, cards: readonly Card[]): Column {
  const values: unknown[] = [];
  const known = new Map<string, number>();
  const codes = Uint32Array.from(cards, (card) => {
    const value = COLUMNS[name](card);
    const key = typeof value === "string" ? value : JSON.stringify(value);
    const code = known.get(key) ?? values.push(value) - 1;
    known.set(key, code);
    return code;
  });
  return { values, codes };
}

const UNTESTED = 0;
const FAILS = 1;
const HOLDS = 2;

/** Those of `rows` that match, in their order. A term tests each distinct value once, and only when it matters. */
export function scan(query: Query, rows: readonly number[], columnOf: (name: ColumnName) => Column): number[] {
  const compile = (part: Query): ((row: number) => boolean) => {
    switch (part.kind) {
      case "card": {
        const { values, codes } = columnOf(part.column);
        const verdicts = new Uint8Array(values.length);
        return (row) => {
          const code = codes[row];
          if (verdicts[code] === UNTESTED) verdicts[code] = part.holds(values[code]) ? HOLDS : FAILS;
          return verdicts[code] === HOLDS;
        };
      }
      case "category":
        throw new QueryRefusal(
          part.span,
          "Categories belong to a deck, and this searches all cards.",
          "Try otag: for what a card does.",
        );
      case "not": {
        const operand = compile(part.operand);
        return (row) => !operand(row);
      }
      case "and":
        return part.operands.map(compile).reduce((left, right) => (row) => left(row) && right(row));
      case "or":
        return part.operands.map(compile).reduce((left, right) => (row) => left(row) || right(row));
    }
  };
  return rows.filter(compile(query));
}
