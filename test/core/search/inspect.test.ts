import { expect, test } from "vitest";
import { file, run, specOf } from "./searching.ts";

const hand = ["Shockland", "Mountain", "Goblin", "Bolt", "Wurm", "Wurm", "Wurm"];
const searched = (damage: number, settings = {}) =>
  run(
    specOf(
      "Shockland, Mountain, Goblin, Bolt, 20 Wurm",
      file({ hand }, `by 2: stat = "opponent_life", max = ${20 - damage}`),
      settings,
    ),
  );

/** Every node, by its path. */
function wholeTree({ inspect }) {
  const nodes = [];
  for (let paths = [[]]; paths.length > 0; ) {
    const [{ children }, visits] = ["children", "visits"].map((what) => inspect({ what, game: 0, paths }));
    const level = paths.flatMap((path, at) =>
      children[at].map((node, index) => ({ ...node, path: [...path, index], visit: visits[at][index] })),
    );
    nodes.push(...level);
    paths = level.filter(({ children, visit }) => children > 0 && visit.kind === "explored").map(({ path }) => path);
  }
  return nodes;
}

test("the winning line reads as a game", () => {
  const { inspect } = searched(5);
  const [{ line }] = inspect({ what: "games" });
  const text = inspect({ what: "text", game: 0, path: line });
  expect(text).toMatch(
    /^Opening hand. Hand: Bolt, Goblin, Mountain, Shockland, Wurm, Wurm, Wurm.\n\nTurn 1\nPlay Shockland/,
  );
  expect(text).toMatch(
    /Goblin attacks. Draw Wurm. The opponent goes to 19.\n\nTurn 2\n.*The opponent goes to 15.\n\nThe property is met.$/s,
  );
  const { view, before } = inspect({ what: "board", game: 0, path: line });
  expect([view.players[1].life, before.players[1].life > 15]).toEqual([15, true]);
});

test("the tree is the one that was searched, and each merged node points to one that was", () => {
  const result = searched(6);
  const nodes = wholeTree(result);
  expect(nodes.length + 1).toBe(result.report.states);
  expect(nodes.map(({ label }) => label)).toEqual(
    expect.arrayContaining(["Pay 2 life for Shockland", "Cast Bolt", "End the turn"]),
  );
  const merged = nodes.filter(({ visit }) => visit.kind === "merged");
  expect(merged.length).toBeGreaterThan(0);
  for (const { visit, now } of merged) expect(nodes.find(({ path }) => `${path}` === `${visit.into}`).now).toEqual(now);
  for (const { children, end, marks } of nodes)
    if (children === 0) expect([end.kind, marks]).toEqual(["pruned", ["missed"]]);
});

test("what a budget left unsearched is shown so", () => {
  expect(wholeTree(searched(6, { maxStates: 8 })).map(({ visit }) => visit.kind)).toContain("unexplored");
});

test("says which choices still win, and by what line", () => {
  const { inspect } = searched(5);
  const [children] = inspect({ what: "children", game: 0, paths: [[]] }).children;
  const prospects = inspect({ what: "prospects", game: 0, path: [] });
  expect(Object.fromEntries(children.map(({ label }, at) => [label, prospects[at].finding]))).toEqual({
    "End the turn": "missed",
    "Play Mountain": "met",
    "Play Shockland": "met",
  });
  for (const { line } of prospects.slice(1))
    expect(inspect({ what: "text", game: 0, path: line })).toMatch(/The property is met.$/);
});

test("refuses a game or a line that the run does not have", () => {
  const { inspect } = searched(5);
  expect(() => inspect({ what: "board", game: 1, path: [] })).toThrow("no game 2");
  expect(() => inspect({ what: "children", game: 0, paths: [[99]] })).toThrow("no such line");
});
