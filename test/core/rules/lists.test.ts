import { expect, test } from "vitest";
import { areSame, kept, minus, plus, replaced, without } from "../../../src/core/rules/lists.ts";

// Frozen, because older positions still hold the list that a new one is made from.
const LISTS = [[], [4], [4, 7], [7, 4, 9, 4]].map((list) => Object.freeze(list));

test.each(LISTS.map((list) => [list]))("each copy of %j is what the language's own method makes", (list) => {
  expect(plus(list, 1)).toEqual([...list, 1]);
  expect(kept(list, (_game, _frame, ref) => ref !== 4, undefined, undefined)).toEqual(list.filter((ref) => ref !== 4));
  for (const [at, item] of list.entries()) {
    expect(without(list, at)).toEqual(list.toSpliced(at, 1));
    expect(replaced(list, at, 1)).toEqual(list.with(at, 1));
    expect(minus(list, item)).toEqual(list.toSpliced(list.lastIndexOf(item), 1));
  }
  expect(LISTS.filter((other) => areSame(other, [...list]))).toEqual([list]);
});

test("taking away what is absent gives the same list, by which callers know that nothing changed", () => {
  for (const list of LISTS) expect(minus(list, 1)).toBe(list);
});
