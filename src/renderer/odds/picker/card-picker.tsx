import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ToggleButton, Toolbar } from "react-aria-components";
import { landFace } from "../../../core/cards/card.ts";
import { fold } from "../../../core/cards/names.ts";
import { parseQuery } from "../../../core/cards/query/parse.ts";
import { checkVocabulary } from "../../../core/cards/query/vocabulary.ts";
import type { DeckCard } from "../../../core/decks/resolved-deck.ts";
import { categoryQuery, copiesOf, matchesOrNone } from "../../../core/odds/criteria/deck-matches.ts";
import {
  describeQuery,
  hasPart,
  TYPE_PARTS,
  toggleCard,
  togglePart,
} from "../../../core/odds/criteria/editing/picks.ts";
import { refusedAt } from "../../../core/odds/criteria/string-rules.ts";
import { printProblem } from "../../../core/refusal.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { ManaCost } from "../../components/mana.tsx";
import { SearchField, TextField } from "../../components/text-field.tsx";
import { categoriesOf, useChoices } from "../choices.ts";
import styles from "./picker.module.css";

/** A full index has thousands of tags, so only those that the most cards share are offered until one is searched for. */
const TAGS_SHOWN = 8;

interface CardPickerProps {
  readonly cards: readonly DeckCard[];
  readonly query: string;
  readonly onChange: (query: string) => void;
}

function tagsOf(cards: readonly DeckCard[]): string[] {
  const counts = new Map<string, number>();
  for (const tag of cards.flatMap(({ card }) => card.tags)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([tag]) => tag);
}

function inCurveOrder({ card: a }: DeckCard, { card: b }: DeckCard): number {
  return Number(!!landFace(a)) - Number(!!landFace(b)) || a.manaValue - b.manaValue || a.name.localeCompare(b.name);
}

/** Builds a query from clicks on a deck's cards, categories, types and tags. The query can be typed too. */
export function CardPicker({ cards, query, onChange }: CardPickerProps): ReactNode {
  const { vocabulary } = useChoices();
  const [search, setSearch] = useState("");
  const found = (words: string): boolean => fold(words).includes(fold(search).trim());
  const [flaw] = query.trim() === "" ? [] : refusedAt([], () => checkVocabulary(parseQuery(query), vocabulary));
  const matched = new Set(matchesOrNone(query, cards));

  const chips = (label: string, parts: readonly string[], limit?: number): ReactNode => {
    const shown = parts
      .filter((part) => found(describeQuery(part) ?? part))
      .filter((part, rank) => rank < (limit ?? parts.length) || hasPart(query, part))
      .map((part) => ({ part, copies: copiesOf(matchesOrNone(part, cards)) }))
      .filter(({ copies }) => copies > 0);
    if (shown.length === 0) return null;
    return (
      <fieldset className={styles.chips}>
        <legend>{label}</legend>
        {shown.map(({ part, copies }) => (
          <ToggleButton
            key={part}
            className={styles.chip}
            isDisabled={!!flaw}
            isSelected={hasPart(query, part)}
            onChange={() => onChange(togglePart(query, part))}
          >
            <Tick />
            <span className={styles.name}>{describeQuery(part)}</span> <span className={styles.copies}>{copies}</span>
          </ToggleButton>
        ))}
      </fieldset>
    );
  };
  const listed = [...new Map(cards.map((entry) => [entry.card.name, entry])).values()].filter(({ card }) =>
    found(card.name),
  );

  return (
    <div className={styles.picker}>
      <div className={styles.top}>
        <SearchField
          label="Find a card, category or tag"
          placeholder="Find a card, category or tag"
          className={styles.search}
          value={search}
          onChange={setSearch}
        />
        <output className={styles.total}>
          {matched.size === 0 ? "Click cards or groups" : `${printCount(copiesOf([...matched]), "card")} chosen`}
        </output>
      </div>
      <div className={styles.columns}>
        {/* A toolbar is one stop in the tab order, with the arrow keys inside it. */}
        <Toolbar aria-label="Groups" orientation="vertical" className={styles.groups}>
          {chips("Categories", categoriesOf(cards).map(categoryQuery))}
          {chips("Types", TYPE_PARTS)}
          {chips(
            "Tags",
            tagsOf(cards).map((tag) => `otag:${tag}`),
            TAGS_SHOWN,
          )}
        </Toolbar>
        <Toolbar className={styles.cards} aria-label="Cards">
          {listed.sort(inCurveOrder).map((entry) => (
            <ToggleButton
              key={entry.card.name}
              aria-label={entry.card.name}
              className={styles.card}
              isDisabled={!!flaw}
              isSelected={matched.has(entry)}
              onChange={() => onChange(toggleCard(query, entry))}
            >
              <Tick />
              <span className={styles.name}>{entry.card.name}</span>
              {entry.qty > 1 && <span className={styles.copies}>×{entry.qty}</span>}
              <ManaCost cost={entry.card.faces[0].manaCost} />
            </ToggleButton>
          ))}
          {listed.length === 0 && <p className={styles.total}>No card in this deck has that name.</p>}
        </Toolbar>
      </div>
      <TextField
        label="As a query"
        hideLabel
        mono
        placeholder="Or type a query, such as t:creature mv<=2"
        value={query}
        onChange={onChange}
        error={flaw && printProblem(flaw)}
      />
    </div>
  );
}

function Tick(): ReactNode {
  return (
    <span className={styles.tick}>
      <Check size={11} strokeWidth={3} aria-hidden />
    </span>
  );
}
