import type { ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import { cardsMatching } from "../../core/odds/criteria/deck-matches.ts";
import { queriesIn } from "../../core/odds/criteria/queries.ts";
import { oddsRun } from "../../core/odds/odds-run.ts";
import { DEFAULT_SETTINGS } from "../../core/odds/spec.ts";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { parseTables } from "../../core/toml/document.ts";
import { lineFinder } from "../../core/toml/syntax.ts";
import { resolveStoredDeck } from "../decks/stored-deck.ts";
import type { ListedCard } from "../odds/stored-run.ts";
import type { Service } from "../service.ts";
import { type Draft, draftSpec } from "./draft.ts";

export interface QueryMatch {
  readonly query: string;
  /** Every line that it is written on. */
  readonly lines: readonly number[];
  readonly library: readonly ListedCard[];
  readonly commanders: readonly string[];
}

export interface Check {
  readonly problems: readonly Problem[];
  /** Null when the text is not TOML, so that no query can be told from the rest. */
  readonly matches: readonly QueryMatch[] | null;
}

function attempt<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Leaves out a query that cannot be read, which is among the problems. */
function matchQueries({ text, file }: Draft, deck: ResolvedDeck): QueryMatch[] {
  const findLine = lineFinder(text);
  const places = new Map<string, Set<number>>();
  for (const { query, path } of queriesIn(parseTables(text, file))) {
    places.set(query, (places.get(query) ?? new Set<number>()).add(findLine(path) ?? 1));
  }
  return [...places]
    .map(([query, lines]) =>
      attempt(() => ({
        query,
        lines: [...lines].sort((a, b) => a - b),
        library: cardsMatching(query, deck.library).map(({ card, qty }) => ({ name: card.name, qty })),
        commanders: cardsMatching(query, deck.commanders).map(({ card }) => card.name),
      })),
    )
    .flatMap((match) => (match instanceof Refusal ? [] : match))
    .sort((a, b) => a.lines[0] - b.lines[0]);
}

/** Everything that a run of this text would be refused for, and what its queries match, without starting one. */
export function checkDraft(service: Service, draft: Draft, onTheDraw: boolean): Check {
  return checkPlan(service, draft, () =>
    oddsRun.plan(draftSpec(service, draft, { ...DEFAULT_SETTINGS, onTheDraw }), []),
  );
}

/** The same for any kind of run, given what plans its first stage. */
export function checkPlan(service: Service, draft: Draft, plan: () => unknown): Check {
  const deck = resolveStoredDeck(service.decks, draft.deckId, service.cards.get(), draft.plan);
  const planned = attempt(plan);
  const matches = attempt(() => matchQueries(draft, deck));
  return {
    problems: planned instanceof Refusal ? planned.problems : [],
    matches: matches instanceof Refusal ? null : matches,
  };
}
