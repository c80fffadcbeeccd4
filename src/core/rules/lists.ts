import type { Game } from "./game.ts";
import type { Test } from "./program.ts";
import type { Frame, Ref } from "./state.ts";

// A game makes dozens of short lists an action. The language's own ways reserve room for sixteen more items, or leave
// optimised code to make the copy, and that is most of what they cost.

export function plus<T>(list: readonly T[], item: T): T[] {
  const { length } = list;
  if (length === 0) return [item];
  const longer = new Array<T>(length + 1);
  for (let at = 0; at < length; at++) longer[at] = list[at];
  longer[length] = item;
  return longer;
}

export function without<T>(list: readonly T[], index: number): T[] {
  const shorter = new Array<T>(list.length - 1);
  for (let at = 0; at < index; at++) shorter[at] = list[at];
  for (let at = index; at < shorter.length; at++) shorter[at] = list[at + 1];
  return shorter;
}

export function replaced<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** Quickest for the last, which is the top of a library or of the stack. */
export function minus<T>(list: readonly T[], item: T): readonly T[] {
  let at = list.length - 1;
  while (at >= 0 && list[at] !== item) at--;
  return at < 0 ? list : without(list, at);
}

export function areSame<T>(one: readonly T[], other: readonly T[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** The refs that pass. The test's other arguments are handed on, which spares a closure. */
export function kept(refs: readonly Ref[], test: Test, game: Game, frame: Frame): Ref[] {
  if (refs.length === 1) return test(game, frame, refs[0]) ? [refs[0]] : [];
  const passing: Ref[] = [];
  for (let at = 0; at < refs.length; at++) if (test(game, frame, refs[at])) passing.push(refs[at]);
  return passing;
}
