import { COMMANDER_DECK_SIZE } from "../commander.ts";
import { copies, PLACE_NAMES, type Place } from "../deck.ts";
import { labelsOf } from "../diff.ts";
import { FINISH_MARKS, SECTION_ORDER } from "../text/print.ts";
import { archidektPlace } from "../text/sections.ts";
import { clientName, counted, type Listed, type Listing, linesAt, oneLine, printBlocks } from "./listing.ts";

export const PLAIN_PLACES: readonly Place[] = SECTION_ORDER.filter((place) => place !== "not-in-deck");

/** Quantities and names under headers, which nearly every site reads. */
export function printPlain(listing: Listing): string {
  return printBlocks(
    PLAIN_PLACES.map((place) => [PLACE_NAMES[place], counted(linesAt(listing, place), ({ name }) => name)]),
  );
}

/** Arena lists a companion twice, since it is one of the sideboard's cards. */
export function printArena(listing: Listing): string {
  const print = (line: Listed): string => {
    const name = clientName(line, line.card?.keywords.includes("Aftermath") ? " /// " : " // ");
    return line.printing ? `${name} (${line.printing.set.toUpperCase()}) ${line.printing.number}` : name;
  };
  const title = oneLine(listing.deck.name ?? "");
  return printBlocks([
    ["About", title ? [`Name ${title}`] : []],
    ["Commander", counted(linesAt(listing, "commander"), print)],
    ["Companion", counted(linesAt(listing, "companion"), print)],
    ["Deck", counted(linesAt(listing, "in-deck"), print)],
    ["Sideboard", counted(linesAt(listing, "companion", "sideboard"), print)],
  ]);
}

/** MTGO takes everything after the first blank line as the sideboard, and finds the commander there. */
export function printMtgo(listing: Listing): string {
  const print = (line: Listed): string => clientName(line, "/");
  return printBlocks([
    [undefined, counted(linesAt(listing, "in-deck"), print)],
    ["Sideboard", counted(linesAt(listing, "companion", "sideboard"), print)],
    [undefined, counted(linesAt(listing, "commander"), print)],
  ]);
}

/** Only a deck of a hundred shows that the cards after it are its commanders. */
export function unmarkedInMtgo(listing: Listing): Listed[] {
  const whole = copies(linesAt(listing, "in-deck", "commander")) === COMMANDER_DECK_SIZE;
  return [...linesAt(listing, "companion"), ...(whole ? [] : linesAt(listing, "commander"))];
}

/** A wants list: everything needed to sleeve the deck, each card once. */
export function printCardmarket(listing: Listing): string {
  const lines = linesAt(listing, "commander", "companion", "in-deck", "sideboard", "attractions", "sticker-sheet");
  return printBlocks([[undefined, counted(lines, ({ name }) => name)]]);
}

/** Archidekt has no headers: a card's first category places it. */
export function printArchidekt({ lines }: Listing): string {
  const printed = lines.map((line) => {
    const { qty, name, printing, finish } = line;
    const labels = labelsOf(line)
      .map(bracketable)
      .filter((name) => name && !archidektPlace({ name, flags: [] }) && name !== "Commander");
    const categories = [...new Set([...placingCategory(line), ...labels])];
    const edition = printing && `(${printing.set.toLowerCase()}) ${printing.number}`;
    return [`${qty}x`, name, edition, FINISH_MARKS[finish], categories.length > 0 && `[${categories.join(",")}]`]
      .filter(Boolean)
      .join(" ");
  });
  return printBlocks([[undefined, printed]]);
}

function placingCategory({ place, categories }: Listed): string[] {
  if (place === "in-deck") return [];
  if (place === "commander") return ["Commander{top}"];
  if (place === "sideboard") return ["Sideboard"];
  const own = place === "not-in-deck" && categories.find((category) => category.place === place)?.name;
  return [`${(own && bracketable(own)) || PLACE_NAMES[place]}{noDeck}{noPrice}`];
}

function bracketable(category: string): string {
  return oneLine(category.replace(/[[\]{},^]/g, " "));
}
