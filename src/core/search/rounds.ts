import { mix } from "../rules/hash.ts";
import { scramble } from "../rules/lots.ts";
import { type Choice, isObject, slotOf } from "../rules/state.ts";
import { subjectOf } from "./subject.ts";
import type { Spot } from "./tree.ts";

// Some choices in a loop look bad by themselves, as sacrificing the best creature does. So when a line comes back to a
// decision that it has faced in this turn, and is better off than it was, best-first order goes round again.

/** A choice that the line has made in this turn. */
export interface Round {
  readonly decision: number;
  readonly choice: number;
  readonly outlook: number;
  readonly earlier: Round | undefined;
}

/** No loop worth finding has more choices than this. */
const LONGEST = 24;

/** Equal for decisions that look alike. */
export function decisionAt({ state: { asking, stack, step }, choices }: Spot): number {
  const asked = asking ? asking.question.topic.length + 32 * slotOf(asking.question.source) : -1;
  return mix(mix(mix(mix(scramble(choices.length), stack.length), stack.at(-1)?.program.id ?? 0), asked), step.length);
}

/** A card keeps its slot as it goes round. */
export function markOf(choice: Choice): number {
  const subject = choice.kind === "answer" ? choice.value : subjectOf(choice);
  const which = choice.kind === "activate" ? choice.ability : choice.kind === "cast" ? choice.way : 0;
  return mix(mix(scramble(choice.kind.length), isObject(subject) ? slotOf(subject) : subject), which);
}

/** The mark of the choice that was made the last time round, if that gained something. */
export function gainfulChoice(rounds: Round | undefined, decision: number, outlook: number): number | undefined {
  let past = rounds;
  for (let back = 0; past && back < LONGEST; back++, past = past.earlier)
    if (past.decision === decision) return past.outlook < outlook ? past.choice : undefined;
  return undefined;
}
