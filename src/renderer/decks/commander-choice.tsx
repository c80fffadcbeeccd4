import type { ReactNode } from "react";
import type { Card } from "../../core/cards/card.ts";
import { MAX_COMMANDERS } from "../../core/decks/commander.ts";
import { commanderChoices, type ListedCard } from "../../core/decks/review.ts";
import { CardMark } from "../abilities/card-badge.tsx";
import { CardName } from "../cards/card-preview.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { Muted, Row } from "../components/page.tsx";
import styles from "./card-groups.module.css";
import { DeckColours } from "./deck-colours.tsx";

interface CommanderChoiceProps {
  readonly cards: readonly ListedCard[];
  /** Empty for "no commander", and nothing while the question is open. */
  readonly value: readonly string[] | undefined;
  readonly onChange: (names: readonly string[] | undefined) => void;
}

export function CommanderChoice({ cards, value, onChange }: CommanderChoiceProps): ReactNode {
  const { likely, others } = commanderChoices(cards);
  const chosen = value ?? [];

  function toggle(name: string, on: boolean): void {
    const next = on ? [...chosen, name] : chosen.filter((other) => other !== name);
    onChange(next.length > 0 ? next : undefined);
  }

  const choices = (label: string, options: readonly Card[]): ReactNode => (
    <ul aria-label={label} className={styles.choices}>
      {options.map(({ name, identity }) => (
        <li key={name}>
          <Checkbox
            isSelected={chosen.includes(name)}
            isDisabled={chosen.length === MAX_COMMANDERS && !chosen.includes(name)}
            onChange={(on) => toggle(name, on)}
          >
            <CardName name={name} />
          </Checkbox>
          <Row>
            <DeckColours colours={identity} />
            <CardMark name={name} />
          </Row>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {likely.length > 0 ? choices("Likely commanders", likely) : <Muted>No card here is a legendary creature.</Muted>}
      <Disclosure title="Any other card" summary="Tick two for partners">
        {choices("Other cards", others)}
      </Disclosure>
      <Checkbox isSelected={value?.length === 0} onChange={(on) => onChange(on ? [] : undefined)}>
        This deck has no commander
      </Checkbox>
    </>
  );
}
