import type { Path, Prospect, TreeNode, Visit } from "../../core/search/detail.ts";

/** A node that has been loaded. Thousands are drawn at once, so they change in place, and only in `GameTree`. */
export interface Branch {
  readonly node: TreeNode;
  readonly path: Path;
  readonly parent?: Branch;
  /** It is on the game's own line. */
  readonly onLine: boolean;
  /** Absent until they are loaded. */
  children?: readonly Branch[];
  open: boolean;
  visit?: Visit;
  prospect?: Prospect;
}

export function leadsTo(path: Path, goal: Path): boolean {
  return path.length <= goal.length && path.every((index, depth) => goal[depth] === index);
}

/** From the root to the branch itself. */
export function lineTo(branch: Branch): Branch[] {
  const line = [];
  for (let step: Branch | undefined = branch; step; step = step.parent) line.push(step);
  return line.reverse();
}

/** Top to bottom. The child on the game's line goes in the middle, so that the others fan out on both sides of it. */
export function inDrawnOrder({ children = [] }: Branch): readonly Branch[] {
  const others = children.filter(({ onLine }) => !onLine);
  const chosen = children.filter(({ onLine }) => onLine);
  return others.toSpliced(others.length >> 1, 0, ...chosen);
}
