import type { Catalogue } from "../../cards/catalogue.ts";
import type { Note } from "../../note.ts";
import { Refusal } from "../../refusal.ts";
import { type Deck, labelOf, PLACE_NAMES, PLACES, type Place } from "../deck.ts";
import { printDeckToml } from "../toml/print.ts";
import { lookUp, problemOf } from "../unknown-cards.ts";
import { EXPORT_FORMATS, type ExportFormat } from "./formats.ts";
import { type Listed, type Listing, listingOf } from "./listing.ts";
import { PILES, type PicturesOf, printTabletop } from "./tabletop.ts";
import {
  PLAIN_PLACES,
  printArchidekt,
  printArena,
  printCardmarket,
  printMtgo,
  printPlain,
  unmarkedInMtgo,
} from "./text.ts";

export interface Exported {
  readonly text: string;
  /** The cards that the format has no room or no mark for. */
  readonly notes: readonly Note[];
}

interface Writer {
  readonly places: readonly Place[];
  /** The cards that it keeps, but without their role. */
  unmarked?(listing: Listing): Listed[];
  print(listing: Listing, picturesOf: PicturesOf): string | Promise<string>;
}

const IN_A_CLIENT = ["commander", "companion", "in-deck", "sideboard"] as const;

const WRITERS: Readonly<Record<ExportFormat, Writer>> = {
  text: { places: PLAIN_PLACES, print: printPlain },
  arena: { places: IN_A_CLIENT, print: printArena },
  mtgo: { places: IN_A_CLIENT, print: printMtgo, unmarked: unmarkedInMtgo },
  archidekt: { places: PLACES, print: printArchidekt },
  cockatrice: {
    places: IN_A_CLIENT,
    print: async (listing) => (await import("./cockatrice.ts")).printCockatrice(listing),
  },
  cardmarket: { places: PILES, print: printCardmarket },
  tts: { places: PILES, print: printTabletop },
  toml: { places: PLACES, print: ({ deck }) => printDeckToml(deck) },
};

/** A card that the catalogue lacks goes out under the name it came in with. One with only a printing is refused. */
export async function exportDeck(
  deck: Deck,
  format: ExportFormat,
  catalogue: Catalogue,
  picturesOf: PicturesOf = () => [],
): Promise<Exported> {
  const nameless = deck.entries.filter((entry) => entry.name === undefined && !lookUp(entry, catalogue));
  if (format !== "toml" && nameless.length > 0) {
    const unknown = nameless.map((entry) => ({
      ...entry,
      name: labelOf(entry),
      kind: "printing" as const,
      syncHelps: true,
    }));
    throw new Refusal(...unknown.map((card) => problemOf(card, deck.file, catalogue)));
  }
  const listing = listingOf(deck, catalogue);
  const { places, print, unmarked } = WRITERS[format];
  const note = (code: string, text: string, lines: readonly Listed[]): Note[] => {
    const items = lines.map(({ qty, name, place }) => `${qty} ${name} (${PLACE_NAMES[place].toLowerCase()})`);
    return items.length > 0 ? [{ code, level: "warning", text, items }] : [];
  };
  const { label } = EXPORT_FORMATS[format];
  const notes = [
    ...note(
      "not-exported",
      `These are left out, since ${label} has no place for them:`,
      listing.lines.filter(({ place }) => !places.includes(place)),
    ),
    ...note(
      "not-marked",
      `These are in the sideboard, since ${label} has no mark for them:`,
      unmarked?.(listing) ?? [],
    ),
  ];
  return { text: await print(listing, picturesOf), notes };
}
