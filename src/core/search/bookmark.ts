import type { Spot, Tree } from "./tree.ts";

/** A spot that is not kept, as the choices that lead to it from one that is. */
export interface Bookmark {
  readonly from: Spot;
  readonly choice: number;
  /** Of the spot in which that choice is made, unless it is `from`. */
  readonly parent: Bookmark | undefined;
  readonly length: number;
}

/** Of a child of `spot`. It goes on from the spot's own bookmark, unless that would make it longer than `longest`. */
export function bookmarkOf(spot: Spot, own: Bookmark | undefined, choice: number, longest: number): Bookmark {
  return own && own.length < longest
    ? { from: own.from, choice, parent: own, length: own.length + 1 }
    : { from: spot, choice, parent: undefined, length: 1 };
}

export function spotAt(tree: Tree, { from, choice, parent }: Bookmark): Spot {
  return tree.child(parent ? spotAt(tree, parent) : from, choice);
}
