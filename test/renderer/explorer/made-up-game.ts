import type { Path, TreeNode } from "../../../src/core/search/detail.ts";
import { GameTree } from "../../../src/renderer/explorer/game-tree.ts";

interface Shape {
  children(path: Path): number;
  turn?(path: Path): number;
}

/** A tree of any shape, with its line loaded, and every path whose children were asked for. */
export async function madeUpGame(shape: Shape, line: Path, more = {}) {
  const asked: string[] = [];
  const nodeAt = (path: Path) =>
    ({ label: path.join(), turn: shape.turn?.(path) ?? 0, children: shape.children(path) }) as TreeNode;
  const children = async (paths: readonly Path[]) => {
    asked.push(...paths.map(String));
    const below = (path: Path) => Array.from({ length: shape.children(path) }, (_, index) => nodeAt([...path, index]));
    return { root: nodeAt([]), children: paths.map(below) };
  };
  const tree = new GameTree({ key: "made up", children, ...more }, line);
  const loaded = new Promise((resolve) => tree.store.subscribe(({ selected }) => selected && resolve(selected)));
  tree.start();
  return { tree, asked, root: await loaded, at: () => tree.store.getState().selected };
}
