import { useQuery } from "@tanstack/react-query";
import { type CSSProperties, type ReactNode, useMemo } from "react";
import type { Card, Face } from "../../core/cards/card.ts";
import { sidesOf } from "../../core/proxies/side.ts";
import { api } from "../api/client.ts";
import { ManaCost, ManaText } from "../components/mana.tsx";
import { SideView } from "../proxies/side-view.tsx";
import styles from "./card-view.module.css";

/** Scryfall's picture of each side when it can be had, and until then or otherwise a drawn card. A custom card is shown as it prints. */
export function CardView({ card }: { readonly card: Card }): ReactNode {
  const { data: pictures = [] } = useQuery(
    api.cards.pictures.queryOptions({ input: { name: card.name }, staleTime: 60_000, gcTime: 60_000 }),
  );
  const framed = useMemo(() => (card.custom ? sidesOf(card) : []), [card]);
  const names = pictures.length > 1 ? card.faces.map(({ name }) => name) : [card.name];
  return (
    <div className={styles.sides}>
      {pictures.map((picture, side) => (
        <img key={names[side]} src={picture} alt={names[side]} className={styles.picture} />
      ))}
      {framed.map((side, at) => (
        <SideView key={at} side={side} />
      ))}
      {pictures.length + framed.length === 0 && <DrawnCard card={card} />}
    </div>
  );
}

/** A land's frame shows the colours that it makes, as in print. */
function frameOf({ colours, identity }: Card): CSSProperties {
  const shown = colours.length > 0 ? colours : identity;
  const stops = (shown.length > 0 ? shown : ["C"]).map((colour) => `var(--mana-${colour.toLowerCase()})`);
  return { background: `linear-gradient(100deg, ${stops[0]}, ${stops.join(", ")}, ${stops.at(-1)})` };
}

function DrawnCard({ card }: { readonly card: Card }): ReactNode {
  return (
    <article aria-label={card.name} className={styles.drawn} style={frameOf(card)}>
      {card.faces.map((face) => (
        <DrawnFace key={`${face.name} ${face.text}`} face={face} />
      ))}
    </article>
  );
}

function DrawnFace({ face }: { readonly face: Face }): ReactNode {
  const { name, manaCost, typeLine, text, power, toughness, loyalty, defense } = face;
  const corner = power === undefined ? (loyalty ?? defense) : `${power}/${toughness}`;
  return (
    <div className={styles.face}>
      <header className={styles.title}>
        <h3>{name}</h3>
        <ManaCost cost={manaCost} />
      </header>
      <p className={styles.type}>{typeLine}</p>
      <div className={styles.text}>
        {text.split("\n").map((paragraph, index) => (
          <p key={index}>
            <RulesLine text={paragraph} />
          </p>
        ))}
      </div>
      {corner !== undefined && <p className={styles.corner}>{corner}</p>}
    </div>
  );
}

/** Reminder text is set in italics, as in print. */
function RulesLine({ text }: { readonly text: string }): ReactNode {
  const [, rules, reminder, rest] = /^(.*?)(\([^()]*\))(.*)$/.exec(text) ?? [];
  if (reminder === undefined) return <ManaText text={text} />;
  return (
    <>
      <ManaText text={rules} />
      <i>
        <ManaText text={reminder} />
      </i>
      <RulesLine text={rest} />
    </>
  );
}
