import type { Camera } from "./camera.ts";
import type { Size } from "./draw-tree.ts";

/** How far a picture reaches past each edge of the view, in pixels. */
const MARGIN = 300;

type Paint = (context: CanvasRenderingContext2D, camera: Camera, size: Size) => void;

/** A picture of a drawing that is slow to paint. Panning only slides it, until its edge comes into view. */
export class Backdrop {
  readonly #canvas = document.createElement("canvas");
  #painted?: Camera;
  #lastScale = 0;

  /** For when the drawing or the size of the view has changed. */
  discard(): void {
    this.#painted = undefined;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, size: Size, paint: Paint): void {
    // While the scale is changing, no picture would be used twice.
    const zooming = camera.scale[1] !== this.#lastScale;
    this.#lastScale = camera.scale[1];
    if (zooming) {
      this.discard();
      paint(context, camera, size);
      return;
    }
    const whole = { width: size.width + 2 * MARGIN, height: size.height + 2 * MARGIN };
    const shiftFrom = ({ origin }: Camera): number[] => camera.origin.map((at, axis) => Math.round(at - origin[axis]));
    const isNear = (other: Camera): boolean => shiftFrom(other).every((shift) => Math.abs(shift) < MARGIN);
    const painted = this.#painted && isNear(this.#painted) ? this.#painted : this.#repaint(camera, whole, paint);
    const [x, y] = shiftFrom(painted).map((shift) => shift - MARGIN);
    context.drawImage(this.#canvas, x, y, whole.width, whole.height);
  }

  #repaint(camera: Camera, size: Size, paint: Paint): Camera {
    this.#canvas.width = Math.round(size.width * devicePixelRatio);
    this.#canvas.height = Math.round(size.height * devicePixelRatio);
    const context = this.#canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, camera.moved(MARGIN, MARGIN), size);
    this.#painted = camera;
    return camera;
  }
}
