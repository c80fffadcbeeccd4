import type { GameState } from "../rules/machine.ts";
import { isObject, type Ref, slotOf } from "../rules/state.ts";
import type { PositionKey } from "./position-key.ts";
import { subjectOf } from "./subject.ts";

function areNamesakes({ objects }: GameState, a: Ref, b: Ref): boolean {
  if (a === b || !isObject(a) || !isObject(b)) return false;
  const one = objects[slotOf(a)];
  const other = objects[slotOf(b)];
  return one?.ref === a && other?.ref === b && one.zone === other.zone && one.card.name === other.card.name;
}

/** One that the action under way has already touched or chosen is like no other. */
function isTouched({ asking, objects }: GameState, ref: Ref): boolean {
  if (!asking) return false;
  const { question, action, answers, from } = asking;
  return (
    ref === question.source ||
    ref === (action && subjectOf(action)) ||
    answers.includes(ref) ||
    from.objects[slotOf(ref)] !== objects[slotOf(ref)]
  );
}

/**
 * Keeps the first of any items that differ only in which of two interchangeable objects they name. `state` is a
 * position between actions, and `now` is how far one has got from there.
 */
export function unlike<T>(
  key: PositionKey,
  state: GameState,
  items: readonly T[],
  refOf: (item: T) => Ref,
  now: GameState = state,
): readonly T[] {
  // Made only once there is something to leave out.
  let left: T[] | undefined;
  let isLabelled = false;
  for (let at = 1; at < items.length; at++) {
    const ref = refOf(items[at]);
    let isTwin = false;
    for (let earlier = 0; earlier < at && !isTwin; earlier++) {
      const other = refOf(items[earlier]);
      if (!areNamesakes(state, other, ref) || isTouched(now, other) || isTouched(now, ref)) continue;
      if (!isLabelled) key.label(state);
      isLabelled = true;
      isTwin = key.likeness(state, other) === key.likeness(state, ref);
    }
    if (isTwin) left ??= items.slice(0, at);
    else left?.push(items[at]);
  }
  return left ?? items;
}
