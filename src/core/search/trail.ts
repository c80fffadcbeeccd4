import type { Path } from "./detail.ts";

/** What became of a node. `outdone` is merged too, into a position that is the same but for better life totals. `hopeless` is pruned too, by its forecast. */
export type Fate = "waiting" | "expanded" | "ended" | "merged" | "outdone" | "pruned" | "hopeless" | "elsewhere";

/** The nodes that one search has made, by number. The root is 0, and a node's children are numbered together. */
export class Trail {
  readonly fates: Fate[] = ["waiting"];
  readonly #parents: number[] = [-1];
  /** Its first child or, for one that is merged, the node that stands for it. */
  readonly #links: number[] = [-1];
  #sizes: Int32Array | undefined;

  get size(): number {
    return this.fates.length;
  }

  /** Returns the first child's number. */
  expand(node: number, children: number): number {
    const first = this.size;
    this.fates[node] = "expanded";
    this.#links[node] = first;
    for (let child = 0; child < children; child++) {
      this.fates.push("waiting");
      this.#parents.push(node);
      this.#links.push(-1);
    }
    return first;
  }

  merge(node: number, into: number, fate: "merged" | "outdone"): void {
    this.fates[node] = fate;
    this.#links[node] = into;
  }

  standIn(node: number): number {
    return this.#links[node];
  }

  pathTo(node: number): Path {
    const path: number[] = [];
    for (let at = node; at > 0; at = this.#parents[at]) path.push(at - this.#links[this.#parents[at]]);
    return path.reverse();
  }

  /** The node at the path, or else the last on the way to it, and how many steps of it lead there. */
  follow(path: Path): { readonly node: number; readonly depth: number } {
    let [node, depth] = [0, 0];
    for (; depth < path.length && this.fates[node] === "expanded"; depth++) node = this.#links[node] + path[depth];
    return { node, depth };
  }

  /** The node and all below it. */
  statesFrom(node: number): number {
    if (this.#sizes?.length !== this.size) {
      this.#sizes = new Int32Array(this.size).fill(1);
      for (let at = this.size - 1; at > 0; at--) this.#sizes[this.#parents[at]] += this.#sizes[at];
    }
    return this.#sizes[node];
  }
}
