import { ArrowLeftRight, Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type DeckReview, isInLibrary } from "../../core/decks/review.ts";
import { distinctCards, groupByType } from "../../core/decks/stats.ts";
import { type Change, MAX_COPIES_CHANGED } from "../../core/what-if/changes.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Panel } from "../components/page.tsx";
import { Select } from "../components/select.tsx";
import { CardField } from "./card-field.tsx";
import styles from "./what-if.module.css";
import { change } from "./workbench.ts";

interface Held {
  readonly name: string;
  readonly qty: number;
}

interface CardCountsProps {
  readonly deckId: string;
  readonly review: DeckReview;
  readonly changes: readonly Change[];
}

/** The main deck, with a way to change each count. Cards keep their places, so that a second click finds the same one. */
export function CardCounts({ deckId, review, changes }: CardCountsProps): ReactNode {
  const [swapping, setSwapping] = useState<Held>();
  const library = review.cards.filter(isInLibrary);
  const groups = groupByType(library).map(({ name, cards }) => ({ name, cards: distinctCards(cards) }));
  const outside = review.cards.filter(({ place, card }) => card && (place === "maybeboard" || place === "sideboard"));
  const suggested = [...new Set(outside.map(({ name }) => name))];
  const categories = [...new Set(library.flatMap((listed) => listed.categories))].sort();
  const added = changes.filter(({ name }) => !library.some((listed) => listed.name === name));

  const row = ({ name, qty }: Held): ReactNode => {
    const by = changes.find((one) => one.name === name)?.by ?? 0;
    const step = (by: number): void => change(deckId, { name, by });
    return (
      <li key={name} className={styles.card} data-changed={by !== 0 || undefined}>
        <Button
          {...STEP}
          icon={Minus}
          aria-label={`One fewer ${name}`}
          isDisabled={qty + by <= 0}
          onPress={() => step(-1)}
        />
        <span className={styles.count}>{qty + by}</span>
        <Button
          {...STEP}
          icon={Plus}
          aria-label={`One more ${name}`}
          isDisabled={by >= MAX_COPIES_CHANGED}
          onPress={() => step(1)}
        />
        <span className={styles.name}>
          <CardName name={name} />
        </span>
        {by !== 0 && <span className={styles.was}>was {qty}</span>}
        <Button
          {...STEP}
          icon={ArrowLeftRight}
          aria-label={`Swap ${name}`}
          isDisabled={qty + by <= 0}
          onPress={() => setSwapping({ name, qty: qty + by })}
        />
      </li>
    );
  };

  return (
    <Panel className={styles.cards}>
      <CardField
        label="Add a card"
        hideLabel
        suggested={suggested}
        onPick={(name) => change(deckId, { name, by: 1 })}
      />
      <div className={styles.groups}>
        {added.length > 0 && <h3>New</h3>}
        {added.map(({ name, category }) => (
          <ul key={name}>
            {row({ name, qty: 0 })}
            {categories.length > 0 && (
              <li className={styles.category}>
                <Select
                  label={`Category of ${name}`}
                  hideLabel
                  placeholder="File under a category"
                  options={categories.map((id) => ({ id, label: id }))}
                  value={category ?? outside.find((listed) => listed.name === name)?.categories.at(0) ?? null}
                  onChange={(category) => change(deckId, { name, by: 0, category })}
                />
              </li>
            )}
          </ul>
        ))}
        {[...groups].sort(landsFirst).map(({ name, cards }) => (
          <section key={name}>
            <h3>{name}</h3>
            <ul>{cards.map(row)}</ul>
          </section>
        ))}
      </div>
      {swapping && (
        <SwapDialog deckId={deckId} out={swapping} suggested={suggested} onClose={() => setSwapping(undefined)} />
      )}
    </Panel>
  );
}

const STEP = { size: "sm", variant: "ghost", className: styles.step } as const;

function landsFirst(a: { readonly name: string }, b: { readonly name: string }): number {
  return Number(b.name.startsWith("Land")) - Number(a.name.startsWith("Land"));
}

interface SwapDialogProps {
  readonly deckId: string;
  readonly out: Held;
  readonly suggested: readonly string[];
  readonly onClose: () => void;
}

function SwapDialog({ deckId, out, suggested, onClose }: SwapDialogProps): ReactNode {
  const [copies, setCopies] = useState(1);
  const swap = (name: string): void => {
    change(deckId, { name, by: copies }, { name: out.name, by: -copies });
    onClose();
  };
  const most = Math.min(out.qty, MAX_COPIES_CHANGED);
  return (
    <Dialog title={`Swap ${out.name}`} size="sm" onClose={onClose}>
      {most > 1 && (
        <NumberField
          label="Copies"
          minValue={1}
          maxValue={most}
          step={1}
          value={copies}
          onChange={(to) => setCopies(to || 1)}
        />
      )}
      <CardField label="For" autoFocus suggested={suggested} onPick={swap} />
    </Dialog>
  );
}
