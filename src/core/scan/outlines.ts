import { type Cv, eachContour, type Mat, scoped } from "./engine.ts";
import type { Frame } from "./frame.ts";
import {
  areaOf,
  CARD_ASPECT,
  distance,
  heightOf,
  mapQuad,
  meeting,
  type Point,
  type Quad,
  turned,
  widthOf,
} from "./geometry.ts";

const WORKING_SIDE = 640;
/** A smaller share of the picture has no legible title. */
const LEAST_AREA = 0.008;

/** Drops the side whose loss adds least area until four are left, which restores rounded and covered corners. */
function fourSides(polygon: readonly Point[]): Quad | undefined {
  let corners = [...polygon];
  while (corners.length > 4) {
    let best: { added: number; corners: Point[] } | undefined;
    for (let at = 0; at < corners.length; at++) {
      const [before, from, to, after, ...rest] = [...corners.slice(at), ...corners.slice(0, at)];
      const corner = meeting(before, from, to, after);
      const added = areaOf([from, corner, to, to]);
      if (added >= 0 && added < (best?.added ?? Infinity)) best = { added, corners: [before, corner, after, ...rest] };
    }
    if (!best) return undefined;
    corners = best.corners;
  }
  return corners.length === 4 ? [corners[0], corners[1], corners[2], corners[3]] : undefined;
}

function isCardShaped(quad: Quad): boolean {
  const [a, b, c, d] = quad;
  const ratio = (one: number, other: number): number => Math.max(one / other, other / one);
  return (
    ratio(widthOf(quad), heightOf(quad)) < 1.85 &&
    ratio(distance(a, b), distance(d, c)) < 1.45 &&
    ratio(distance(a, d), distance(b, c)) < 1.45 &&
    areaOf(quad) > 0.8 * widthOf(quad) * heightOf(quad)
  );
}

function quadAround(cv: Cv, contour: Mat, leastArea: number): Quad | undefined {
  if (contour.rows < 4) return undefined;
  const box = cv.boundingRect(contour);
  if (box.width * box.height < leastArea) return undefined;
  return scoped((keep) => {
    const [hull, simple] = [keep(new cv.Mat()), keep(new cv.Mat())];
    cv.convexHull(contour, hull);
    const area = cv.contourArea(hull);
    if (area < leastArea) return undefined;
    cv.approxPolyDP(hull, simple, 1.5, true);
    const numbers = simple.data32S;
    const quad = fourSides(
      Array.from({ length: simple.rows }, (_, at) => ({ x: numbers[2 * at], y: numbers[2 * at + 1] })),
    );
    if (!quad || area < 0.93 * areaOf(quad) || !isCardShaped(quad)) return undefined;
    return widthOf(quad) > heightOf(quad) ? turned(quad, 1) : quad;
  });
}

function isSame(one: Quad, other: Quad): boolean {
  const slack = 0.025 * heightOf(one);
  return one.every((corner) => other.some((near) => distance(corner, near) < slack));
}

/** How unlike a card seen squarely the shape is. */
function oddness(quad: Quad): number {
  return Math.abs(Math.log(heightOf(quad) / widthOf(quad) / CARD_ASPECT));
}

/**
 * Every shape that may be a card, with a short side on top: its edge, its sleeve or its printed frame. A card's art and
 * the box that it lies in look the same, so only reading can tell. The likeliest come first.
 */
export function findOutlines(cv: Cv, frame: Frame): Quad[] {
  const scale = WORKING_SIDE / Math.max(frame.width, frame.height);
  const found: Quad[] = [];
  scoped((keep) => {
    const [grey, mask] = [keep(frame.scaled(scale)), keep(new cv.Mat())];
    cv.cvtColor(grey, grey, cv.COLOR_RGBA2GRAY);
    cv.GaussianBlur(grey, grey, new cv.Size(3, 3), 0);
    cv.normalize(grey, grey, 0, 255, cv.NORM_MINMAX);
    const area = grey.rows * grey.cols;
    const collect = (): void =>
      eachContour(cv, mask, (contour) => {
        const quad = quadAround(cv, contour, LEAST_AREA * area);
        if (quad && areaOf(quad) < 0.97 * area)
          found.push(mapQuad(quad, ({ x, y }) => ({ x: x / scale, y: y / scale })));
      });

    // A black border stands out at some level of grey on most tables. Edges find the rest.
    for (const level of [35, 70, 115]) {
      cv.threshold(grey, mask, level, 255, cv.THRESH_BINARY_INV);
      collect();
    }
    cv.Canny(grey, mask, 30, 90);
    cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, keep(cv.Mat.ones(3, 3, cv.CV_8U)));
    collect();
  });

  const worth = (quad: Quad): number => Math.log(areaOf(quad)) - 3 * oddness(quad);
  const outlines: Quad[] = [];
  for (const quad of found.sort((a, b) => worth(b) - worth(a))) {
    if (!outlines.some((kept) => isSame(kept, quad))) outlines.push(quad);
  }
  // A picture that was cropped to the card.
  const whole = frame.width > frame.height ? turned(frame.bounds, 1) : frame.bounds;
  const isFilled = outlines.some((quad) => areaOf(quad) > 0.6 * areaOf(whole));
  return oddness(whole) < 0.04 && !isFilled ? [...outlines, whole] : outlines;
}
