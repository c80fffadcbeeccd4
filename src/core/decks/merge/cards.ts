import { type Entry, PLACE_NAMES, placeOf } from "../deck.ts";
import { labelsOf, printEdition } from "../diff.ts";
import { keysOf, mapThree, mergeSets, type Three, winner } from "./three-way.ts";

/** All of one card's lines in a list. */
export type Lines = readonly Entry[];

/** Such as `2 in Deck (c21/263 foil) [Ramp]`, with a line of text for each line. */
export function printLines(lines: Lines): string {
  const printed = lines.map((entry) => {
    const [edition, labels] = [printEdition(entry), labelsOf(entry).sort().join(", ")];
    return [`${entry.qty} in ${PLACE_NAMES[placeOf(entry)]}`, edition && `(${edition})`, labels && `[${labels}]`]
      .filter(Boolean)
      .join(" ");
  });
  return printed.sort().join("\n");
}

const DIVISIONS: readonly ((entry: Entry) => string)[] = [placeOf, printEdition];

/** One card's lines with both sides' changes. Nothing if they contradict each other. */
export function mergeCard(card: Three<Lines>, depth = 0): Lines | undefined {
  const side = winner(mapThree(card, printLines));
  if (side) return card[side];
  if (card.base.length <= 1 && card.ours.length === 1 && card.theirs.length === 1) {
    const line = mergeLine(card.base.at(0), card.ours[0], card.theirs[0]);
    // Added to the deck on one side and to the sideboard on the other, a card is in both.
    if (line || card.base.length > 0) return line && [line];
  }
  const keyOf = DIVISIONS.at(depth);
  if (!keyOf) return undefined;
  const parts = keysOf(card, (lines) => lines.map(keyOf)).map((key) =>
    mapThree(card, (lines) => lines.filter((entry) => keyOf(entry) === key)),
  );
  // Both sides took the same copies, and did different things with them.
  if (parts.some(({ ours, theirs }) => ours.length + theirs.length === 0)) return undefined;
  const merged = parts.map((part) => mergeCard(part, depth + 1));
  const lines = merged.flatMap((part) => part ?? []);
  // A card that is new on both sides, in two printings, is one decision made twice and not twice the copies.
  const doubled = keyOf === printEdition && card.base.length === 0;
  return merged.includes(undefined) || doubled ? undefined : lines;
}

/** A line's count, place, printing and categories are independent of each other. */
function mergeLine(base: Entry | undefined, ours: Entry, theirs: Entry): Entry | undefined {
  const from = (facet: (entry: Entry) => string | number): Entry | undefined => {
    const side = winner({ base: base ? facet(base) : "", ours: facet(ours), theirs: facet(theirs) });
    return side && { ours, theirs }[side];
  };
  const [counted, placed, printed] = [from(({ qty }) => qty), from(placeOf), from(printEdition)];
  if (!counted || !placed || !printed) return undefined;
  const labels = mergeSets({ base: base ? labelsOf(base) : [], ours: labelsOf(ours), theirs: labelsOf(theirs) });
  const placing = placed.categories.filter(({ name }) => !labelsOf(placed).includes(name));
  return { ...printed, qty: counted.qty, categories: [...placing, ...labels.map((name) => ({ name, flags: [] }))] };
}
