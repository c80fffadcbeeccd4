import type { Step } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

// What the explorer asks of a finished run. No tree is stored: a worker replays the game from its seed.

/** Child indices from a game's root, which is the empty path. */
export type Path = readonly number[];

export type Finding = "met" | "missed" | "unknown";

export interface Bug {
  readonly path: Path;
  readonly message: string;
  readonly stack: string;
}

export interface GameRow {
  /** From 0. */
  readonly game: number;
  /** The hand that the winning line keeps, or else the first that was dealt. */
  readonly opener: readonly string[];
  /** Taken by the winning line. */
  readonly mulligans: number;
  /** Whether one line meets every property. */
  readonly verdict: Finding;
  readonly properties: readonly Finding[];
  /** By property: the first turn on which a `by` property was found to be met. */
  readonly earliest: readonly (number | null)[];
  /** Whether the fair pilot met every property. Null if it was not asked to try. */
  readonly fair: boolean | null;
  readonly states: number;
  readonly ms: number;
  /** What left a verdict unknown. */
  readonly cutShort: "states" | "time" | null;
  readonly bugCount: number;
  /** The first few. */
  readonly bugs: readonly Bug[];
  /** The winning line or, failing that, the one that meets the most properties. Null if no line meets any. */
  readonly line: Path | null;
}

/** On the way to one node. */
export type Mark = "met" | "open" | "missed";

export interface Now {
  readonly turn: number;
  readonly step: Step;
  readonly ours: boolean;
}

export interface TreeNode {
  /** The choice that led here, in players' words: "Cast Lightning Bolt", "Target the opponent". */
  readonly label: string;
  readonly kind: "start" | "land" | "spell" | "ability" | "mana" | "attack" | "answer" | "pass";
  /** The card that the label is about. */
  readonly card?: string;
  /** What followed with no more choices to make: "Draw Mountain", "The opponent goes to 17". */
  readonly followed: readonly string[];
  /** The turn on which the choice was made. It is the player's own, and the opponent's next counts with it. */
  readonly turn: number;
  /** Where the game now stands. A game other than Magic gives it in words. */
  readonly now: Now | string;
  /** What the player is asked next, if it is not simply what to do: "Choose a target for Lightning Bolt". */
  readonly asking?: string;
  /** By property. */
  readonly marks: readonly Mark[];
  readonly children: number;
  /** Why it has none. */
  readonly end?: {
    readonly kind: "won" | "pruned" | "over" | "bug";
    readonly why: string;
    readonly stack?: string;
  };
}

/** What the run's own search made of a node. */
export type Visit =
  | { readonly kind: "explored"; readonly states: number }
  | { readonly kind: "merged"; readonly why: string; readonly into: Path }
  | { readonly kind: "pruned" | "unexplored"; readonly why: string };

export interface Prospect {
  readonly finding: Finding;
  /** From the root, when it is `met`. */
  readonly line?: Path;
}

interface InGame {
  readonly game: number;
}

export interface Inspections {
  games: { request: object; detail: readonly GameRow[] };
  /** The root, and the children of each of these nodes. Quick. */
  children: {
    request: InGame & { readonly paths: readonly Path[] };
    detail: { readonly root: TreeNode; readonly children: readonly (readonly TreeNode[])[] };
  };
  /** For the children of each of these nodes. The first for a game takes as long as its search did, and the rest are quick. */
  visits: { request: InGame & { readonly paths: readonly Path[] }; detail: readonly (readonly Visit[])[] };
  /** The position at a node, the one at its parent, and the next few cards of the library, top first. Quick. */
  board: {
    request: InGame & { readonly path: Path };
    detail: { readonly view: View; readonly before?: View; readonly top: readonly string[] };
  };
  /** For each child of a node: whether some line through it meets every property. It can take a few seconds. */
  prospects: { request: InGame & { readonly path: Path }; detail: readonly Prospect[] };
  /** The line to a node as text, turn by turn. Quick. */
  text: { request: InGame & { readonly path: Path }; detail: string };
}

export type SearchRequest = {
  [What in keyof Inspections]: { readonly what: What } & Inspections[What]["request"];
}[keyof Inspections];
export type SearchDetail<What extends keyof Inspections = keyof Inspections> = Inspections[What]["detail"];
