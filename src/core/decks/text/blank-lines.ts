import type { Note } from "../../note.ts";
import { Refusal } from "../../refusal.ts";
import { copies, type Entry, isOutside, moveTo, type Place, placeOf } from "../deck.ts";
import type { Group } from "./sections.ts";

// MTGO marks a sideboard, or a commander, with nothing but a blank line. People use the same blank line to
// divide a main deck. Deck sizes tell the two apart (CR 100.2, 100.4a and 903.5a).

const LIMITED = 40;
const CONSTRUCTED = 60;
const YORION = 80;
const COMMANDER = 100;
const SIDEBOARD = 15;
const BASIC_LAND = /^(snow-covered )?(plains|island|swamp|mountain|forest|wastes)$/i;

/** A blank line that could end the deck. */
interface Cut {
  /** Cards in the deck above it, commanders included. */
  readonly size: number;
  readonly below: readonly Entry[];
}

interface Reading {
  readonly place: Place;
  readonly entries: readonly Entry[];
}

/** Moves the cards below a blank line to the sideboard or the command zone, where that is what it means. */
export function readBlankLines(groups: readonly Group[], file: string): { entries: Entry[]; notes: Note[] } {
  const entries = groups.flatMap((group) => group.entries);
  const reading = readingOf(groups, entries, file);
  if (!reading) return { entries, notes: [] };
  const moved = new Set(reading.entries);
  return {
    entries: entries.map((entry) =>
      moved.has(entry) && reading.place !== "in-deck" ? moveTo(entry, reading.place) : entry,
    ),
    notes: [noteOf(reading)],
  };
}

function readingOf(groups: readonly Group[], entries: readonly Entry[], file: string): Reading | undefined {
  const counted = entries.filter((entry) => !isOutside(entry));
  const cuts = cutsOf(groups, copies(counted));
  const last = cuts.at(0);
  if (!last) return undefined;
  const hasCommander = entries.some((entry) => placeOf(entry) === "commander");
  const onlyCut = groups.filter((group) => group.entries.some((entry) => placeOf(entry) === "in-deck")).length <= 2;
  const below = copies(last.below);

  const singles = below <= 2 && below === last.below.length;
  if (!hasCommander && onlyCut && singles && last.size + below === COMMANDER) {
    return { place: "commander", entries: last.below };
  }
  if (entries.some((entry) => placeOf(entry) === "sideboard") || last.below.some(isOutside)) return undefined;

  const ambiguous = (): Refusal =>
    new Refusal({
      file,
      line: last.below[0].line,
      cause: `The ${below} cards from here on could be a sideboard, or the rest of a ${last.size + below}-card deck.`,
      remedy: 'Put a "Sideboard" or a "Deck" line above them.',
    });
  const total = copies(counted);
  // Forty cards that already have their lands are a whole Limited deck.
  const basics = copies(counted.filter((entry) => !last.below.includes(entry) && BASIC_LAND.test(entry.name ?? "")));
  if (!hasCommander && onlyCut && last.size === LIMITED && basics >= 10) {
    if (total === CONSTRUCTED) throw ambiguous();
    return { place: "sideboard", entries: last.below };
  }
  if ([LIMITED, CONSTRUCTED, COMMANDER].includes(total)) return undefined;

  const singleton = hasCommander || counted.every((entry) => entry.qty === 1 || BASIC_LAND.test(entry.name ?? ""));
  const fits = (cut: Cut): boolean => copies(cut.below) <= SIDEBOARD;
  const whole = cuts.find(
    (cut) =>
      cut.size === COMMANDER || (fits(cut) && (onlyCut || !singleton) && [CONSTRUCTED, YORION].includes(cut.size)),
  );
  if (whole) return { place: "sideboard", entries: whole.below };
  if (fits(last) && last.size >= CONSTRUCTED && !singleton && (onlyCut || below === SIDEBOARD)) {
    return { place: "sideboard", entries: last.below };
  }
  const couldBeWhole = onlyCut ? last.size >= LIMITED : last.size > CONSTRUCTED - 5;
  if (
    singleton
      ? total > COMMANDER && onlyCut && fits(last)
      : couldBeWhole && total > CONSTRUCTED + 2 && (onlyCut || fits(last))
  )
    throw ambiguous();
  return { place: "in-deck", entries: last.below };
}

/** The blank lines below the last heading, last first. Cards with categories have said where they belong. */
function cutsOf(groups: readonly Group[], total: number): Cut[] {
  const cuts: Cut[] = [];
  let below: readonly Entry[] = [];
  for (const { unheaded, entries } of groups.toReversed()) {
    if (!unheaded || entries.some((entry) => entry.brackets !== undefined)) break;
    below = [...entries, ...below];
    cuts.push({ size: total - copies(below.filter((entry) => !isOutside(entry))), below });
  }
  return cuts;
}

function noteOf({ place, entries }: Reading): Note {
  const count = copies(entries);
  const cards = `${count === 1 ? "The card" : `The ${count} cards`} after the blank line, from line ${entries[0].line},`;
  const verb = count === 1 ? "is" : "are";
  const text =
    place === "in-deck"
      ? `${cards} ${verb} counted in the deck. A "Sideboard" line there would leave ${count === 1 ? "it" : "them"} out.`
      : `${cards} ${verb} read as the ${place}. A "Deck" line there would put ${count === 1 ? "it" : "them"} in the library.`;
  return { code: `blank-line-${place}`, level: "assumption", text };
}
