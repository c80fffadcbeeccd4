import fc from "fast-check";
import { expect, test } from "vitest";
import { Frontier } from "../../../src/core/search/frontier.ts";

test("gives the lowest rank first and, among equals, the latest added", () => {
  const steps = fc.array(fc.option(fc.integer({ min: 0, max: 4 }), { freq: 3 }), { maxLength: 80, size: "max" });
  const agreesWithSorting = (ranks) => {
    const [frontier, waiting] = [new Frontier(), []];
    for (const [added, rank] of ranks.entries()) {
      if (rank === null) expect(frontier.take()).toBe(waiting.sort((a, b) => ranks[a] - ranks[b] || b - a).shift());
      else frontier.add(added, rank);
      if (rank !== null) waiting.push(added);
    }
  };
  fc.assert(fc.property(steps, agreesWithSorting), { seed: 1 });
});
