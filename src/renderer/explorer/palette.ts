import type { Fate } from "./fate.ts";

const TOKENS = [
  "font",
  "surface",
  "surface-sunken",
  "surface-raised",
  "border",
  "border-strong",
  "text",
  "text-muted",
  "text-faint",
  "accent",
  "accent-text",
  "accent-soft",
  "chart-fill",
  "chart-muted",
  "good",
  "good-soft",
  "bad",
  "bad-soft",
  "warn",
  "warn-soft",
  ...(["w", "u", "b", "r", "g", "c"] as const).map((colour) => `mana-${colour}` as const),
] as const;

export type Token = (typeof TOKENS)[number];
/** The theme's values, since a canvas cannot read CSS variables. */
export type Palette = Readonly<Record<Token, string>>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Palette;
}

export interface Look {
  readonly fill: Token;
  readonly edge: Token;
  readonly dash: readonly number[];
  readonly title: Token;
  readonly remark: Token;
  /** The whole node, from too far to read it. */
  readonly speck: Token;
}

const PLAIN: Look = {
  fill: "surface-raised",
  edge: "border-strong",
  dash: [],
  title: "text",
  remark: "text-faint",
  speck: "text-faint",
};
const SPENT: Look = { ...PLAIN, fill: "surface-sunken", edge: "border", title: "text-faint", speck: "chart-muted" };

export const LOOKS: Readonly<Record<Fate | "line", Look>> = {
  open: PLAIN,
  explored: PLAIN,
  line: { ...PLAIN, fill: "accent-soft", edge: "chart-fill", remark: "accent-text", speck: "chart-fill" },
  won: { ...PLAIN, fill: "good-soft", edge: "good", remark: "good", speck: "good" },
  merged: { ...SPENT, fill: "surface", edge: "border-strong", dash: [6, 3], title: "text-muted", remark: "warn" },
  unexplored: { ...SPENT, fill: "surface", edge: "text-faint", dash: [1.5, 3], title: "text-muted" },
  pruned: SPENT,
  over: { ...SPENT, edge: "bad", remark: "bad" },
  bug: { ...PLAIN, fill: "bad-soft", edge: "bad", remark: "bad", speck: "bad" },
};
