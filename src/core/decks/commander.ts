import { type Card, hasType } from "../cards/card.ts";
import { Refusal } from "../refusal.ts";
import { copies, type Deck, type Entry, labelOf, moveTo, placeOf } from "./deck.ts";

export const COMMANDER_DECK_SIZE = 100;
export const MAX_COMMANDERS = 2;
/** The format of a 100-card deck whose owner has said that it has no commander. */
const NO_COMMANDER_FORMAT = "freeform";

/** CR 903.3, with Backgrounds as second commanders (CR 702.124). */
export function canBeCommander({ faces: [front], name }: Card): boolean {
  // Grist is a creature everywhere but on the battlefield.
  if (/can be your commander/.test(front.text) || name === "Grist, the Hunger Tide") return true;
  const crewed = front.power !== undefined && (hasType(front, "Vehicle") || hasType(front, "Spacecraft"));
  return hasType(front, "Legendary") && (hasType(front, "Creature") || hasType(front, "Background") || crewed);
}

/**
 * The entries that a commander could be among, when the list has the size of a Commander deck and marks none.
 * Otherwise there are none. MTGO keeps commanders in the sideboard.
 */
export function unmarkedCommanderPool(deck: Deck, libraryEntries: readonly Entry[]): readonly Entry[] {
  if (deck.entries.some((entry) => placeOf(entry) === "commander")) return [];
  if (!mayHaveCommander(deck)) return [];
  const size = copies(libraryEntries);
  if (size === COMMANDER_DECK_SIZE) return libraryEntries;
  const sideboard = deck.entries.filter((entry) => placeOf(entry) === "sideboard");
  const completes = copies(sideboard) <= MAX_COMMANDERS && size + copies(sideboard) === COMMANDER_DECK_SIZE;
  return completes ? [...sideboard, ...libraryEntries] : [];
}

/** The deck with exactly these commanders. Former ones go to the library, and no names means it has none. */
export function withCommanders(deck: Deck, names: readonly string[]): Deck {
  let entries = deck.entries.map((entry) => (placeOf(entry) === "commander" ? moveTo(entry, "in-deck") : entry));
  for (const name of new Set(names)) {
    const named = entries.filter((entry) => labelOf(entry) === name);
    const chosen = named.find((entry) => placeOf(entry) === "in-deck") ?? named.at(0);
    if (!chosen)
      throw new Refusal({ file: deck.file, cause: `"${name}" is not in the list, so it cannot be the commander.` });
    const rest = chosen.qty > 1 ? [{ ...chosen, qty: chosen.qty - 1 }] : [];
    entries = entries.flatMap((entry) =>
      entry === chosen ? [moveTo({ ...entry, qty: 1 }, "commander"), ...rest] : entry,
    );
  }
  if (names.length > 0) return { ...deck, entries, format: mayHaveCommander(deck) ? deck.format : undefined };
  return { ...deck, entries, format: mayHaveCommander(deck) ? NO_COMMANDER_FORMAT : deck.format };
}

function mayHaveCommander({ format }: Deck): boolean {
  return format === undefined || /commander|edh|brawl|oathbreaker|duel/i.test(format);
}
