import { expect, test } from "vitest";
import { nameKey } from "../../../src/core/cards/names.ts";

test.each([..."‘’ʼ`´"])("%s is an apostrophe", (mark) => {
  expect(nameKey(`Urza${mark}s Saga`)).toBe("urza's saga");
});
