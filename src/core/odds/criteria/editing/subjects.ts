import type { Clause, Zone } from "../schema.ts";

/** The one thing a clause asks, as a form offers it. */
export type Subject = Zone | "cast" | "can_cast";

export const SUBJECT_WORDS: Readonly<Record<Subject, string>> = {
  hand: "in hand",
  battlefield: "in play",
  graveyard: "in the graveyard",
  library: "in the library",
  cast: "cast",
  can_cast: "can pay",
};

export function subjectOf(clause: Clause): Subject {
  if (clause.can_cast !== undefined) return "can_cast";
  return clause.cast === undefined ? (clause.zone ?? "hand") : "cast";
}

/** The same cards, turn and counts, asked of another subject. */
export function withSubject(clause: Clause, subject: Subject): Clause {
  const { turn, min, max } = clause;
  if (subject === "can_cast") return { turn, can_cast: clause.can_cast ?? "" };
  const cards = clause.query ?? clause.cast ?? "";
  const range = clause.can_cast === undefined ? { min, max } : { min: 1 };
  if (subject === "cast") return { turn, cast: cards, ...range };
  return { turn, query: cards, zone: subject === "hand" ? undefined : subject, ...range };
}
