import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Focusable, Tooltip, TooltipTrigger } from "react-aria-components";
import { CardStanding } from "../abilities/card-badge.tsx";
import { api } from "../api/client.ts";
import styles from "./card-view.module.css";
import { CardView } from "./card-view.tsx";

interface CardPreviewProps {
  readonly name: string;
  /** A React Aria control, such as a `Button`. */
  readonly children: ReactNode;
}

/** Shows the card beside a control while it has the pointer or the focus. An unknown name shows nothing. */
export function CardPreview({ name, children }: CardPreviewProps): ReactNode {
  return (
    <TooltipTrigger delay={300} closeDelay={0}>
      {children}
      <Tooltip placement="right" offset={12} className={styles.preview}>
        <NamedCard name={name} />
      </Tooltip>
    </TooltipTrigger>
  );
}

/** A card's name in a list or a sentence, which shows the card on hover. It adds no stop to the tab order. */
export function CardName({ name }: { readonly name: string }): ReactNode {
  return (
    <CardPreview name={name}>
      <Focusable excludeFromTabOrder>
        <span className={styles.name}>{name}</span>
      </Focusable>
    </CardPreview>
  );
}

function NamedCard({ name }: { readonly name: string }): ReactNode {
  const { data: card } = useQuery(api.cards.get.queryOptions({ input: { name }, staleTime: 60_000 }));
  return (
    card && (
      <>
        <CardView card={card} />
        <CardStanding name={card.name} />
      </>
    )
  );
}
