import { landFace } from "../cards/card.ts";
import { scopeOf } from "../odds/exact/scope.ts";
import type { Model } from "../odds/model/model.ts";
import type { Difference } from "../runs/compare.ts";
import { type Answer, differenceOf, type Trial } from "./trial.ts";

export const MAX_ALLOWED_CARDS = 300;
export const MAX_SWAPS = 3000;

/** One copy out, and one in. */
export interface Swap {
  readonly in: string;
  /** Any one of these, which the questions cannot tell apart. */
  readonly out: readonly string[];
}

export interface TriedSwap extends Swap {
  readonly trial: Trial;
}

export type Cuttable = "any" | "lands" | "spells";

/** The library's cards by name, in sets whose members can go with just the same effect on every answer. */
export function alikeCards(model: Model, cuttable: Cuttable): string[][] {
  const { groupOf } = scopeOf(model, model.questions);
  const rule = model.mulligan?.rule;
  const keeps = rule?.routes.flat() ?? [];
  const library = [...model.pieces.entries()].filter(([, { commander }]) => !commander);
  const sets = new Map<string, Set<string>>();
  for (const [piece, { card, spell, dredge }] of library) {
    const land = landFace(card) !== undefined;
    if (cuttable !== "any" && land !== (cuttable === "lands")) continue;
    // What a fetchland makes hangs on the very lands left, and whether a line is sound on the very spells.
    const alone =
      land || spell || dredge > 0 || library.filter(([, other]) => other.card.name === card.name).length > 1;
    const opener = [rule?.bottom[piece], keeps.map(({ members }) => members[piece])];
    const key = JSON.stringify(alone ? card.name : [groupOf[piece], opener]);
    sets.set(key, (sets.get(key) ?? new Set<string>()).add(card.name));
  }
  return [...sets.values()].map((names) => [...names]);
}

export function pairSwaps(incoming: readonly string[], outgoing: readonly (readonly string[])[]): Swap[] {
  return incoming
    .flatMap((name) => outgoing.map((set) => ({ in: name, out: set.filter((other) => other !== name) })))
    .filter(({ out }) => out.length > 0);
}

export interface RankedSwap extends TriedSwap {
  /** By question. */
  readonly differences: readonly Difference[];
}

/**
 * The swaps that move one question the wanted way, or may do, the furthest first. Among equals, the one that costs
 * the other criteria least leads. Swaps that bring in one card with the very same answers share a row.
 */
export function rankSwaps(
  base: readonly Answer[],
  swaps: readonly TriedSwap[],
  question: number,
  wanted: "up" | "down",
): RankedSwap[] {
  const rows = new Map<string, RankedSwap>();
  for (const swap of swaps.filter(({ trial }) => trial.problems.length === 0)) {
    const { answers, notes } = swap.trial;
    const key = JSON.stringify([swap.in, answers.map(({ value }) => value.toFixed(9)), notes]);
    const differences = answers.map((answer, at) => differenceOf(base[at], answer));
    rows.set(key, { ...swap, out: [...(rows.get(key)?.out ?? []), ...swap.out], differences });
  }
  const toward = ({ value }: Difference, way: Answer["better"]): number =>
    way === undefined ? 0 : Number((way === "up" ? value : -value).toFixed(9));
  const gain = ({ differences }: RankedSwap): number => toward(differences[question], wanted);
  const rest = ({ differences }: RankedSwap): number =>
    differences.reduce((sum, difference, at) => sum + toward(difference, base[at].better), 0);
  return [...rows.values()].filter((row) => gain(row) > 0).sort((a, b) => gain(b) - gain(a) || rest(b) - rest(a));
}
