import type { Operator } from "./query.ts";

/** A colon means something else for each key, so a key settles it before comparing. */
export type Comparison = Exclude<Operator, ":">;

export function colonAs(meaning: Comparison, operator: Operator): Comparison {
  return operator === ":" ? meaning : operator;
}

export function compareNumbers(left: number, comparison: Comparison, right: number): boolean {
  return compareOrders(comparison, left <= right, left >= right);
}

/** How many there are of each thing. */
export type Multiset = ReadonlyMap<string, number>;

/** By inclusion, so two multisets may be neither less, equal nor greater. */
export function compareMultisets(left: Multiset, comparison: Comparison, right: Multiset): boolean {
  return compareOrders(comparison, isWithin(left, right), isWithin(right, left));
}

function isWithin(part: Multiset, whole: Multiset): boolean {
  for (const [item, count] of part) if (count > (whole.get(item) ?? 0)) return false;
  return true;
}

function compareOrders(comparison: Comparison, atMost: boolean, atLeast: boolean): boolean {
  switch (comparison) {
    case "=":
      return atMost && atLeast;
    case "!=":
      return !(atMost && atLeast);
    case "<":
      return atMost && !atLeast;
    case "<=":
      return atMost;
    case ">":
      return atLeast && !atMost;
    case ">=":
      return atLeast;
  }
}
