import { type Category, type Deck, type Entry, labelOf, PLACE_NAMES, type Place, placeOf } from "../deck.ts";
import { archidektPlace } from "./sections.ts";

export const SECTION_ORDER: readonly Place[] = [
  "commander",
  "companion",
  "in-deck",
  "sideboard",
  "maybeboard",
  "attractions",
  "sticker-sheet",
  "not-in-deck",
];

export const FINISH_MARKS = { nonfoil: "", foil: "*F*", etched: "*E*" } as const;

/** Arena's sections, with Archidekt's categories. It has no room for the deck's format or cover. */
export function printDeckText(deck: Deck): string {
  const sections = SECTION_ORDER.flatMap((place) => {
    const lines = deck.entries.filter((entry) => placeOf(entry) === place).map(printEntry);
    // Text has no header for this place. Its cards carry {noDeck} instead.
    const header = place === "not-in-deck" ? "// Outside the deck" : PLACE_NAMES[place];
    return lines.length > 0 ? [header, ...lines].join("\n") : [];
  });
  return `${sections.join("\n\n")}\n`;
}

function printEntry(entry: Entry): string {
  const categories = bracketed(entry).map(
    ({ name, flags }) => name + (flags.includes("top") ? "{top}" : flags.includes("nodeck") ? "{noDeck}" : ""),
  );
  const parts = [
    entry.qty,
    labelOf(entry),
    entry.printing && `(${entry.printing.set.toUpperCase()}) ${entry.printing.number}`,
    FINISH_MARKS[entry.finish],
    categories.length > 0 && `[${categories.join(",")}]`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** The category that places the card comes first. The header can stand for it, unless the next would move the card. */
function bracketed(entry: Entry): Category[] {
  const place = placeOf(entry);
  const ordered = entry.categories.toSorted((a, b) => Number(b.place === place) - Number(a.place === place));
  const [first, next] = [ordered.at(0), ordered.at(1)];
  const inHeader = place !== "in-deck" && place !== "not-in-deck" && first?.name === PLACE_NAMES[place];
  return inHeader && !(next && archidektPlace(next)) ? ordered.slice(1) : ordered;
}
