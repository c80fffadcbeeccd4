import {
  alignment,
  areaOf,
  centreOf,
  contains,
  heightOf,
  lengthened,
  offsetFrom,
  partOf,
  type Quad,
  type Region,
  turned,
  widthOf,
} from "./geometry.ts";
import { CAREFUL, cardWidthOf, GENTLE, type Line, type Look } from "./look.ts";
import { candidatesOf, isConfident, type Sighting } from "./sighting.ts";

/** Where the title is when the outline is the card's edge, in frames old and new. */
const TITLE: Region = [0.05, 0.038, 0.8, 0.112];
/** Enough for most titles, with less of the frame to distract. */
const SHORT_TITLE: Region = [0.04, 0.03, 0.66, 0.12];
/** Where it is in any case, be the outline a sleeve or the printed frame. */
const TOP: Region = [-0.03, -0.03, 1.03, 0.2];
/** The width at which the top is searched for its title. */
const TOP_WIDTH = 320;
/** In pixels of its height. */
const SMALL_CARD = 330;
/** Text in the title's place is likely a title, in nats. */
const STANDING = 0.5;

/** The ways that a card may be read in this outline, those that lie most `like` another first. */
function waysUp(outline: Quad, like: Quad): Quad[] {
  // Seen from a low angle, a card is no taller than it is wide.
  const quarters = heightOf(outline) / widthOf(outline) < 1.15 ? [0, 1, 2, 3] : [0, 2];
  return quarters.map((quarter) => turned(outline, quarter)).sort((a, b) => alignment(like, b) - alignment(like, a));
}

function sightingOf(outline: Quad, line: Line): Sighting | undefined {
  const candidates = candidatesOf(line, STANDING);
  if (!candidates) return undefined;
  // Text of the wrong size means that the outline is something else: a text box, or a page of cards.
  const fit = cardWidthOf(line) / widthOf(outline);
  return fit > 0.55 && fit < 1.6 ? { outline, title: line.matches[0].title, candidates } : undefined;
}

/** A title that runs to the end of its strip may go on beyond it. */
const isCutOff = ({ reading }: Line): boolean => reading.to > 0.95 && reading.text.length > 16;

async function inUsualPlace(look: Look, card: Quad): Promise<Sighting | undefined> {
  const line = await look.title(partOf(card, TITLE));
  return isCutOff(line) ? undefined : sightingOf(card, line);
}

async function inSmallPrint(look: Look, card: Quad): Promise<Sighting | undefined> {
  const line = await look.title(partOf(card, SHORT_TITLE), GENTLE);
  return isCutOff(line) ? undefined : sightingOf(card, line);
}

async function anywhereOnTop(look: Look, card: Quad): Promise<Sighting | undefined> {
  const top = partOf(card, TOP);
  const lines = await look.lines(top, TOP_WIDTH / widthOf(top));
  const share = (line: Quad): number => Math.min(...line.map((corner) => offsetFrom(card, corner).x)) / widthOf(card);
  const [highest] = lines
    .filter((line) => share(line) < 0.4 && widthOf(line) > 0.07 * widthOf(card))
    .sort((a, b) => offsetFrom(card, centreOf(a)).y - offsetFrom(card, centreOf(b)).y);
  return highest && sightingOf(card, await look.title(lengthened(highest, 0.5), CAREFUL));
}

/** Whether the two outlines are of one card, or `other` is of a part of it. */
export function covers(card: Quad, other: Quad): boolean {
  return contains(card, centreOf(other)) || (contains(other, centreOf(card)) && areaOf(other) < 2 * areaOf(card));
}

/** Outlines are often many to a card, so each card gets a turn before any gets a second. */
function takingTurns(outlines: readonly Quad[]): Quad[] {
  const isAlike = (one: Quad, other: Quad): boolean => covers(one, other) && covers(other, one);
  const turnOf = (outline: Quad, at: number): number =>
    outlines.slice(0, at).filter((before) => isAlike(before, outline)).length;
  const turns = outlines.map((outline, at) => ({ outline, turn: turnOf(outline, at) }));
  return turns.sort((a, b) => a.turn - b.turn).map(({ outline }) => outline);
}

/** Reads the title in each outline, the quickest way first, until `patience` readings in a row have named nothing. */
export async function readOutlined(look: Look, outlines: readonly Quad[], patience: number): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  const named: Quad[] = [];
  // Cards in one picture are much of a size, and mostly lie the same way.
  const isWorthReading = (outline: Quad): boolean =>
    !named.some((card) => covers(card, outline) || Math.abs(Math.log(areaOf(outline) / areaOf(card))) > 1);

  for (const read of [inUsualPlace, anywhereOnTop, inSmallPrint]) {
    let misses = 0;
    for (const outline of takingTurns(outlines)) {
      if (read === inSmallPrint && heightOf(outline) > SMALL_CARD) continue;
      for (const card of waysUp(outline, named.at(-1) ?? look.frame.bounds)) {
        if (misses >= patience || !isWorthReading(outline)) break;
        const sighting = await read(look, card);
        misses++;
        if (!sighting) continue;
        sightings.push(sighting);
        if (!isConfident(sighting)) continue;
        named.push(card);
        misses = 0;
      }
    }
  }
  return sightings;
}
