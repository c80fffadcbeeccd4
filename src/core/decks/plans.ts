import { nameKey } from "../cards/names.ts";
import { Refusal } from "../refusal.ts";
import { type Copies, type Deck, type Entry, labelOf, moveTo, type Place, type Plan, placeOf } from "./deck.ts";

/**
 * The list after sideboarding, with the plan's name after its own. Plans go by card names, so a list that gives
 * printings alone needs `withIndexNames` first.
 */
export function applyPlan(deck: Deck, name: string): Deck {
  const plan = deck.plans?.find((one) => one.name === name);
  if (!plan) {
    const names = (deck.plans ?? []).map((one) => `"${one.name}"`).join(", ");
    const remedy = names ? `It has ${names}.` : undefined;
    throw new Refusal({ file: deck.file, cause: `This deck has no sideboard plan called "${name}".`, remedy });
  }
  const faults = planFaults(deck, plan);
  if (faults.length > 0) {
    throw new Refusal(...faults.map((cause) => ({ file: deck.file, cause, remedy: "Change the plan or the list." })));
  }
  const thinned = moveCopies(deck.entries, plan.out, "in-deck", "sideboard");
  // Cards that have just gone out come first in the list, and must not be the ones to come in.
  const entries = moveCopies(thinned.toReversed(), plan.in, "sideboard", "in-deck").toReversed();
  return { ...deck, name: deck.name ? `${deck.name} (${name})` : name, entries, plans: [] };
}

/** Why the plan no longer fits the list, if it does not. */
export function planFaults(deck: Deck, plan: Plan): string[] {
  const check = (cards: readonly Copies[], place: Place, verb: string, holder: string): string[] =>
    cards.flatMap(({ name, qty }) => {
      const held = deck.entries.reduce((sum, entry) => sum + (isNamed(entry, name, place) ? entry.qty : 0), 0);
      return held < qty ? `"${plan.name}" ${verb} ${qty} ${name}, but the ${holder} has ${held || "none"}.` : [];
    });
  return [...check(plan.in, "sideboard", "brings in", "sideboard"), ...check(plan.out, "in-deck", "takes out", "deck")];
}

/** A plan that was typed by hand may give a card by its front, and in any case. */
export function isSameCard(one: string, other: string): boolean {
  const front = (whole: string): string => nameKey(whole).split(" // ")[0];
  return front(one) === front(other);
}

function isNamed(entry: Entry, name: string, place: Place): boolean {
  return placeOf(entry) === place && isSameCard(labelOf(entry), name);
}

function moveCopies(entries: readonly Entry[], cards: readonly Copies[], from: Place, to: Place): readonly Entry[] {
  return cards.reduce((current, { name, qty }) => {
    let left = qty;
    return current.flatMap((entry) => {
      const taken = isNamed(entry, name, from) ? Math.min(left, entry.qty) : 0;
      left -= taken;
      return [{ ...entry, qty: entry.qty - taken }, moveTo({ ...entry, qty: taken }, to)].filter(({ qty }) => qty > 0);
    });
  }, entries);
}
