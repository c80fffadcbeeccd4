import { type Choice, NOBODY, type Ref } from "../rules/state.ts";

/** The card or permanent that a choice uses, or else `NOBODY`. */
export function subjectOf(choice: Choice): Ref {
  if (choice.kind === "cast" || choice.kind === "play") return choice.card;
  return choice.kind === "activate" || choice.kind === "loop" ? choice.source : NOBODY;
}
