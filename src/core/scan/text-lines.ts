import { type Engine, eachContour, scoped } from "./engine.ts";
import { type Frame, stretched } from "./frame.ts";
import {
  areaOf,
  centreOf,
  heightOf,
  mapQuad,
  offsetFrom,
  partOf,
  projection,
  type Quad,
  rectangle,
  turned,
  widthOf,
} from "./geometry.ts";

const IN_TEXT = 0.25;

const inTiles = (length: number): number => Math.max(32, Math.round(length / 32) * 32);

/** The network marks only the core of a line. PP-OCR's own rule gives the margin to put back. */
function lineAround(core: {
  center: { x: number; y: number };
  size: { width: number; height: number };
  angle: number;
}): Quad {
  const [long, short] = [core.size.width + 1, core.size.height + 1];
  const margin = (1.5 * long * short) / (long + short);
  const [width, height] = [long + margin, short + margin];
  const [cos, sin] = [Math.cos((core.angle * Math.PI) / 180), Math.sin((core.angle * Math.PI) / 180)];
  const line = mapQuad(rectangle(width, height), ({ x, y }) => ({
    x: core.center.x + 0.5 + (x - width / 2) * cos - (y - height / 2) * sin,
    y: core.center.y + 0.5 + (x - width / 2) * sin + (y - height / 2) * cos,
  }));
  const lying = width < height ? turned(line, 1) : line;
  return lying[1].x < lying[0].x ? turned(lying, 2) : lying;
}

/** The lines of text within `area`, looked at with its pixels multiplied by `scale`. Each reads as `area` does, rightly or not. */
export async function findLines({ cv, detect }: Engine, frame: Frame, area: Quad, scale: number): Promise<Quad[]> {
  const [width, height] = [inTiles(widthOf(area) * scale), inTiles(heightOf(area) * scale)];
  const chances = await detect(stretched(frame.cut(area, width, height)));
  const project = projection(area);
  const lines: Quad[] = [];
  scoped((keep) => {
    const mask = keep(new cv.Mat(height, width, cv.CV_8U));
    const marks = mask.data;
    for (let at = 0; at < chances.length; at++) marks[at] = Number(chances[at] > IN_TEXT);
    eachContour(cv, mask, (contour) => {
      const line = lineAround(cv.minAreaRect(contour));
      if (heightOf(line) < 6 || widthOf(line) < 1.3 * heightOf(line)) return;
      lines.push(mapQuad(line, ({ x, y }) => project({ x: x / width, y: y / height })));
    });
  });
  return joined(lines);
}

/** How another line lies from this one, in this one's heights: its two ends, and its middle below this one's. */
export function placeOf(line: Quad, other: Quad): { from: number; to: number; below: number } | undefined {
  const height = heightOf(line);
  const [start, end] = [offsetFrom(line, other[0]), offsetFrom(line, other[1])];
  if (Math.abs(end.y - start.y) > 0.25 * Math.abs(end.x - start.x)) return undefined;
  return {
    from: Math.min(start.x, end.x) / height,
    to: Math.max(start.x, end.x) / height,
    below: offsetFrom(line, centreOf(other)).y / height - 0.5,
  };
}

/** Mends lines that broke at a space or a dash, since a piece of one may be another card's whole name. */
function joined(lines: readonly Quad[]): Quad[] {
  const whole: Quad[] = [];
  for (const piece of lines.toSorted((a, b) => areaOf(b) - areaOf(a))) {
    const isTaken = whole.some((line, at) => {
      const place = placeOf(line, piece);
      const length = widthOf(line) / heightOf(line);
      if (!place || Math.abs(place.below) > 0.3 || place.from > length + 0.7 || place.to < -0.7) return false;
      whole[at] = partOf(line, [Math.min(0, place.from / length), 0, Math.max(1, place.to / length), 1]);
      return true;
    });
    if (!isTaken) whole.push(piece);
  }
  return whole;
}
