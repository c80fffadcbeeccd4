import type { ReactNode } from "react";
import type { CardFigure } from "../../core/limited/figures.ts";
import { CREDIT, ENOUGH_REAL_GAMES } from "../../core/limited/real-ratings.ts";
import type { LimitedReport } from "../../core/limited/report.ts";
import { printPercent } from "../../core/runs/figures.ts";
import { Switch } from "../components/checkbox.tsx";
import { ManaCost } from "../components/mana.tsx";
import { Muted } from "../components/page.tsx";
import { choose, useChoices } from "./choices.ts";
import { useReal } from "./limited-queries.ts";

export const COLOUR_GROUPS = {
  W: "White",
  U: "Blue",
  B: "Black",
  R: "Red",
  G: "Green",
  gold: "Multicolour",
  none: "Colourless",
} as const;
export type ColourGroup = keyof typeof COLOUR_GROUPS;

export const groupOf = ({ card: { colours } }: CardFigure): ColourGroup =>
  colours.length > 1 ? "gold" : ((colours || "none") as ColourGroup);

export function Colours({ letters }: { readonly letters: string }): ReactNode {
  return <ManaCost cost={[...letters].map((letter) => `{${letter}}`).join("")} />;
}

export function RealSwitch({ code }: { readonly code: string }): ReactNode {
  const { showsReal } = useChoices(code);
  if (!useReal(code).data?.ratings?.cards.length) return null;
  return (
    <Switch isSelected={showsReal} onChange={(on) => choose(code, { showsReal: on })}>
      Use real rates
    </Switch>
  );
}

/** Says where the figures on show come from. */
export function Sources({
  report,
  figures,
}: {
  readonly report: LimitedReport;
  readonly figures: readonly CardFigure[];
}): ReactNode {
  const real = figures.filter(({ source }) => source === "real").length;
  const sentences = [
    `The set's mean is ${printPercent(report.mean_gih_wr)}.`,
    real === 0
      ? "Every rate is simulated."
      : `The ${real} cards with ${ENOUGH_REAL_GAMES} real games have their real rate, shifted to this scale.`,
    real > 0 && report.format === "sealed" && "Real rates from drafts may not hold in sealed.",
    "The 95% intervals cover sampling only, and not how bots differ from people.",
    real > 0 && CREDIT,
  ];
  return <Muted>{sentences.filter(Boolean).join(" ")}</Muted>;
}
