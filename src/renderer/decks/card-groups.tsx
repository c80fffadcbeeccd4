import type { ReactNode } from "react";
import { copies, PLACE_NAMES, PLACES, type Place } from "../../core/decks/deck.ts";
import { isInLibrary, type ListedCard } from "../../core/decks/review.ts";
import { type CardGroup, distinctCards, groupByCategory, groupByCost, groupByType } from "../../core/decks/stats.ts";
import { CardMark } from "../abilities/card-badge.tsx";
import { CardName } from "../cards/card-preview.tsx";
import { ManaCost } from "../components/mana.tsx";
import styles from "./card-groups.module.css";

const GROUPERS = { type: groupByType, cost: groupByCost, category: groupByCategory };

export type Grouping = keyof typeof GROUPERS;

/** A group of cards that are not in the library has `aside` set. */
type Group = CardGroup & { readonly aside?: boolean };

/** The commanders, the library by type, cost or category, and then whatever else the list holds. */
export function groupsOf(cards: readonly ListedCard[], grouping: Grouping): Group[] {
  const at = (place: Place): Group => ({
    name: PLACE_NAMES[place],
    cards: distinctCards(cards.filter((listed) => listed.place === place)),
  });
  const outside = PLACES.filter((place) => place !== "in-deck" && place !== "commander").map(at);
  const excluded = { name: "Never in a library", cards: distinctCards(cards.filter(({ excludedAs }) => excludedAs)) };
  return [
    at("commander"),
    ...GROUPERS[grouping](cards.filter(isInLibrary)),
    ...[...outside, excluded].map((group) => ({ ...group, aside: true })),
  ].filter((group) => group.cards.length > 0);
}

export function CardGroups({ groups }: { readonly groups: readonly Group[] }): ReactNode {
  return (
    <div className={styles.groups}>
      {groups.map(({ name, cards, aside }) => (
        <section key={`${name} ${aside} ${cards[0].place}`} aria-label={name} className={styles.group}>
          <h3>
            {name} <span className={styles.count}>{copies(cards)}</span>
            {aside && <span className={styles.aside}>not counted</span>}
          </h3>
          <ul>
            {cards.map(({ name, qty, card }) => (
              <li key={name}>
                <span className={styles.qty}>{qty}</span>
                <span className={styles.name}>{card ? <CardName name={name} /> : name}</span>
                {card && <ManaCost cost={card.faces[0].manaCost} />}
                {card && <CardMark name={name} />}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
