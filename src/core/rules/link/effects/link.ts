import type { Effect } from "../../../abilities/script/effect.ts";
import type { Done } from "../../../abilities/script/things.ts";
import type { Action } from "../../program.ts";
import { bind, type Frame, NOBODY, type Ref } from "../../state.ts";
import type { Scope, Where } from "../scope.ts";
import type { LinkedThings } from "../selections.ts";

type Doing<Kind, One = Effect> = One extends { do: infer Kinds } ? (Kind extends Kinds ? One : never) : never;

/** How to link each effect of a family. These are the primitives: the only effects that are code. */
export type Primitives<Family extends Effect> = {
  readonly [Kind in Family["do"]]: (scope: Scope, effect: Doing<Kind>) => Action;
};

/** Records what an effect did: the things it took, and what each became. */
export type Recorder = (frame: Frame, taken: readonly Ref[], arrived?: readonly Ref[]) => void;

/** Lets later words say "the exiled card", "that many", or "it" of something that has moved to `to`. */
export function recorder(scope: Scope, things: LinkedThings, done: Done | undefined, to?: Where): Recorder {
  const { antecedent, varies } = things;
  const [{ at, read }, count] = [scope.slot(), scope.register()];
  // Cards that were in no pile, or were taken from one, are followed by their old refs.
  const isPile = to !== undefined && (antecedent.pile === true || done === "milled");
  antecedent.origin ??= antecedent.where;
  if (to) antecedent.where = [to];
  if (done || isPile)
    scope.antecedents = [{ ...antecedent, read, done, role: undefined, pile: false }, ...scope.antecedents];
  if (isPile) scope.mention({ ...antecedent, read, done });
  if (varies) scope.amount = count.read;
  return (frame, taken, arrived) => {
    const moved = arrived ? noteMoves(frame, taken, arrived, isPile) : taken;
    bind(frame, at, moved);
    count.set(frame, moved.length);
  };
}

/** Returns those that did move: as they were or, with `asArrived`, as they now are. */
function noteMoves(frame: Frame, taken: readonly Ref[], arrived: readonly Ref[], asArrived: boolean): Ref[] {
  const moved: Ref[] = [];
  const pairs = frame.moved.slice();
  for (let at = 0; at < taken.length; at++) {
    if (arrived[at] === NOBODY) continue;
    moved.push(asArrived ? arrived[at] : taken[at]);
    pairs.push(taken[at], arrived[at]);
  }
  frame.moved = pairs;
  return moved;
}
