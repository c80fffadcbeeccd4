import type { ReactNode } from "react";
import { copies } from "../../core/decks/deck.ts";
import type { ListedCard } from "../../core/decks/review.ts";
import { printCount } from "../../core/runs/figures.ts";
import { Callout } from "../components/callout.tsx";
import { Chips } from "../components/note-list.tsx";

export function ExcludedCards({ cards }: { readonly cards: readonly ListedCard[] }): ReactNode {
  const excluded = cards.filter(({ excludedAs }) => excludedAs);
  if (excluded.length === 0) return null;
  return (
    <Callout title={`${printCount(copies(excluded), "card")} left out`}>
      <p>Cards of these types are never in a library, so they are not counted.</p>
      <Chips items={excluded.map(({ qty, name, excludedAs }) => `${qty} ${name} (${excludedAs})`)} />
    </Callout>
  );
}
