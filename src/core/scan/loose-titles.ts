import {
  alignment,
  centreOf,
  contains,
  distance,
  heightOf,
  lengthened,
  partOf,
  type Quad,
  turned,
  widthOf,
} from "./geometry.ts";
import { CAREFUL, cardUnder, cardWidthOf, type Line, type Look } from "./look.ts";
import { candidatesOf, isConfident, type Sighting } from "./sighting.ts";
import { placeOf } from "./text-lines.ts";

export interface LooseEffort {
  /** Of the picture that the detector is given. */
  readonly longestSide: number;
  readonly mostLines: number;
}

/** What a line's surroundings say for its being a title, in nats. */
const STANDING = { alone: -3, overArt: 3, withOtherHalf: 4, everyday: -9 };
/** A reading this clear was the right way up. */
const CLEAR = 0.85;
/** A line of fewer pixels cannot be read. */
const LEAST_HEIGHT = 7;
/** The height of a card whose title the detector finds easily. */
const EASY_CARD = 420;

function smallestOf(cards: readonly Sighting[]): number | undefined {
  return cards.length > 0 ? Math.min(...cards.map(({ outline }) => heightOf(outline))) : undefined;
}

/** How far below the line, in its heights, lies each parallel line that shares some of its width. */
function stackedWith(line: Quad, lines: readonly Quad[]): number[] {
  const length = widthOf(line) / heightOf(line);
  return lines.flatMap((other) => {
    const place = other === line ? undefined : placeOf(line, other);
    return place && place.from < length && place.to > 0 && Math.abs(place.below) > 0.3 ? [place.below] : [];
  });
}

/** Rules text is set solid, and a title has clear space above and below. */
function isInParagraph(line: Quad, lines: readonly Quad[]): boolean {
  return stackedWith(line, lines).some((below) => Math.abs(below) < 1.15);
}

/** Whether there is a gap the size of a card's art below the line, and then more text. */
function isOverArt(line: Line, lines: readonly Quad[]): boolean {
  const drops = stackedWith(line.box, lines).map((below) => (below * heightOf(line.box)) / cardWidthOf(line));
  const next = Math.min(...drops.filter((drop) => drop > 0));
  return next > 0.3 && next < 1.2;
}

const worthOf = (line: Line): number => (candidatesOf(line, 0)?.[0].confidence ?? 0) + line.reading.clarity;

async function readEitherWay(look: Look, strip: Quad): Promise<Line> {
  const readAs = async (way: Quad): Promise<{ way: Quad; line: Line }> => ({
    way,
    line: await look.title(lengthened(way, 0.5), CAREFUL),
  });
  const upright = await readAs(strip);
  const isRightWayUp = upright.line.reading.clarity > CLEAR && upright.line.reading.text.length > 3;
  const inverted = isRightWayUp ? upright : await readAs(turned(strip, 2));
  const { way, line } = worthOf(inverted.line) > worthOf(upright.line) ? inverted : upright;
  // The detector can miss the end of a line, and part of one title may be the whole of another.
  const unread = (Math.min(line.reading.from, 1 - line.reading.to) * widthOf(lengthened(way, 0.5))) / heightOf(way);
  const mayGoOn = unread < 0.4 && line.reading.clarity > 0.7 && line.reading.text.length < 24;
  return mayGoOn ? look.title(lengthened(way, 2.5), CAREFUL) : line;
}

/** The detector misses much of what runs up or down, so the picture is turned to lie as most of these do. */
function squaredUp(bounds: Quad, like: readonly Quad[]): Quad {
  const agreement = (way: Quad): number => like.reduce((sum, quad) => sum + widthOf(quad) * alignment(way, quad), 0);
  return [0, 1, 2, 3].map((quarters) => turned(bounds, quarters)).sort((a, b) => agreement(b) - agreement(a))[0];
}

async function linesOf(look: Look, scale: number, named: readonly Sighting[]): Promise<Quad[]> {
  const area = squaredUp(
    look.frame.bounds,
    named.map(({ outline }) => outline),
  );
  const lines = await look.lines(area, scale);
  const across = lines.reduce((sum, line) => sum + widthOf(line) * (alignment(area, line) - Math.SQRT1_2), 0);
  return named.length > 0 || across >= 0 ? lines : look.lines(turned(area, 1), scale);
}

/** The two titles of a split card, a room or an adventure. */
function areHalves(one: Line, other: Line): boolean {
  const [[first], [second]] = [one.matches, other.matches];
  const isNear =
    distance(centreOf(one.box), centreOf(other.box)) < 1.1 * Math.max(cardWidthOf(one), cardWidthOf(other));
  return first.name === second.name && first.title !== second.title && isNear;
}

/** Finds titles by their text alone, for cards that overlap, are held in the fingers, or lie on their own colour. */
export async function readLoose(
  look: Look,
  named: readonly Sighting[],
  { longestSide, mostLines }: LooseEffort,
): Promise<Sighting[]> {
  const largest = Math.min(2, longestSide / Math.max(look.frame.width, look.frame.height));
  const scale = Math.min(largest, EASY_CARD / (smallestOf(named) ?? 0));
  const lines = await linesOf(look, scale, named);
  // An outline may be that of a pile, with another card's title where the art should be.
  const claimed = named.flatMap(({ outline }) => [partOf(outline, [0, 0, 1, 0.2]), partOf(outline, [0, 0.5, 1, 1])]);
  const isUnclaimed = (line: Quad): boolean => !claimed.some((area) => contains(area, centreOf(line)));
  // No title is much smaller than those of the cards that are named.
  const least = Math.max(LEAST_HEIGHT, 0.025 * (smallestOf(named) ?? 0));
  const isTitleSized = (line: Quad): boolean => heightOf(line) > least && widthOf(line) > 1.6 * heightOf(line);
  const strips = lines
    .filter((line) => isUnclaimed(line) && isTitleSized(line) && !isInParagraph(line, lines))
    .map((line) => ({ line, room: Math.min(8, ...stackedWith(line, lines).map(Math.abs)) }))
    .sort((a, b) => b.room - a.room)
    .slice(0, mostLines);

  const titles: Line[] = [];
  for (const { line } of strips) {
    const title = await readEitherWay(look, line);
    if (title.matches[0]?.name) titles.push(title);
  }

  const sightings = titles.flatMap((title) => {
    const standing =
      STANDING.alone +
      (isOverArt(title, lines) ? STANDING.overArt : 0) +
      (titles.some((other) => areHalves(title, other)) ? STANDING.withOtherHalf : 0) +
      (title.matches[0].isEveryday ? STANDING.everyday : 0);
    const candidates = candidatesOf(title, standing);
    return candidates ? [{ title, outline: cardUnder(title), candidates }] : [];
  });

  const kept: typeof sightings = [];
  const isEcho = ({ title }: (typeof sightings)[number]): boolean =>
    kept.some((seen) => areHalves(seen.title, title)) ||
    sightings.some(
      (seen) =>
        seen.title !== title &&
        isConfident(seen) &&
        !isOverArt(title, lines) &&
        isOverArt(seen.title, lines) &&
        contains(partOf(seen.outline, [0, 0.5, 1, 1]), centreOf(title.box)),
    );
  for (const sighting of sightings.sort((a, b) => b.candidates[0].confidence - a.candidates[0].confidence)) {
    if (!isEcho(sighting)) kept.push(sighting);
  }
  return kept.map(({ title, ...seen }) => ({ ...seen, title: title.matches[0].title }));
}
