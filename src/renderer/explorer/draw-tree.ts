import { group } from "d3-array";
import type { Backdrop } from "./backdrop.ts";
import { type Branch, lineTo } from "./branch.ts";
import type { Camera } from "./camera.ts";
import { drawBox, drawContents, lookOf, type Pen } from "./draw-nodes.ts";
import { printTurn } from "./fate.ts";
import { type Layout, NODE, PITCH, type Placed } from "./layout.ts";
import type { Palette, Token } from "./palette.ts";

export interface Scene {
  readonly layout: Layout;
  readonly selected?: Branch;
  readonly hovered?: Branch;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const HEADER_HEIGHT = 28;
/** Below this scale words cannot be read, and nodes are plain specks. */
export const READABLE = 0.42;
const TRUNK = (PITCH.x - NODE.width) / 2 + 3;
const BEND = 9;

function drawBands(
  { context, palette }: Pick<Pen, "context" | "palette">,
  { bands }: Layout,
  to: Camera,
  { width, height }: Size,
): void {
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, width, height);
  for (const [index, { left, right }] of bands.entries()) {
    if (index % 2 === 0) continue;
    context.fillStyle = palette["surface-sunken"];
    context.fillRect(to.x(left), 0, to.x(right) - to.x(left), height);
  }
}

/** A turn's name stays in view for as long as any of its band is. */
function drawHeader({ context, palette, lettering }: Pen, { bands }: Layout, to: Camera, size: Size): void {
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, size.width, HEADER_HEIGHT);
  context.fillStyle = palette.border;
  context.fillRect(0, HEADER_HEIGHT - 1, size.width, 1);
  for (const { left } of bands.slice(1)) context.fillRect(Math.round(to.x(left)), 0, 1, HEADER_HEIGHT);
  const write = lettering.use(11, 600);
  for (const { turn, left, right } of bands) {
    const [from, until] = [to.x(left), to.x(right)];
    const roomy = until - from > 58;
    const x = roomy ? Math.min(Math.max(from, 2) + 10, until - 50) : from + 3;
    if (until - from > 14) write(roomy ? printTurn(turn) : `${turn}`, "text-muted", x, HEADER_HEIGHT / 2, 60);
  }
}

function traceLink(context: CanvasRenderingContext2D, parent: Placed, child: Placed): void {
  const trunk = parent.x + NODE.width + TRUNK;
  context.moveTo(parent.x + NODE.width, parent.y);
  if (Math.abs(child.y - parent.y) >= 2 * BEND) {
    context.arcTo(trunk, parent.y, trunk, child.y, BEND);
    context.arcTo(trunk, child.y, child.x, child.y, BEND);
  }
  context.lineTo(child.x, child.y);
}

function strokeLinks({ context, palette }: Pen, children: readonly Placed[], colour: Token, width: number): void {
  context.beginPath();
  for (const child of children) if (child.parent) traceLink(context, child.parent, child);
  context.strokeStyle = palette[colour];
  context.lineWidth = width;
  context.stroke();
}

function ring({ context, palette }: Pen, placed: Placed | undefined, colour: Token, width: number): void {
  if (!placed) return;
  context.beginPath();
  context.roundRect(placed.x - 3.5, placed.y - NODE.height / 2 - 3.5, NODE.width + 7, NODE.height + 7, 11);
  context.strokeStyle = palette[colour];
  context.lineWidth = width;
  context.stroke();
}

function drawNear(pen: Pen, { layout, selected, hovered }: Scene, to: Camera, size: Size): void {
  const [left, top] = to.invert([0, 0]);
  const [right, bottom] = to.invert([size.width, size.height]);
  const crosses = (from: Placed, to: Placed): boolean =>
    from.x < right &&
    to.x + PITCH.x > left &&
    Math.min(from.y, to.y) - PITCH.y < bottom &&
    Math.max(from.y, to.y) + PITCH.y > top;
  const nodes = layout.nodes.filter((node) => crosses(node, node));
  const links = layout.nodes.filter((node) => node.parent && crosses(node.parent, node));
  const walked = new Set(selected && lineTo(selected));
  const { context } = pen;
  context.save();
  context.translate(...to.origin);
  context.scale(...to.scale);
  context.lineCap = "round";
  context.lineJoin = "round";
  strokeLinks(pen, links, "border-strong", 1.25);
  strokeLinks(
    pen,
    links.filter(({ branch }) => walked.has(branch)),
    "text-muted",
    2.5,
  );
  strokeLinks(
    pen,
    links.filter(({ branch }) => branch.onLine),
    "chart-fill",
    3.5,
  );
  for (const node of nodes) drawBox(pen, node);
  ring(pen, hovered && layout.places.get(hovered), "border-strong", 1.5);
  ring(pen, selected && layout.places.get(selected), "accent-text", 2);
  drawContents(pen, nodes);
  context.restore();
}

/** Only whole-pixel rectangles, one colour at a time, which a canvas fills many times faster than it strokes. */
export function drawFar(
  context: CanvasRenderingContext2D,
  palette: Palette,
  scene: Scene,
  to: Camera,
  size: Size,
): void {
  const { layout, selected } = scene;
  drawBands({ context, palette }, layout, to, size);
  const fill = (left: number, top: number, right: number, bottom: number, least = 1): void => {
    const [x, y] = [Math.round(to.x(left)), Math.round(to.y(top))];
    const [width, height] = [Math.round(to.x(right)) - x, Math.round(to.y(bottom)) - y];
    if (x > size.width || y > size.height || x + width < 0 || y + height < 0) return;
    context.fillRect(x, y - (height < least ? least >> 1 : 0), Math.max(1, width), Math.max(least, height));
  };
  context.fillStyle = palette["border-strong"];
  for (const { x, y, parent, children } of layout.nodes) {
    const trunk = x + NODE.width + TRUNK;
    if (parent) fill(parent.x + NODE.width, y, x, y);
    if (children.length > 1) fill(trunk, children[0].y, trunk, children[children.length - 1].y);
  }
  const specks = group(layout.nodes, ({ branch }) => lookOf(branch).speck);
  for (const colour of ["chart-muted", "text-faint", "chart-fill", "good", "bad"] as const) {
    context.fillStyle = palette[colour];
    for (const { x, y, parent, branch } of specks.get(colour) ?? []) {
      if (branch.onLine && parent) fill(parent.x + NODE.width, y, x, y, 2);
      fill(x, y - NODE.height * 0.4, x + NODE.width, y + NODE.height * 0.4, branch.onLine ? 3 : 1);
    }
  }
  const cursor = selected && layout.places.get(selected);
  if (!cursor) return;
  const height = Math.max(3, to.y(NODE.height) - to.y(0));
  context.strokeStyle = palette.text;
  context.lineWidth = 1.5;
  context.strokeRect(to.x(cursor.x) - 1, to.y(cursor.y) - height / 2 - 1, to.x(NODE.width) - to.x(0) + 2, height + 2);
}

export function drawTree(pen: Pen, scene: Scene, to: Camera, size: Size, backdrop: Backdrop): void {
  if (to.scale[1] >= READABLE) {
    drawBands(pen, scene.layout, to, size);
    drawNear(pen, scene, to, size);
  } else {
    backdrop.draw(pen.context, to, size, (context, shifted, whole) =>
      drawFar(context, pen.palette, scene, shifted, whole),
    );
  }
  drawHeader(pen, scene.layout, to, size);
}
