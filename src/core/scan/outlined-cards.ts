import {
  areaOf,
  centreOf,
  contains,
  heightOf,
  offsetFrom,
  partOf,
  type Quad,
  type Region,
  turned,
  uprightness,
  widthOf,
} from "./geometry.ts";
import { cardWidthOf, type Line, type Look } from "./look.ts";
import { candidatesOf, isConfident, type Sighting } from "./sighting.ts";

/** Where the title is when the outline is the card's edge, in frames old and new. */
const TITLE: Region = [0.05, 0.038, 0.8, 0.112];
/** Where it is in any case, be the outline a sleeve or the printed frame. */
const TOP: Region = [-0.03, -0.03, 1.03, 0.2];
/** The width at which the top is searched for its title. */
const TOP_WIDTH = 320;
/** Text in the title's place is likely a title, in nats. */
const STANDING = 0.5;

/** The ways that a card may be read in this outline, the most upright first. */
function waysUp(outline: Quad): Quad[] {
  // Seen from a low angle, a card is no taller than it is wide.
  const quarters = heightOf(outline) / widthOf(outline) < 1.15 ? [0, 1, 2, 3] : [0, 2];
  return quarters.map((quarter) => turned(outline, quarter)).sort((a, b) => uprightness(b) - uprightness(a));
}

function sightingOf(outline: Quad, line: Line): Sighting | undefined {
  const candidates = candidatesOf(line, STANDING);
  if (!candidates) return undefined;
  // Text of the wrong size means that the outline is something else: a text box, or a page of cards.
  const fit = cardWidthOf(line) / widthOf(outline);
  return fit > 0.55 && fit < 1.6 ? { outline, candidates } : undefined;
}

async function inUsualPlace(look: Look, card: Quad): Promise<Sighting | undefined> {
  const line = await look.title(partOf(card, TITLE));
  // A title that runs to the end of the strip may go on beyond it.
  return line.reading.to > 0.95 && line.reading.text.length > 20 ? undefined : sightingOf(card, line);
}

async function anywhereOnTop(look: Look, card: Quad): Promise<Sighting | undefined> {
  const top = partOf(card, TOP);
  const lines = await look.lines(top, TOP_WIDTH / widthOf(top));
  const share = (line: Quad): number => Math.min(...line.map((corner) => offsetFrom(card, corner).x)) / widthOf(card);
  const [highest] = lines
    .filter((line) => share(line) < 0.4 && widthOf(line) > 0.07 * widthOf(card))
    .sort((a, b) => offsetFrom(card, centreOf(a)).y - offsetFrom(card, centreOf(b)).y);
  if (!highest) return undefined;
  const isTurned = offsetFrom(card, highest[0]).x > offsetFrom(card, highest[1]).x;
  return sightingOf(card, await look.title(isTurned ? turned(highest, 2) : highest, 1));
}

/** Whether the two outlines are of one card, or `other` is of a part of it. */
export function covers(card: Quad, other: Quad): boolean {
  return contains(card, centreOf(other)) || (contains(other, centreOf(card)) && areaOf(other) < 2 * areaOf(card));
}

/** Reads the title in each outline, until `patience` readings in a row have named nothing. */
export async function readOutlined(look: Look, outlines: readonly Quad[], patience: number): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  let misses = 0;
  const isSettled = (outline: Quad): boolean =>
    sightings.some((seen) => isConfident(seen) && covers(seen.outline, outline));
  // Cards in one picture are much of a size.
  const isOutsized = (outline: Quad): boolean =>
    sightings.some((seen) => isConfident(seen) && Math.abs(Math.log(areaOf(outline) / areaOf(seen.outline))) > 1);

  for (const outline of outlines) {
    if (isOutsized(outline)) continue;
    for (const card of waysUp(outline)) {
      for (const read of [inUsualPlace, anywhereOnTop]) {
        if (isSettled(outline) || misses >= patience) break;
        const sighting = await read(look, card);
        if (sighting) sightings.push(sighting);
        misses = sighting && isConfident(sighting) ? 0 : misses + 1;
      }
    }
  }
  return sightings;
}
