import type { Step } from "../../core/rules/state.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { TreeNode } from "../../core/search/detail.ts";
import type { Branch } from "./branch.ts";

/** What became of a branch. It is `open` until the search's account of it has come. */
export type Fate = "open" | "explored" | "won" | "pruned" | "over" | "merged" | "unexplored" | "bug";

export const FATE_NAMES: Readonly<Record<Exclude<Fate, "open">, string>> = {
  won: "Every property met",
  explored: "Searched",
  merged: "Merged",
  pruned: "Pruned",
  unexplored: "Unexplored",
  over: "Failed",
  bug: "Hit a bug",
};

/** Each is a path in a box of 12 by 12, to be stroked. */
export const GLYPHS = {
  won: "M2.2 6.4l2.6 2.6 5-5.6",
  merged: "M1.5 2.5C5 2.5 4 6 7.5 6M1.5 9.5C5 9.5 4 6 7.5 6H11M9 4l2 2-2 2",
  pruned: "M1.5 6h6M10 2.5v7",
  unexplored: "M2 6h.6M5.7 6h.6M9.4 6h.6",
  over: "M3 3l6 6M9 3l-6 6",
  bug: "M6 1.5l5 9H1zM6 5v2M6 8.7v.1",
} as const;

export function fateOf({ node, visit, onLine }: Branch): Fate {
  // A line that is put together from merged positions is a line all the same.
  return node.end?.kind ?? (onLine && visit ? "explored" : (visit?.kind ?? "open"));
}

/** In a sentence. */
export function reasonOf({ node, visit }: Branch): string | undefined {
  if (node.end) return node.end.why;
  return visit?.kind === "explored" ? `${printCount(visit.states, "state")} searched from here.` : visit?.why;
}

export const STEP_NAMES: Readonly<Record<Step, string>> = {
  untap: "untap step",
  upkeep: "upkeep",
  draw: "draw step",
  main1: "first main phase",
  combat: "beginning of combat",
  attackers: "declare attackers",
  blockers: "declare blockers",
  "first-strike": "first-strike damage",
  damage: "combat damage",
  "end-combat": "end of combat",
  main2: "second main phase",
  end: "end step",
  cleanup: "cleanup",
};

export function printTurn(turn: number): string {
  return turn === 0 ? "Opener" : `Turn ${turn}`;
}

export function printNow(now: TreeNode["now"]): string {
  if (typeof now === "string") return now;
  const { turn, step, ours } = now;
  if (turn === 0) return ours ? "Before the first turn" : `The opponent's first ${STEP_NAMES[step]}`;
  return ours ? `Turn ${turn}, ${STEP_NAMES[step]}` : `After turn ${turn}, the opponent's ${STEP_NAMES[step]}`;
}
