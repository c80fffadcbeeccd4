import { type Deck, type Entry, labelOf, PLACE_NAMES, type Place, placeOf } from "../deck.ts";

const ORDER: readonly Place[] = [
  "commander",
  "companion",
  "in-deck",
  "sideboard",
  "maybeboard",
  "attractions",
  "sticker-sheet",
  "not-in-deck",
];

const FINISH_MARKS = { nonfoil: "", foil: "*F*", etched: "*E*" } as const;

/** Arena's sections, with Archidekt's categories. It has no room for the deck's format or cover. */
export function printDeckText(deck: Deck): string {
  const sections = ORDER.flatMap((place) => {
    const lines = deck.entries.filter((entry) => placeOf(entry) === place).map(printEntry);
    // Text has no header for this place. Its cards carry {noDeck} instead.
    const header = place === "not-in-deck" ? "// Outside the deck" : PLACE_NAMES[place];
    return lines.length > 0 ? [header, ...lines].join("\n") : [];
  });
  return `${sections.join("\n\n")}\n`;
}

function printEntry(entry: Entry): string {
  const place = placeOf(entry);
  const categories = entry.categories
    .filter(({ name }) => place === "in-deck" || place === "not-in-deck" || name !== PLACE_NAMES[place])
    .toSorted((a, b) => Number(b.place === place) - Number(a.place === place))
    .map(({ name, flags }) => name + (flags.includes("top") ? "{top}" : flags.includes("nodeck") ? "{noDeck}" : ""));
  const parts = [
    entry.qty,
    labelOf(entry),
    entry.printing && `(${entry.printing.set.toUpperCase()}) ${entry.printing.number}`,
    FINISH_MARKS[entry.finish],
    categories.length > 0 && `[${categories.join(",")}]`,
  ];
  return parts.filter(Boolean).join(" ");
}
