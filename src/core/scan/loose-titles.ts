import { centreOf, contains, distance, heightOf, partOf, type Quad, turned, widthOf } from "./geometry.ts";
import { cardUnder, cardWidthOf, type Line, type Look } from "./look.ts";
import { candidatesOf, isConfident, type Sighting } from "./sighting.ts";
import { placeOf } from "./text-lines.ts";

/** What a line's surroundings say for its being a title, in nats. */
const STANDING = { alone: -3, overArt: 3, withOtherHalf: 4, everyday: -9 };
/** A reading this clear was the right way up. */
const CLEAR = 0.85;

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

async function readEitherWay(look: Look, strip: Quad): Promise<Line> {
  const margin = (0.3 * heightOf(strip)) / widthOf(strip);
  const wider = partOf(strip, [-margin, 0, 1 + margin, 1]);
  const upright = await look.title(wider, 1);
  if (upright.reading.clarity > CLEAR && upright.reading.text.length > 3) return upright;
  const inverted = await look.title(turned(wider, 2), 1);
  const worth = (line: Line): number => (candidatesOf(line, 0)?.[0].confidence ?? 0) + line.reading.clarity;
  return worth(inverted) > worth(upright) ? inverted : upright;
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
  scale: number,
  named: readonly Sighting[],
  mostLines: number,
): Promise<Sighting[]> {
  const lines = await look.lines(look.frame.bounds, scale);
  const isUnclaimed = (line: Quad): boolean => !named.some(({ outline }) => contains(outline, centreOf(line)));
  const strips = lines
    .filter((line) => isUnclaimed(line) && widthOf(line) > 1.6 * heightOf(line) && !isInParagraph(line, lines))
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
  return kept.map(({ outline, candidates }) => ({ outline, candidates }));
}
