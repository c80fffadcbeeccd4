import { type ReactNode, useState } from "react";
import type { Card } from "../../core/cards/card.ts";
import { proxiesOf } from "../../core/proxies/side.ts";
import { NumberField } from "../components/number-field.tsx";
import { PrintDialog } from "./print-dialog.tsx";

interface PrintCardsDialogProps {
  readonly title: string;
  readonly cards: readonly Card[];
  readonly onClose: () => void;
}

export function PrintCardsDialog({ title, cards, onClose }: PrintCardsDialogProps): ReactNode {
  const [qty, setQty] = useState(1);
  return (
    <PrintDialog title={title} proxies={proxiesOf(cards.map((card) => ({ card, qty })))} onClose={onClose}>
      <NumberField
        label="Copies of each"
        minValue={1}
        maxValue={99}
        step={1}
        value={qty}
        onChange={(next) => setQty(next || 1)}
      />
    </PrintDialog>
  );
}
