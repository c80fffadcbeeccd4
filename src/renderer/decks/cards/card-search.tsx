import { Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Card } from "../../../core/cards/card.ts";
import { printProblem } from "../../../core/refusal.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { problemsOf } from "../../api/problems.ts";
import { CardName } from "../../cards/card-preview.tsx";
import { type Search, useCardAt, useResults } from "../../cards/search.ts";
import { Button } from "../../components/button.tsx";
import { Checkbox } from "../../components/checkbox.tsx";
import { ManaCost } from "../../components/mana.tsx";
import { Muted } from "../../components/page.tsx";
import { SearchField } from "../../components/text-field.tsx";
import styles from "./card-editor.module.css";

const PAGE = 40;

interface CardSearchProps {
  /** The query for what the deck may play. Empty if it may play anything. */
  readonly legal: string;
  readonly copiesOf: (name: string) => number;
  readonly onAdd: (card: Card) => void;
}

/** The most played cards first. */
export function CardSearch({ legal, ...row }: CardSearchProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [narrowed, setNarrowed] = useState(true);
  const [count, setCount] = useState(PAGE);
  const query = [narrowed && legal, typed.trim() && `(${typed})`].filter(Boolean).join(" ");
  const { shown, error } = useResults(useMemo((): Search => ({ query, order: "popularity" }), [query]));
  const type = (text: string): void => {
    setTyped(text);
    setCount(PAGE);
  };
  return (
    <>
      <SearchField
        label="Search cards"
        placeholder="t:instant mv<=2"
        mono
        value={typed}
        onChange={type}
        error={error ? printProblem(problemsOf(error)[0]) : undefined}
      />
      {legal && (
        <Checkbox isSelected={narrowed} onChange={setNarrowed}>
          Only cards that this deck may play
        </Checkbox>
      )}
      {shown && <Muted>{printCount(shown.total, "card")}</Muted>}
      <ul aria-label="Search results" className={styles.results}>
        {shown &&
          [...Array(Math.min(shown.total, count)).keys()].map((position) => (
            <Result key={position} {...row} search={shown.search} position={position} />
          ))}
        {shown && shown.total > count && (
          <li>
            <Button size="sm" variant="ghost" onPress={() => setCount(count + PAGE)}>
              Show more
            </Button>
          </li>
        )}
      </ul>
    </>
  );
}

type ResultProps = Omit<CardSearchProps, "legal"> & { readonly search: Search; readonly position: number };

function Result({ search, position, copiesOf, onAdd }: ResultProps): ReactNode {
  const card = useCardAt(search, position);
  if (!card) return null;
  return (
    <li>
      <Button
        size="sm"
        variant="ghost"
        icon={Plus}
        aria-label={`Add ${card.name}`}
        className={styles.step}
        onPress={() => onAdd(card)}
      />
      <span className={styles.name}>
        <CardName name={card.name} />
      </span>
      {copiesOf(card.name) > 0 && <span className={styles.detail}>×{copiesOf(card.name)}</span>}
      <ManaCost cost={card.faces[0].manaCost} />
    </li>
  );
}
