import { type Branch, inDrawnOrder } from "./branch.ts";

export const NODE = { width: 146, height: 50 } as const;
export const PITCH = { x: 180, y: 62 } as const;

/** `x` is a node's left edge and `y` its middle. */
export interface Placed {
  readonly branch: Branch;
  readonly parent?: Placed;
  /** Top to bottom. */
  readonly children: Placed[];
  readonly turn: number;
  /** How many choices came before it on the same turn. */
  readonly rank: number;
  x: number;
  y: number;
}

export interface Band {
  readonly turn: number;
  readonly left: number;
  readonly right: number;
}

export interface Layout {
  /** A parent comes before its children. */
  readonly nodes: readonly Placed[];
  readonly places: ReadonlyMap<Branch, Placed>;
  readonly bands: readonly Band[];
  readonly bounds: { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
}

/** The highest and lowest row that a subtree takes in each column, from its root's on, relative to its root. */
interface Outline {
  readonly top: number[];
  readonly bottom: number[];
}

function visibleFrom(root: Branch): Placed[] {
  const nodes: Placed[] = [{ branch: root, children: [], turn: root.node.turn, rank: 0, x: 0, y: 0 }];
  for (const parent of nodes) {
    for (const branch of parent.branch.open ? inDrawnOrder(parent.branch) : []) {
      const turn = Math.max(parent.turn, branch.node.turn);
      const rank = turn === parent.turn ? parent.rank + 1 : 0;
      const child: Placed = { branch, parent, children: [], turn, rank, x: 0, y: 0 };
      parent.children.push(child);
      nodes.push(child);
    }
  }
  return nodes;
}

/** Each turn is as wide as its longest run of choices. Sets each `x` to a column. */
function bandByTurn(nodes: readonly Placed[]): Band[] {
  const widths = new Map<number, number>();
  for (const { turn, rank } of nodes) widths.set(turn, Math.max(widths.get(turn) ?? 0, rank + 1));
  const starts = new Map<number, number>();
  const margin = (PITCH.x - NODE.width) / 2;
  let column = 0;
  const bands = [...widths]
    .sort(([a], [b]) => a - b)
    .map(([turn, width]) => {
      starts.set(turn, column);
      column += width;
      return { turn, left: (column - width) * PITCH.x - margin, right: column * PITCH.x - margin };
    });
  for (const node of nodes) node.x = (starts.get(node.turn) ?? 0) + node.rank;
  return bands;
}

/** Stacks a node's subtrees as closely as their outlines allow, and sets each child's `y` relative to the node. */
function stack({ x, children }: Placed, outlines: ReadonlyMap<Placed, Outline>): Outline {
  const [top, bottom]: number[][] = [[], []];
  for (const child of children) {
    const own = outlines.get(child) as Outline;
    // The link to a child in a later band needs a row to itself on the way.
    const link = Array<number>(child.x - x - 1).fill(0);
    const [upper, lower] = [link.concat(own.top), link.concat(own.bottom)];
    child.y = upper.reduce((least, row, at) => (at < bottom.length ? Math.max(least, bottom[at] + 1 - row) : least), 0);
    for (const [at, row] of lower.entries()) {
      top[at] ??= upper[at] + child.y;
      bottom[at] = row + child.y;
    }
  }
  const middle = children.find(({ branch }) => branch.onLine)?.y ?? (children.at(-1)?.y ?? 0) / 2;
  for (const child of children) child.y -= middle;
  return { top: [0, ...top.map((row) => row - middle)], bottom: [0, ...bottom.map((row) => row - middle)] };
}

/**
 * A tidy tree, left to right. d3's own ties a node's column to its depth and centres each parent, where this one needs
 * columns by turn and the game's line dead straight.
 */
export function layOut(root: Branch): Layout {
  const nodes = visibleFrom(root);
  const bands = bandByTurn(nodes);
  const outlines = new Map<Placed, Outline>();
  for (const node of nodes.toReversed()) outlines.set(node, stack(node, outlines));
  for (const node of nodes) {
    node.x *= PITCH.x;
    node.y = (node.parent?.y ?? 0) + node.y * PITCH.y;
  }
  const { top, bottom } = outlines.get(nodes[0]) as Outline;
  const bounds = {
    left: bands[0].left,
    right: bands[bands.length - 1].right,
    top: (Math.min(...top) - 0.5) * PITCH.y,
    bottom: (Math.max(...bottom) + 0.5) * PITCH.y,
  };
  return { nodes, places: new Map(nodes.map((node) => [node.branch, node])), bands, bounds };
}

/** The count of hidden children sits on a node's right edge. */
const HANDLE = 12;

export function nodeAt({ nodes }: Layout, x: number, y: number): { placed: Placed; onHandle: boolean } | undefined {
  const placed = nodes.find(
    (node) => x >= node.x && x <= node.x + NODE.width + HANDLE && Math.abs(y - node.y) <= NODE.height / 2,
  );
  return placed && { placed, onHandle: x > placed.x + NODE.width - HANDLE && Math.abs(y - placed.y) < HANDLE };
}
