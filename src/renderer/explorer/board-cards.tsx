import { useQuery } from "@tanstack/react-query";
import { group } from "d3-array";
import { Swords } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Focusable } from "react-aria-components";
import type { CardView } from "../../core/rules/view.ts";
import { api } from "../api/client.ts";
import { CardPreview } from "../cards/card-preview.tsx";
import { ManaCost, ManaSymbol } from "../components/mana.tsx";
import styles from "./board.module.css";
import type { CardChange } from "./board-changes.ts";

interface CardsProps {
  readonly cards: readonly (CardView | null)[];
  readonly changes: ReadonlyMap<number, CardChange>;
  /** `full` shows a permanent's state or a card's cost, and `slim` little more than its name. */
  readonly size: "full" | "slim";
  readonly inPlay?: boolean;
}

/** Copies in the same state share a tile. */
export function Cards({ cards, changes, size, inPlay = false }: CardsProps): ReactNode {
  const known = cards.filter((card) => card !== null);
  const alike = group(known, ({ ref, name, tapped, power, toughness, counters, attacking }) =>
    JSON.stringify([name, tapped, power, toughness, counters, attacking, changes.get(ref)]),
  );
  return (
    <ul className={styles[size]}>
      {[...alike].map(([key, [card, ...more]]) => (
        <Tile key={key} card={card} copies={more.length + 1} change={changes.get(card.ref)} {...{ size, inPlay }} />
      ))}
      {known.length < cards.length && <li className={styles.hidden}>{cards.length - known.length} face down</li>}
    </ul>
  );
}

interface TileProps extends Pick<CardsProps, "size" | "inPlay"> {
  readonly card: CardView;
  readonly copies: number;
  readonly change?: CardChange;
}

function Tile({ card, copies, change, size, inPlay }: TileProps): ReactNode {
  const { name, types, tapped, power, toughness, counters, attacking } = card;
  const { data: printed } = useQuery(api.cards.get.queryOptions({ input: { name }, staleTime: 60_000 }));
  const colours = printed?.colours.length ? printed.colours : (printed?.identity ?? []);
  const stops = (colours.length > 0 ? colours : ["C"]).map((colour) => `var(--mana-${colour.toLowerCase()})`);
  const cost = (printed?.faces.find((face) => face.name === name) ?? printed?.faces[0])?.manaCost;
  const tallies = Object.entries(counters).filter(([, count]) => count > 0);
  const isCreature = types.some((type) => type.toLowerCase() === "creature");
  return (
    <li
      className={styles.tile}
      style={{ "--stops": [stops[0], ...stops].join(), "--tint": stops[0] } as CSSProperties}
      data-tapped={tapped}
      data-change={change && (change.arrived ? "arrived" : "altered")}
    >
      <CardPreview name={name}>
        <Focusable excludeFromTabOrder>
          <span className={styles.name}>
            {copies > 1 && <b>{copies}× </b>}
            {name}
          </span>
        </Focusable>
      </CardPreview>
      <span className={styles.state}>
        {tapped && <ManaSymbol symbol="T" />}
        {attacking >= 0 && inPlay && <Swords size={12} aria-label="attacking" />}
        {!inPlay && size === "full" && cost && <ManaCost cost={cost} />}
        {tallies.map(([kind, count]) => (
          <span key={kind}>
            {count} {kind}
          </span>
        ))}
        {change && <span className={styles.change}>{change.words}</span>}
        {isCreature && inPlay && (
          <b className={styles.body}>
            {power}/{toughness}
          </b>
        )}
      </span>
    </li>
  );
}
