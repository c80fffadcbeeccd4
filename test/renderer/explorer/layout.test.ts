import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut, NODE, nodeAt, PITCH } from "../../../src/renderer/explorer/layout.ts";
import { madeUpGame } from "./made-up-game.ts";

it("keeps nodes apart, each in its turn's band and right of its parent, with the line straight", async () => {
  const dice = fc.array(fc.nat(3), { minLength: 31, maxLength: 31 });
  const holds = fc.asyncProperty(dice, dice, async (widths, turns) => {
    const roll = (path) => path.reduce((sum, index) => (sum * 7 + index + 1) % 31, 0);
    const turn = (path) => (path.length === 0 ? 0 : turn(path.slice(0, -1)) + Number(turns[roll(path)] === 0));
    const children = (path) => (path.length > 4 ? 0 : path.every((index) => index === 1) ? 3 : widths[roll(path)]);
    const { tree, root } = await madeUpGame({ children, turn }, [1, 1, 1, 1]);
    await tree.expand(root, 9, 1000);
    const layout = layOut(root);
    const faults = layout.nodes.filter((node) => {
      const { left, right } = layout.bands.find((band) => band.turn === turn(node.branch.path));
      const crowded = layout.nodes.some(
        (other) => other !== node && other.x === node.x && Math.abs(other.y - node.y) < PITCH.y - 1e-6,
      );
      const misplaced = node.x < left || node.x + NODE.width > right || node.x <= (node.parent?.x ?? -1);
      const outside = node.y < layout.bounds.top || node.y > layout.bounds.bottom;
      return (
        crowded ||
        misplaced ||
        outside ||
        (node.branch.onLine && node.y !== 0) ||
        nodeAt(layout, node.x + 1, node.y)?.placed !== node
      );
    });
    expect(faults.map(({ branch }) => branch.path)).toEqual([]);
    expect(layout.nodes.length).toBeGreaterThanOrEqual(16);
  });
  await fc.assert(holds, { seed: 5, numRuns: 60 });
});
