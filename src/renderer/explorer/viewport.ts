import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomBehavior, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { Backdrop } from "./backdrop.ts";
import type { Branch } from "./branch.ts";
import { Camera, type Point } from "./camera.ts";
import type { Pen } from "./draw-nodes.ts";
import { drawFar, drawTree, HEADER_HEIGHT, READABLE, type Scene, type Size } from "./draw-tree.ts";
import { NODE, nodeAt, PITCH } from "./layout.ts";
import { Lettering } from "./lettering.ts";
import { readPalette } from "./palette.ts";

const SCALES: [least: number, most: number] = [0.001, 2];
const FIRST_SCALE = 0.92;
const GLIDE_MS = 220;

export interface Surfaces {
  readonly canvas: HTMLCanvasElement;
  readonly minimap: HTMLCanvasElement;
  /** The frame that marks on the minimap what is in view. */
  readonly frame: HTMLElement;
}

function fitToScreen(canvas: HTMLCanvasElement): Size {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.getContext("2d", { alpha: false })?.scale(devicePixelRatio, devicePixelRatio);
  return { width, height };
}

/** A view of a tree, with pan, zoom and the minimap. It draws outside React, at most once a frame. */
export class Viewport {
  readonly #surfaces: Surfaces;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom: ZoomBehavior<HTMLCanvasElement, unknown> = zoom();
  readonly #observers: readonly { disconnect(): void }[];
  readonly #backdrop = new Backdrop();
  #gesture: ZoomTransform = zoomIdentity;
  #camera = new Camera([0, 0], [1, 1]);
  #scene?: Scene;
  #pen?: Pen;
  #size: Size;
  #mapSize: Size;
  /** The minimap and the backdrop no longer show the scene. */
  #isStale = true;
  #frame = 0;
  #glide = 0;

