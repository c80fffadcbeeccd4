export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Clockwise on the screen, from the corner that is top left to a reader. */
export type Quad = readonly [Point, Point, Point, Point];

/** Part of a quad, in shares of its width and height. It may reach outside. */
export type Region = readonly [left: number, top: number, right: number, bottom: number];

/** A card is 63 by 88 mm. */
export const CARD_ASPECT = 88 / 63;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function widthOf([a, b, c, d]: Quad): number {
  return (distance(a, b) + distance(d, c)) / 2;
}

export function heightOf([a, b, c, d]: Quad): number {
  return (distance(a, d) + distance(b, c)) / 2;
}

export function centreOf([a, b, c, d]: Quad): Point {
  return { x: (a.x + b.x + c.x + d.x) / 4, y: (a.y + b.y + c.y + d.y) / 4 };
}

/** Positive when `c` is to the right of one who walks from `a` to `b`. */
function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Negative for corners that go anticlockwise. */
export function areaOf([a, b, c, d]: Quad): number {
  return (cross(a, b, c) + cross(a, c, d)) / 2;
}

export function contains(quad: Quad, point: Point): boolean {
  return quad.every((corner, at) => cross(corner, quad[(at + 1) % 4], point) >= 0);
}

export function rectangle(width: number, height: number): Quad {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

export function mapQuad([a, b, c, d]: Quad, move: (point: Point) => Point): Quad {
  return [move(a), move(b), move(c), move(d)];
}

/** The same shape, read from the corner that is `quarters` further round. */
export function turned(quad: Quad, quarters: number): Quad {
  const corner = (at: number): Point => quad[(at + quarters) % 4];
  return [corner(0), corner(1), corner(2), corner(3)];
}

/** 1 when two quads read in the same direction, and -1 when one is upside down to the other. */
export function alignment(one: Quad, other: Quad): number {
  return (offsetFrom(one, other[1]).x - offsetFrom(one, other[0]).x) / distance(other[0], other[1]);
}

/** Takes shares of the quad's width and height to the picture, in perspective. */
export function projection([a, b, c, d]: Quad): (share: Point) => Point {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const divisor = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const across = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / divisor;
  const down = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / divisor;
  return ({ x, y }) => {
    const along = (axis: keyof Point): number =>
      (a[axis] + (b[axis] * (1 + across) - a[axis]) * x + (d[axis] * (1 + down) - a[axis]) * y) /
      (1 + across * x + down * y);
    return { x: along("x"), y: along("y") };
  };
}

export function partOf(quad: Quad, [left, top, right, bottom]: Region): Quad {
  const project = projection(quad);
  return mapQuad(rectangle(right - left, bottom - top), ({ x, y }) => project({ x: left + x, y: top + y }));
}

/** Longer at each end by so many of its heights. */
export function lengthened(quad: Quad, heights: number): Quad {
  const margin = (heights * heightOf(quad)) / widthOf(quad);
  return partOf(quad, [-margin, 0, 1 + margin, 1]);
}

/** Where a point lies from the quad's first corner, in pixels along its top edge and square to it. */
export function offsetFrom([a, b]: Quad, point: Point): Point {
  const length = distance(a, b);
  return {
    x: ((b.x - a.x) * (point.x - a.x) + (b.y - a.y) * (point.y - a.y)) / length,
    y: cross(a, b, point) / length,
  };
}

/** Where the line through `a` and `b` meets the one through `c` and `d`. */
export function meeting(a: Point, b: Point, c: Point, d: Point): Point {
  const share = cross(c, d, a) / (cross(c, d, a) - cross(c, d, b));
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
