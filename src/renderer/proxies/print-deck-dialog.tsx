import { type ReactNode, useState } from "react";
import { hasType } from "../../core/cards/card.ts";
import type { ListedCard } from "../../core/decks/review.ts";
import { deckProxies } from "../../core/proxies/deck-proxies.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { PrintDialog } from "./print-dialog.tsx";

interface PrintDeckDialogProps {
  readonly name: string;
  readonly cards: readonly ListedCard[];
  readonly onClose: () => void;
}

export function PrintDeckDialog({ name, cards, onClose }: PrintDeckDialogProps): ReactNode {
  const [sideboard, setSideboard] = useState(true);
  const [basics, setBasics] = useState(true);
  return (
    <PrintDialog title={name} {...deckProxies(cards, { sideboard, basics })} onClose={onClose}>
      {cards.some(({ place }) => place === "sideboard") && (
        <Checkbox isSelected={sideboard} onChange={setSideboard}>
          Sideboard
        </Checkbox>
      )}
      {cards.some(({ card }) => card && hasType(card.faces[0], "Basic")) && (
        <Checkbox isSelected={basics} onChange={setBasics}>
          Basic lands
        </Checkbox>
      )}
    </PrintDialog>
  );
}
