export type Point = readonly [x: number, y: number];

/** From the tree's own units to a canvas's. From afar the two scales differ, since a tree is far taller than it is wide. */
export class Camera {
  /** Where the tree's origin is on the canvas. */
  readonly origin: Point;
  readonly scale: Point;

  constructor(origin: Point, scale: Point) {
    this.origin = origin;
    this.scale = scale;
  }

  /** One that puts a point of the tree at a point of the canvas. */
  static aimed([x, y]: Point, [left, top]: Point, scale: Point): Camera {
    return new Camera([left - x * scale[0], top - y * scale[1]], scale);
  }

  x(value: number): number {
    return this.origin[0] + value * this.scale[0];
  }

  y(value: number): number {
    return this.origin[1] + value * this.scale[1];
  }

  invert([left, top]: Point): Point {
    return [(left - this.origin[0]) / this.scale[0], (top - this.origin[1]) / this.scale[1]];
  }

  moved(right: number, down: number): Camera {
    return new Camera([this.origin[0] + right, this.origin[1] + down], this.scale);
  }
}
