import type { Note } from "../note.ts";
import { withCommanders } from "./commander.ts";
import { type Deck, type Entry, labelOf, placeOf } from "./deck.ts";
import { labelsOf, linesByCard, printEdition } from "./diff.ts";

/** With more of its cards in common than this, a list is mostly that deck. */
export const MOSTLY = 0.5;

/**
 * A pasted list as a deck's next version, both with every card named. Most exports have no categories, printings or
 * commander. What the paste has none of is kept, since questions ask about it.
 */
export function asNextVersion(deck: Deck, pasted: Deck): Deck {
  const known = linesByCard(deck.entries);
  const isLabelled = ({ entries }: Deck): boolean => entries.some((entry) => labelsOf(entry).length > 0);
  const isPrinted = ({ entries }: Deck): boolean => entries.some((entry) => printEdition(entry) !== "");
  const commandersOf = ({ entries }: Deck): string[] =>
    entries.filter((entry) => placeOf(entry) === "commander").map(labelOf);
  const labels = isLabelled(deck) && !isLabelled(pasted);
  const printings = isPrinted(deck) && !isPrinted(pasted);
  const listed = linesByCard(pasted.entries);
  const commanders = commandersOf(pasted).length === 0 ? commandersOf(deck).filter((name) => listed.has(name)) : [];

  const commanded = commanders.length > 0 ? withCommanders(pasted, commanders) : pasted;
  const entries = commanded.entries.map((entry): Entry => {
    const lines = known.get(labelOf(entry)) ?? [];
    const old = lines.find((line) => placeOf(line) === placeOf(entry)) ?? lines.at(0);
    if (!old || entry.name === undefined) return entry;
    const kept = labels ? labelsOf(old).map((name) => ({ name, flags: [] })) : [];
    return {
      ...entry,
      ...(printings && { printing: old.printing, finish: old.finish }),
      categories: [...entry.categories, ...kept],
    };
  });
  const items = [labels && "categories", printings && "printings", commanders.length > 0 && "commander"].filter(
    (item) => item !== false,
  );
  const notes: Note[] =
    items.length > 0
      ? [{ code: "kept", level: "assumption", text: "The new list has none of its own, so the deck keeps its:", items }]
      : [];
  const unlabelled = labels
    ? entries.filter((entry) => placeOf(entry) === "in-deck" && !known.has(labelOf(entry))).map(labelOf)
    : [];
  if (unlabelled.length > 0) {
    notes.push({
      code: "no-category",
      level: "warning",
      text: "These are in no category yet, so a question that asks for one leaves them out:",
      items: unlabelled,
    });
  }
  return {
    ...deck,
    entries,
    notes,
    format: deck.format ?? pasted.format,
    plans: pasted.plans?.length ? pasted.plans : deck.plans,
  };
}
