import type { Card } from "../card.ts";
import { fold } from "../names.ts";
import { COLUMNS } from "./columns.ts";
import type { Query } from "./query.ts";

/** `categories` are those that the deck list files the card under. */
export function matchesQuery(query: Query, card: Card, categories: readonly string[]): boolean {
  switch (query.kind) {
    case "card":
      return query.holds(COLUMNS[query.column](card));
    case "category":
      return categories.some((category) => fold(category).trim() === query.name);
    case "not":
      return !matchesQuery(query.operand, card, categories);
    case "and":
      return query.operands.every((operand) => matchesQuery(operand, card, categories));
    case "or":
      return query.operands.some((operand) => matchesQuery(operand, card, categories));
  }
}
