import { lacksOf } from "../../core/collection/missing.ts";
import { listedCards } from "../../core/decks/review.ts";
import type { Note } from "../../core/note.ts";
import { compile } from "../../core/odds/model/compile.ts";
import { Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { addChanges, applyChanges, type Change } from "../../core/what-if/changes.ts";
import { alikeCards, type Cuttable, MAX_SWAPS, pairSwaps, type Swap } from "../../core/what-if/swaps.ts";
import { breachesBy } from "./breaches.ts";
import type { Study } from "./study.ts";

export interface Allowed {
  /** The cards that may come in. */
  readonly cards: readonly string[];
  readonly cut: Cuttable;
  /** Copies by name. With it, only a card with a copy to spare comes in. Plain basics always have one. */
  readonly owned?: ReadonlyMap<string, number>;
}

/** The swaps to try on the list after `changes`, and a note of the cards that were ruled out. */
export function legalSwaps(
  study: Study,
  changes: readonly Change[],
  allowed: Allowed,
): { swaps: Swap[]; notes: Note[] } {
  const names = new Set(allowed.cards.map((name) => study.catalogue.byName(name)?.name ?? name));
  const judged = [...names].map((name) => ({ name, objection: objectionTo(name, study, changes, allowed) }));
  const incoming = judged.filter(({ objection }) => !objection).map(({ name }) => name);
  const swaps = pairSwaps(incoming, alikeCards(compile(study.specFor(changes)).model, allowed.cut));
  if (swaps.length > MAX_SWAPS) {
    const cause = `That makes ${printCount(swaps.length, "swap")}, and Tune tries at most ${printCount(MAX_SWAPS)}.`;
    throw new Refusal({ cause, remedy: "Allow fewer cards in, or only lands or spells out." });
  }
  const items = judged.flatMap(({ name, objection }) => (objection ? `${name}: ${objection}` : []));
  return {
    swaps,
    notes: items.length > 0 ? [{ code: "not-tried", level: "assumption", text: "Not tried:", items }] : [],
  };
}

/** Taking another card out can only help, so this hangs on the incoming card alone. */
function objectionTo(name: string, study: Study, changes: readonly Change[], { owned }: Allowed): string | undefined {
  const changed = addChanges(changes, [{ name, by: 1 }]);
  const cards = listedCards(applyChanges(study.deck, changed), study.catalogue);
  if (!study.catalogue.byName(name)) return "no such card";
  if (cards.some((listed) => listed.name === name && listed.excludedAs)) return "never in a library";
  const breach = breachesBy([name], study, changed).at(0);
  if (breach) return breach.text.replace(/:$/, "").toLowerCase();
  const lacking = owned && lacksOf(cards, owned).some((lack) => lack.name === name && !lack.isBasic);
  return lacking ? "no spare copy in your collection" : undefined;
}
