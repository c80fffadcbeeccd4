import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { eitherSignal } from "../../src/service/either-signal.ts";

test.each([0, 1])("signal %i aborts it with its reason, and both are let go", (first) => {
  const both = [new AbortController(), new AbortController()];
  const either = eitherSignal(both[0].signal, both[1].signal);
  expect(either.aborted).toBe(false);
  both[first].abort("why");
  expect(either.reason).toBe("why");
  expect(both.flatMap(({ signal }) => getEventListeners(signal, "abort"))).toEqual([]);
});

test("a caller that has already given up aborts it at once", () => {
  expect(eitherSignal(new AbortController().signal, AbortSignal.abort("early")).reason).toBe("early");
});
