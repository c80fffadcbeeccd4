import type { ReactNode } from "react";
import { PLACE_NAMES, PLACES } from "../../core/decks/deck.ts";
import type { CardChange, DeckDiff } from "../../core/decks/diff.ts";
import { CardName } from "../cards/card-preview.tsx";
import styles from "./history.module.css";

/** The cards that came, went and changed, in each part of the deck. */
export function CardChanges({ diff: { cards, about } }: { readonly diff: DeckDiff }): ReactNode {
  const places = PLACES.filter((place) => cards.some((change) => change.place === place));
  return (
    <section aria-label="Card changes" className={styles.changes}>
      {about.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {places.map((place) => (
        <div key={place}>
          <h3>{PLACE_NAMES[place]}</h3>
          <ul className={styles.cards}>
            {cards
              .filter((change) => change.place === place)
              .map((change) => (
                <Change key={change.name} {...change} />
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Change({ name, before, after, details }: CardChange): ReactNode {
  const counts = before > 0 && after > 0 && before !== after ? [`${before} → ${after}`] : [];
  return (
    <li>
      <span className={styles.delta} data-sign={Math.sign(after - before)}>
        {after === before ? "~" : `${after > before ? "+" : "−"}${Math.abs(after - before)}`}
      </span>
      <span>
        <CardName name={name} /> <span className={styles.detail}>{[...counts, ...details].join(" · ")}</span>
      </span>
    </li>
  );
}
