import { Refusal } from "../../refusal.ts";
import type { ColumnName, ColumnValue } from "./columns.ts";

export type Operator = ":" | "=" | "!=" | "<" | "<=" | ">" | ">=";

/** Offsets into the query's text. `to` is exclusive. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Something an index must know of for a term to mean anything. */
export interface Need {
  readonly kind: "tag" | "keyword" | "fact";
  readonly name: string;
}

/** A question about one column of a card. */
export interface CardTest {
  readonly kind: "card";
  readonly column: ColumnName;
  readonly holds: (value: unknown) => boolean;
  readonly need?: Need;
}

/** A question about where the deck's author filed a card. */
export interface CategoryTest {
  readonly kind: "category";
  readonly name: string;
}

export type Test = CardTest | CategoryTest;
export type Term = Test & { readonly span: Span };

/** Terms hold functions, so keep and send a query as its text. */
export type Query =
  | Term
  | { readonly kind: "not"; readonly operand: Query }
  | { readonly kind: "and" | "or"; readonly operands: readonly Query[] };

export function cardTest<C extends ColumnName>(
  column: C,
  holds: (value: ColumnValue<C>) => boolean,
  need?: Need,
): CardTest {
  return { kind: "card", column, holds: holds as CardTest["holds"], need };
}

export function termsOf(query: Query): Term[] {
  switch (query.kind) {
    case "not":
      return termsOf(query.operand);
    case "and":
    case "or":
      return query.operands.flatMap(termsOf);
    default:
      return [query];
  }
}

/** A refusal that can point at the part of the query to blame. */
export class QueryRefusal extends Refusal {
  readonly span: Span;

  constructor(span: Span, cause: string, remedy?: string) {
    super({ cause, remedy });
    this.span = span;
  }
}