  constructor(surfaces: Surfaces) {
    this.#surfaces = surfaces;
    this.#size = fitToScreen(surfaces.canvas);
    this.#mapSize = fitToScreen(surfaces.minimap);
    this.#zoom
      .scaleExtent(SCALES)
      .clickDistance(4)
      .on("zoom", (event: D3ZoomEvent<HTMLCanvasElement, unknown>) => this.#follow(event.transform));
    this.#selection = select(surfaces.canvas).call(this.#zoom).on("dblclick.zoom", null);
    const restyle = (): void => {
      this.#pen = undefined;
      this.#isStale = true;
      this.#invalidate();
    };
    const resized = new ResizeObserver(() => {
      this.#size = fitToScreen(surfaces.canvas);
      this.#mapSize = fitToScreen(surfaces.minimap);
      this.#isStale = true;
      // Resizing blanks a canvas, and the next frame would come too late to hide that.
      this.#draw();
    });
    resized.observe(surfaces.canvas);
    const themed = new MutationObserver(restyle);
    themed.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    this.#observers = [resized, themed];
    document.fonts.load("12px Mana").then(restyle, restyle);
  }

  dispose(): void {
    for (const observer of this.#observers) observer.disconnect();
    cancelAnimationFrame(this.#frame);
    cancelAnimationFrame(this.#glide);
    this.#selection.on(".zoom", null);
    this.#scene = undefined;
  }

  /** When the layout changes, the selected node keeps its place on the screen. */
  show(scene: Omit<Scene, "hovered">): void {
    const before = this.#scene;
    this.#scene = { ...scene, hovered: before?.hovered };
    this.#isStale = true;
    const [was, is] = [before, scene].map((one) => scene.selected && one?.layout.places.get(scene.selected));
    const [across, down] = this.#camera.scale;
    if (!before) this.#aim([0, 0], [24, this.#middle[1]], FIRST_SCALE);
    else if (was && is) this.#camera = this.#camera.moved((was.x - is.x) * across, (was.y - is.y) * down);
    if (scene.selected && scene.selected !== before?.selected) this.#keepInView();
    this.#invalidate();
  }

  hover(hovered: Branch | undefined): void {
    if (!this.#scene || this.#scene.hovered === hovered) return;
    this.#scene = { ...this.#scene, hovered };
    this.#invalidate();
  }

  /** `x` and `y` are within the canvas. */
  at(x: number, y: number): ReturnType<typeof nodeAt> {
    return this.#scene && y > HEADER_HEIGHT ? nodeAt(this.#scene.layout, ...this.#camera.invert([x, y])) : undefined;
  }

  zoomBy(factor: number): void {
    this.#aim(this.#camera.invert(this.#middle), this.#middle, this.#camera.scale[1] * factor);
  }

  /** Shows everything that is open. */
  fit(): void {
    if (!this.#scene) return;
    const { left, top, right, bottom } = this.#scene.layout.bounds;
    const { width, height } = this.#size;
    const scale = Math.min(1, (width - 16) / (right - left), (height - HEADER_HEIGHT - 16) / (bottom - top));
    this.#aim([(left + right) / 2, (top + bottom) / 2], this.#middle, scale);
  }

  /** Back to the selected node, at a size that can be read. */
  focus(): void {
    const placed = this.#scene?.selected && this.#scene.layout.places.get(this.#scene.selected);
    if (placed) this.#aim([placed.x + NODE.width / 2, placed.y], this.#middle, FIRST_SCALE);
  }

  /** `x` and `y` are within the minimap. */
  lookAt(x: number, y: number): void {
    if (this.#scene) this.#aim(this.#mapCamera(this.#scene).invert([x, y]), this.#middle, this.#camera.scale[1]);
  }

  get #middle(): Point {
    return [this.#size.width / 2, (this.#size.height + HEADER_HEIGHT) / 2];
  }

  /** Once words are lost and the whole width of the tree is in view, zooming out only squashes it. */
  #scalesAt(scale: number): Point {
    const { left = 0, right = 1 } = this.#scene?.layout.bounds ?? {};
    return [Math.max(scale, Math.min(READABLE, (this.#size.width - 16) / (right - left))), scale];
  }

  #aim(target: Point, at: Point, wanted: number): void {
    const scale = Math.min(SCALES[1], Math.max(SCALES[0], wanted));
    // d3 keeps the scale within its limits, so it has to know it.
    this.#zoom.transform(this.#selection, zoomIdentity.scale(scale));
    this.#camera = Camera.aimed(target, at, this.#scalesAt(scale));
  }

  /** d3 reads the gestures, and the camera makes the same move with its two scales. */
  #follow(next: ZoomTransform): void {
    const [last, camera] = [this.#gesture, this.#camera];
    this.#gesture = next;
    cancelAnimationFrame(this.#glide);
    this.#invalidate();
    if (next.k === last.k) {
      this.#camera = camera.moved(next.x - last.x, next.y - last.y);
      return;
    }
    const still = (axis: "x" | "y"): number => (next[axis] * last.k - last[axis] * next.k) / (last.k - next.k);
    const pivot: Point = [still("x"), still("y")];
    this.#camera = Camera.aimed(camera.invert(pivot), pivot, this.#scalesAt(next.k));
  }

  /** Glides just far enough to show the selected node, with room for its parent and its children. */
  #keepInView(): void {
    cancelAnimationFrame(this.#glide);
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE_MS;
    const began = performance.now();
    let covered = 0;
    const step = (): void => {
      const progress = Math.min(1, (performance.now() - began + 1) / duration);
      const eased = 1 - (1 - progress) ** 3;
      // Measured afresh, since children may arrive and move the node on the way.
      const [right, down] = this.#shortfall().map((gap) => (gap * (eased - covered)) / (1 - covered));
      covered = eased;
      this.#camera = this.#camera.moved(right, down);
      this.#invalidate();
      if (eased < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  #shortfall(): [x: number, y: number] {
    const placed = this.#scene?.selected && this.#scene.layout.places.get(this.#scene.selected);
    if (!placed) return [0, 0];
    const { width, height } = this.#size;
    const scale = Math.max(READABLE, this.#camera.scale[1]);
    const [x, y] = [this.#camera.x(placed.x + NODE.width / 2), this.#camera.y(placed.y)];
    const within = (value: number, size: number, before: number, after: number): number =>
      Math.min(Math.max(value, Math.min(before, size / 2)), Math.max(size - after, size / 2)) - value;
    const behind = (placed.parent ? PITCH.x : 0) + PITCH.x / 2;
    return [
      within(x, width, behind * scale, 1.6 * PITCH.x * scale),
      within(y, height, HEADER_HEIGHT + 1.6 * PITCH.y * scale, 1.6 * PITCH.y * scale),
    ];
  }

  #mapCamera({ layout: { bounds } }: Scene): Camera {
    const { width, height } = this.#mapSize;
    const { left, top, right, bottom } = bounds;
    const scale: Point = [(width - 4) / (right - left), (height - 4) / Math.max(14 * PITCH.y, bottom - top)];
    return Camera.aimed([(left + right) / 2, (top + bottom) / 2], [width / 2, height / 2], scale);
  }

  #invalidate(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw(): void {
    const { canvas, minimap, frame } = this.#surfaces;
    const [scene, context, mapContext] = [this.#scene, canvas.getContext("2d"), minimap.getContext("2d")];
    if (!scene || !context || !mapContext) return;
    if (!this.#pen) {
      const palette = readPalette();
      this.#pen = { context, palette, lettering: new Lettering(context, palette) };
    }
    if (this.#isStale) this.#backdrop.discard();
    drawTree(this.#pen, scene, this.#camera, this.#size, this.#backdrop);
    const map = this.#mapCamera(scene);
    if (this.#isStale) drawFar(mapContext, this.#pen.palette, scene, map, this.#mapSize);
    this.#isStale = false;
    const [left, top] = this.#camera.invert([0, HEADER_HEIGHT]);
    const [right, bottom] = this.#camera.invert([this.#size.width, this.#size.height]);
    const { width, height } = this.#mapSize;
    const inset = [map.y(top), width - map.x(right), height - map.y(bottom), map.x(left)];
    frame.style.inset = inset.map((gap) => `${Math.max(0, gap - 1)}px`).join(" ");
  }
}
