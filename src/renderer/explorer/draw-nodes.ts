import { printCount } from "../../core/runs/figures.ts";
import type { Mark, TreeNode } from "../../core/search/detail.ts";
import type { Branch } from "./branch.ts";
import { FATE_NAMES, fateOf, GLYPHS } from "./fate.ts";
import { NODE, type Placed } from "./layout.ts";
import type { Lettering } from "./lettering.ts";
import { LOOKS, type Look, type Palette, type Token } from "./palette.ts";

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly lettering: Lettering;
}

const PADDING = 9;
const INNER = NODE.width - 2 * PADDING;
const MARK_PITCH = 12;
/** More properties than this are counted, not marked one by one. */
const MOST_MARKS = 5;

const SHAPES = new Map(Object.entries(GLYPHS).map(([fate, path]) => [fate, new Path2D(path)]));

const KIND_NAMES: Readonly<Record<TreeNode["kind"], string>> = {
  start: "Start",
  land: "Land",
  spell: "Spell",
  ability: "Ability",
  mana: "Mana",
  attack: "Combat",
  answer: "Choice",
  pass: "Pass",
};

export function lookOf(branch: Branch): Look {
  const fate = fateOf(branch);
  return LOOKS[branch.onLine && !branch.node.end ? "line" : fate];
}

/** A card's name gets the wide line. The verb before it goes above, with any aside that follows it. */
function headings({ label, card, kind }: TreeNode): { above: string; title: string } {
  const at = card ? label.indexOf(card) : -1;
  if (at <= 0) return { above: KIND_NAMES[kind], title: label };
  const [, title, aside = ""] = label.slice(at).match(/^(.*?)(\s\([^()]*\))?$/s) as RegExpMatchArray;
  return { above: label.slice(0, at).trim() + aside, title };
}

/** What followed, and by choice something other than the card itself changing zones. */
function newsOf({ followed, card, asking }: TreeNode): string | undefined {
  return followed.find((words) => !card || !words.startsWith(card)) ?? followed.at(0) ?? asking;
}

function remarkOn(branch: Branch): string {
  const { node, visit, onLine } = branch;
  if (node.end && node.marks.length === 0) return node.end.why;
  const fate = fateOf(branch);
  if (fate !== "open" && fate !== "explored") return FATE_NAMES[fate];
  if (onLine || visit?.kind !== "explored") return newsOf(node) ?? "";
  return printCount(visit.states, "state");
}

function strokeGlyph(
  { context, palette }: Pen,
  shape: Path2D | undefined,
  colour: Token,
  x: number,
  y: number,
  size: number,
): void {
  if (!shape) return;
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / 12, size / 12);
  context.strokeStyle = palette[colour];
  context.lineWidth = 15 / size;
  context.stroke(shape);
  context.restore();
}

function drawMark(pen: Pen, mark: Mark, x: number, y: number): void {
  const { context, palette } = pen;
  if (mark === "missed") {
    strokeGlyph(pen, SHAPES.get("over"), "bad", x, y, 11);
    return;
  }
  context.beginPath();
  context.arc(x, y, mark === "met" ? 5 : 3.5, 0, 2 * Math.PI);
  if (mark === "met") {
    context.fillStyle = palette.good;
    context.fill();
    strokeGlyph(pen, SHAPES.get("won"), "surface", x, y, 7.5);
  } else {
    context.strokeStyle = palette["text-faint"];
    context.lineWidth = 1;
    context.stroke();
  }
}

export function drawBox({ context, palette }: Pen, { branch, x, y }: Placed): void {
  const { fill, edge, dash } = lookOf(branch);
  context.beginPath();
  context.roundRect(x, y - NODE.height / 2, NODE.width, NODE.height, 8);
  context.fillStyle = palette[fill];
  context.fill();
  context.strokeStyle = palette[edge];
  context.lineWidth = branch.onLine ? 1.5 : 1;
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}

const isFolded = ({ branch, children }: Placed): boolean => branch.node.children > 0 && children.length === 0;

function drawSigns(pen: Pen, placed: Placed): void {
  const { context, palette } = pen;
  const { branch, x, y } = placed;
  const { marks } = branch.node;
  const right = x + NODE.width;
  if (marks.length <= MOST_MARKS) {
    for (const [index, mark] of marks.entries()) {
      drawMark(pen, mark, right - 11 - (marks.length - 1 - index) * MARK_PITCH, y - 14);
    }
  }
  strokeGlyph(pen, SHAPES.get(fateOf(branch)), lookOf(branch).remark, x + PADDING + 5, y + 14.5, 11);
  if (!isFolded(placed)) return;
  const wins = branch.prospect?.finding === "met";
  context.beginPath();
  context.roundRect(right - 7, y - 7.5, 18, 15, 7.5);
  context.fillStyle = palette[wins ? "good-soft" : "surface"];
  context.fill();
  context.strokeStyle = palette[wins ? "good" : "border-strong"];
  context.lineWidth = 1;
  context.stroke();
}

/** What is inside the boxes, from near enough to read. */
export function drawContents(pen: Pen, nodes: readonly Placed[]): void {
  const { context, lettering } = pen;
  for (const placed of nodes) drawSigns(pen, placed);
  const writeTitle = lettering.use(12, 600);
  for (const { branch, x, y } of nodes) {
    writeTitle(headings(branch.node).title, lookOf(branch).title, x + PADDING, y + 0.5, INNER);
  }
  const write = lettering.use(10, 450);
  for (const { branch, x, y } of nodes) {
    const { marks } = branch.node;
    const indent = SHAPES.has(fateOf(branch)) ? 14 : 0;
    const taken = marks.length <= MOST_MARKS ? marks.length * MARK_PITCH : 52;
    write(headings(branch.node).above, "text-muted", x + PADDING, y - 13.5, INNER - taken);
    write(remarkOn(branch), lookOf(branch).remark, x + PADDING + indent, y + 15, INNER - indent);
    if (marks.length <= MOST_MARKS) continue;
    const met = marks.filter((mark) => mark === "met").length;
    write(`${met}/${marks.length} met`, met > 0 ? "good" : "text-faint", x + NODE.width - 56, y - 13.5, 52);
  }
  context.textAlign = "center";
  for (const { branch, x, y } of nodes.filter(isFolded)) {
    const count = branch.node.children > 99 ? "…" : `${branch.node.children}`;
    write(count, branch.prospect?.finding === "met" ? "good" : "text-muted", x + NODE.width + 2, y + 0.5, 19);
  }
  context.textAlign = "start";
}
