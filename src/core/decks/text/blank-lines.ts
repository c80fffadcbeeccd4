import type { Note } from "../../note.ts";
import { Refusal } from "../../refusal.ts";
import { MAX_COMMANDERS } from "../commander.ts";
import { copies, type Entry, isBasic, isOutside, moveTo, type Place, placeOf } from "../deck.ts";
import type { Group } from "./sections.ts";

// MTGO marks a sideboard, or a commander, with nothing but a blank line. People use the same blank line to
// divide a main deck. Deck sizes tell the two apart (CR 100.2, 100.4a and 903.5a).

const LIMITED = 40;
const CONSTRUCTED = 60;
const YORION = 80;
const COMMANDER = 100;
const SIDEBOARD = 15;
/** How far from its usual size a constructed deck is still taken to be whole. */
const SPARE = 2;
/** MTGGoldfish writes a set where Archidekt writes categories, and marks its sideboard as MTGO does. */
const SET_CODE = /^[A-Z\d_-]+$/;

/** A blank line that could end the deck. */
interface Cut {
  /** Cards in the deck above it, commanders included. */
  readonly size: number;
  readonly below: readonly Entry[];
}

interface Shape {
  /** Cards in the deck if no blank line ends it. */
  readonly total: number;
  readonly singleton: boolean;
  /** The deck has more than one blank line or heading in it. */
  readonly grouped: boolean;
  /** Basic lands above the last blank line. */
  readonly basicsAbove: number;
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
  const total = copies(counted);
  const cuts = cutsOf(groups, total);
  const last = cuts.at(0);
  if (!last) return undefined;
  const hasCommander = entries.some((entry) => placeOf(entry) === "commander");
  const shape: Shape = {
    total,
    singleton: hasCommander || counted.every((entry) => entry.qty === 1 || isBasic(entry)),
    grouped: groups.filter((group) => group.entries.some((entry) => placeOf(entry) === "in-deck")).length > 2,
    basicsAbove: copies(counted.filter(isBasic)) - copies(last.below.filter(isBasic)),
  };

  const couldCommand = last.below.length <= MAX_COMMANDERS && last.below.every(({ qty }) => qty === 1);
  if (!hasCommander && !shape.grouped && couldCommand && last.size + copies(last.below) === COMMANDER) {
    return { place: "commander", entries: last.below };
  }
  if (entries.some((entry) => placeOf(entry) === "sideboard") || last.below.some(isOutside)) return undefined;

  const end = cuts.find((cut) => endsDeck(cut, shape));
  if (end) return { place: "sideboard", entries: end.below };
  if (mayEndDeck(last, shape)) {
    throw new Refusal({
      file,
      line: last.below[0].line,
      cause: `What follows the blank line could be a sideboard of ${copies(last.below)}, or the rest of a ${total}-card deck.`,
      remedy: 'Put a "Sideboard" or a "Deck" line above it.',
    });
  }
  return [LIMITED, CONSTRUCTED, COMMANDER].includes(total) ? undefined : { place: "in-deck", entries: last.below };
}

/** Whether the cut leaves a whole deck above it, and reading on would not. */
function endsDeck(cut: Cut, shape: Shape): boolean {
  const { size } = cut;
  const below = copies(cut.below);
  if (size === COMMANDER) return true;
  if (isLimitedDeck(cut, shape)) return shape.total !== CONSTRUCTED;
  if (shape.singleton) return !shape.grouped && size === CONSTRUCTED && below <= SIDEBOARD;
  const whole = [CONSTRUCTED, YORION].some((least) => size >= least && size <= least + SPARE);
  // Where blank lines also divide the deck, only a full sideboard is told from one more group.
  return whole && (shape.grouped ? below === SIDEBOARD : below <= SIDEBOARD);
}

/** Whether the cut could end a deck that is a little short or long, so that neither reading is safe. */
function mayEndDeck(cut: Cut, shape: Shape): boolean {
  const { total, grouped, singleton } = shape;
  const fits = copies(cut.below) <= SIDEBOARD;
  if (isLimitedDeck(cut, shape)) return true;
  if (total <= CONSTRUCTED + SPARE || isCommanderSized(total)) return false;
  if (singleton) return !grouped && fits && total > COMMANDER;
  return grouped ? fits && cut.size >= CONSTRUCTED - SPARE : cut.size >= LIMITED;
}

/** Forty cards that already have their basic lands. */
function isLimitedDeck({ size }: Cut, { total, grouped, basicsAbove }: Shape): boolean {
  return !grouped && size === LIMITED && basicsAbove >= 10 && basicsAbove <= 20 && total <= COMMANDER - 10;
}

/** With or without its commanders. */
function isCommanderSized(total: number): boolean {
  return total >= COMMANDER - MAX_COMMANDERS && total <= COMMANDER;
}

/** The blank lines below the last heading, last first. Cards with categories have said where they belong. */
function cutsOf(groups: readonly Group[], total: number): Cut[] {
  const cuts: Cut[] = [];
  let below: readonly Entry[] = [];
  for (const { unheaded, entries } of groups.toReversed()) {
    if (!unheaded || entries.some(({ brackets }) => brackets !== undefined && !SET_CODE.test(brackets))) break;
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
