import type { ReactNode } from "react";
import type { Colour } from "../../core/cards/card.ts";
import { ManaCost } from "../components/mana.tsx";

export function DeckColours({ colours }: { readonly colours: readonly Colour[] }): ReactNode {
  return <ManaCost cost={colours.map((colour) => `{${colour}}`).join("") || "{C}"} />;
}

/** Such as "Commander · 100 cards". */
export function printDeckFacts(format: string | undefined, size: number): string {
  const named = format ? format[0].toUpperCase() + format.slice(1) : undefined;
  return [named, `${size} ${size === 1 ? "card" : "cards"}`].filter(Boolean).join(" · ");
}
