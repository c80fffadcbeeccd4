import type { DeckCard } from "../../../decks/resolved-deck.ts";
import type { Edit } from "../../../toml/edit.ts";
import { matchesOrNone } from "../deck-matches.ts";
import type { Clause, Criteria, Effect } from "../schema.ts";
import { freeName } from "./names.ts";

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
