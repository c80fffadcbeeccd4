import { expect, test } from "vitest";
import { Memo } from "../../../../src/core/rules/mana/memo.ts";

test("an answer is given only for the whole key that it was stored under", () => {
  const memo = new Memo();
  const sameRow = 5 + 2 ** 30;
  memo.set(-1, 5, "first");
  expect([memo.get(-1, 5), memo.get(1, 5), memo.get(-1, sameRow), memo.get(0, 0)]).toEqual([
    "first",
    undefined,
    undefined,
    undefined,
  ]);
  memo.set(-1, sameRow, "second");
  expect([memo.get(-1, 5), memo.get(-1, sameRow)]).toEqual([undefined, "second"]);
});
