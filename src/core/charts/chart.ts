import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Method } from "../odds/report.ts";
import { printThreshold } from "../runs/figures.ts";

/** One SVG element. Its colours are CSS variables, which the app and an exported page each define. */
export interface Mark {
  readonly shape: "rect" | "line" | "path" | "circle" | "text";
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
}

/** What to say when the pointer or the keyboard is on a column of a chart. */
export interface Reading {
  readonly left: number;
  readonly right: number;
  readonly text: string;
  /** For a point, and not a whole column. */
  readonly y?: number;
}

/** A chart as plain data, laid out in pixels. */
export interface Chart {
  readonly title: string;
  readonly method: Method | "mixed";
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
  readonly readings: readonly Reading[];
}

export const CHART_METHODS = {
  exact: "exact",
  sampled: "sampled, with 95% intervals",
  mixed: "hollow points are sampled",
};

export const HEIGHT = 176;
export const PLOT = { top: 22, bottom: 140, left: 38, rightMargin: 6 };

export function line(x1: number, y1: number, x2: number, y2: number, colour: string, dashed = false): Mark {
  return {
    shape: "line",
    attributes: { x1, y1, x2, y2, stroke: `var(--${colour})`, strokeDasharray: dashed ? "4 3" : "none" },
  };
}

/** It has an outline in the background's colour, so that it stays legible across a line. */
export function label(x: number, y: number, text: string, textAnchor = "middle", colour = "text-muted"): Mark {
  const outline = { stroke: "var(--surface)", strokeWidth: 3, strokeLinejoin: "round", paintOrder: "stroke" };
  return { shape: "text", attributes: { x, y, textAnchor, fontSize: 11, fill: `var(--${colour})`, ...outline }, text };
}

/** Evenly spaced columns against an axis of shares, which is the frame of every chart. */
export interface Frame {
  readonly right: number;
  readonly column: number;
  /** The centre of a column, or a place between two. */
  x(value: number): number;
  readonly y: ScaleLinear<number, number>;
  readonly axes: readonly Mark[];
  reading(value: number, text: string): Reading;
}

interface FrameOptions {
  readonly width: number;
  /** Whole numbers in a row. */
  readonly columns: readonly number[];
  /** For points. Bars start at zero. */
  readonly lowest?: number;
  readonly highest: number;
  readonly unit: string;
  readonly name?: (value: number) => string;
  /** For an axis of something other than shares. */
  readonly tick?: (value: number) => string;
}

const TICK_WIDTH = 20;

export function makeFrame({
  width,
  columns,
  lowest = 0,
  highest,
  unit,
  name = String,
  tick = printThreshold,
}: FrameOptions): Frame {
  const right = width - PLOT.rightMargin;
  const column = (right - PLOT.left) / columns.length;
  const x = (value: number): number => PLOT.left + (value - columns[0] + 0.5) * column;
  const y = scaleLinear([lowest, highest], [PLOT.bottom, PLOT.top]).nice(4);
  const every = [1, 2, 5, 10, 20].find((step) => step * column >= TICK_WIDTH) ?? 50;
  const axes = [
    ...y
      .ticks(4)
      .flatMap((share) => [
        line(PLOT.left, y(share), right, y(share), share === 0 ? "border-strong" : "border"),
        label(PLOT.left - 6, y(share) + 4, tick(share), "end"),
      ]),
    ...columns.filter((value) => value % every === 0).map((value) => label(x(value), PLOT.bottom + 15, name(value))),
    label((PLOT.left + right) / 2, HEIGHT - 4, unit),
  ];
  const reading = (value: number, text: string): Reading => ({ left: x(value - 0.5), right: x(value + 0.5), text });
  return { right, column, x, y, axes, reading };
}
