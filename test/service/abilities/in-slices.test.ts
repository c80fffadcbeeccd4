import { expect, it, onTestFinished, vi } from "vitest";
import { inSlices } from "../../../src/service/abilities/in-slices.ts";

it("lets other work run between slow items", async () => {
  let clock = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => clock);
  onTestFinished(() => now.mockRestore());
  const order: unknown[] = [];
  setImmediate(() => order.push("other"));
  const doubled = await inSlices([1, 2, 3], (item) => {
    clock += 3;
    order.push(item);
    return 2 * item;
  });
  expect([order, doubled]).toEqual([
    [1, 2, "other", 3],
    [2, 4, 6],
  ]);
});
