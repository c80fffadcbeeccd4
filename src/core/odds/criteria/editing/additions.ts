import type { DeckCard } from "../../../decks/resolved-deck.ts";
import type { Edit } from "../../../toml/edit.ts";
import { matchesOrNone } from "../deck-matches.ts";
import type { Clause, Criteria, Effect, Zone } from "../schema.ts";
import { describeQuery } from "./picks.ts";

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

const MAX_NAMED = 70;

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

/** `name`, numbered if a question already has it. */
export function freeName({ criterion, expect }: Criteria, name: string): string {
  const taken = new Set([...criterion, ...expect].map((question) => question.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** "Lands: at least 2 in hand by turn 3", for a clause with a `min`. */
export function nameClause(clause: Clause): string {
  const query = clause.query ?? clause.cast ?? "";
  const words = describeQuery(query) ?? query;
  const cards = words.length > MAX_NAMED ? `${words.slice(0, MAX_NAMED).trimEnd()}…` : words;
  const when = clause.turn === 0 ? "at the start" : `by turn ${clause.turn}`;
  return `${cards[0]?.toUpperCase() ?? ""}${cards.slice(1)}: at least ${clause.min} ${SUBJECT_WORDS[subjectOf(clause)]} ${when}`;
}

/** Puts `query` last in the [casting] line, unless the line already names all of its cards. */
function joinLine({ casting }: Criteria, query: string, cards: readonly DeckCard[]): Edit[] {
  const line = casting?.prefer ?? [];
  const named = new Set(line.flatMap((entry) => matchesOrNone(entry, cards)));
  const covered = line.length > 0 && matchesOrNone(query, cards).every((card) => named.has(card));
  return covered ? [] : [{ set: ["casting", "prefer", line.length], value: query }];
}

/** A new criterion of one clause, with the [casting] entry that a count of castings needs. */
export function addCriterion(criteria: Criteria, name: string, clause: Clause, cards: readonly DeckCard[]): Edit[] {
  return [
    { set: ["criterion", criteria.criterion.length], value: { name: freeName(criteria, name), require: [clause] } },
    ...(clause.cast === undefined ? [] : joinLine(criteria, clause.cast, cards)),
  ];
}

/** A new effect, with the lines that it would otherwise never fire, or be refused, without. */
export function addEffect(criteria: Criteria, effect: Effect, cards: readonly DeckCard[]): Edit[] {
  const { on, fetch, to, match } = effect;
  const findsLands = fetch?.some((query) => matchesOrNone(`(${query}) t:land`, cards).length > 0);
  const needsDrops = on === "landdrop" ? fetch !== undefined : to === "battlefield" && findsLands;
  return [
    { set: ["effect", criteria.effect.length], value: effect },
    ...(on === "landdrop" ? [] : joinLine(criteria, match, cards)),
    ...(needsDrops && !criteria.land_drop ? [{ set: ["land_drop", "prefer"], value: ["t:land"] }] : []),
  ];
}

/** Renames a criterion, or removes it when `name` is absent, and the optimiser's weight for it likewise. */
export function renameCriterion(criteria: Criteria, index: number, name: string | undefined): Edit[] {
  const old = criteria.criterion[index].name;
  const weights = criteria.mulligan?.optimise ?? {};
  const own: Edit =
    name === undefined
      ? { set: ["criterion", index], value: undefined }
      : { set: ["criterion", index, "name"], value: name };
  if (!Object.hasOwn(weights, old) || name === old) return [own];
  const reweighed = name === undefined ? [] : [{ set: ["mulligan", "optimise", name], value: weights[old] }];
  return [own, ...reweighed, { set: ["mulligan", "optimise", old], value: undefined }];
}
