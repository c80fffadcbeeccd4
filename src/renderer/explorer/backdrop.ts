import type { ZoomTransform } from "d3-zoom";
import type { Size } from "./draw-tree.ts";

/** How far a picture reaches past each edge of the view, in pixels. */
const MARGIN = 300;

type Paint = (context: CanvasRenderingContext2D, transform: ZoomTransform, size: Size) => void;

/** A picture of a drawing that is slow to paint. Panning only slides it, until its edge comes into view. */
export class Backdrop {
  readonly #canvas = document.createElement("canvas");
  #painted?: ZoomTransform;
  #lastScale = 0;

  /** For when the drawing or the size of the view has changed. */
  discard(): void {
    this.#painted = undefined;
  }

  draw(context: CanvasRenderingContext2D, transform: ZoomTransform, size: Size, paint: Paint): void {
    // While the scale is changing, no picture would be used twice.
    const zooming = transform.k !== this.#lastScale;
    this.#lastScale = transform.k;
    if (zooming) {
      this.discard();
      paint(context, transform, size);
      return;
    }
    const whole = { width: size.width + 2 * MARGIN, height: size.height + 2 * MARGIN };
    const isNear = ({ x, y }: ZoomTransform): boolean =>
      Math.max(Math.abs(transform.x - x), Math.abs(transform.y - y)) < MARGIN;
    const painted = this.#painted && isNear(this.#painted) ? this.#painted : this.#repaint(transform, whole, paint);
    const [x, y] = [transform.x - painted.x, transform.y - painted.y].map((shift) => Math.round(shift) - MARGIN);
    context.drawImage(this.#canvas, x, y, whole.width, whole.height);
  }

  #repaint(transform: ZoomTransform, size: Size, paint: Paint): ZoomTransform {
    this.#canvas.width = Math.round(size.width * devicePixelRatio);
    this.#canvas.height = Math.round(size.height * devicePixelRatio);
    const context = this.#canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, transform.translate(MARGIN / transform.k, MARGIN / transform.k), size);
    this.#painted = transform;
    return transform;
  }
}
