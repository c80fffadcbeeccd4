import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type Selection, select } from "d3-selection";
import { type ZoomBehavior, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { Backdrop } from "./backdrop.ts";
import type { Branch } from "./branch.ts";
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

/** A camera on a tree: pan, zoom and the minimap. It draws outside React, at most once a frame. */
export class Viewport {
  readonly #surfaces: Surfaces;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom: ZoomBehavior<HTMLCanvasElement, unknown> = zoom();
  readonly #observers: readonly { disconnect(): void }[];
  readonly #backdrop = new Backdrop();
  #transform: ZoomTransform = zoomIdentity;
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
      .on("zoom", ({ transform, sourceEvent }: { transform: ZoomTransform; sourceEvent?: Event }) => {
        if (sourceEvent) cancelAnimationFrame(this.#glide);
        this.#transform = transform;
        this.#invalidate();
      });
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
    if (!before) this.#jump(zoomIdentity.translate(24, (this.#size.height + HEADER_HEIGHT) / 2).scale(FIRST_SCALE));
    else if (was && is) this.#jump(this.#transform.translate(was.x - is.x, was.y - is.y));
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
    return this.#scene && y > HEADER_HEIGHT ? nodeAt(this.#scene.layout, ...this.#transform.invert([x, y])) : undefined;
  }

  zoomBy(factor: number): void {
    cancelAnimationFrame(this.#glide);
    this.#zoom.scaleBy(this.#selection, factor);
  }

  /** Shows everything that is open. */
  fit(): void {
    if (!this.#scene) return;
    const { left, top, right, bottom } = this.#scene.layout.bounds;
    const { width, height } = this.#size;
    const scale = Math.min(1, (width - 16) / (right - left), (height - HEADER_HEIGHT - 16) / (bottom - top));
    this.#centre((left + right) / 2, (top + bottom) / 2, Math.max(SCALES[0], scale));
  }

  /** Back to the selected node, at a size that can be read. */
  focus(): void {
    const placed = this.#scene?.selected && this.#scene.layout.places.get(this.#scene.selected);
    if (placed) this.#centre(placed.x + NODE.width / 2, placed.y, FIRST_SCALE);
  }

  /** `x` and `y` are within the minimap. */
  lookAt(x: number, y: number): void {
    if (!this.#scene) return;
    const map = this.#mapScales(this.#scene);
    this.#centre(map.x.invert(x), map.y.invert(y), this.#transform.k);
  }

  #centre(x: number, y: number, scale: number): void {
    cancelAnimationFrame(this.#glide);
    const { width, height } = this.#size;
    this.#jump(
      zoomIdentity
        .translate(width / 2, (height + HEADER_HEIGHT) / 2)
        .scale(scale)
        .translate(-x, -y),
    );
  }

  #jump(transform: ZoomTransform): void {
    this.#zoom.transform(this.#selection, transform);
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
      const [dx, dy] = this.#shortfall().map((gap) => (gap * (eased - covered)) / (1 - covered) / this.#transform.k);
      covered = eased;
      this.#jump(this.#transform.translate(dx, dy));
      if (eased < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  #shortfall(): [x: number, y: number] {
    const placed = this.#scene?.selected && this.#scene.layout.places.get(this.#scene.selected);
    if (!placed) return [0, 0];
    const { width, height } = this.#size;
    const scale = Math.max(READABLE, this.#transform.k);
    const [x, y] = this.#transform.apply([placed.x + NODE.width / 2, placed.y]);
    const within = (value: number, size: number, before: number, after: number): number =>
      Math.min(Math.max(value, Math.min(before, size / 2)), Math.max(size - after, size / 2)) - value;
    const behind = (placed.parent ? PITCH.x : 0) + PITCH.x / 2;
    return [
      within(x, width, behind * scale, 1.6 * PITCH.x * scale),
      within(y, height, HEADER_HEIGHT + 1.6 * PITCH.y * scale, 1.6 * PITCH.y * scale),
    ];
  }

  #mapScales({ layout: { bounds } }: Scene): Record<"x" | "y", ScaleLinear<number, number>> {
    const { width, height } = this.#mapSize;
    const slack = Math.max(0, 14 * PITCH.y - (bounds.bottom - bounds.top)) / 2;
    return {
      x: scaleLinear([bounds.left, bounds.right], [2, width - 2]),
      y: scaleLinear([bounds.top - slack, bounds.bottom + slack], [2, height - 2]),
    };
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
    drawTree(this.#pen, scene, this.#transform, this.#size, this.#backdrop);
    const map = this.#mapScales(scene);
    if (this.#isStale) drawFar(mapContext, this.#pen.palette, scene, map, this.#mapSize);
    this.#isStale = false;
    const [left, top] = this.#transform.invert([0, HEADER_HEIGHT]);
    const [right, bottom] = this.#transform.invert([this.#size.width, this.#size.height]);
    const { width, height } = this.#mapSize;
    const inset = [map.y(top), width - map.x(right), height - map.y(bottom), map.x(left)];
    frame.style.inset = inset.map((gap) => `${Math.max(0, gap - 1)}px`).join(" ");
  }
}
