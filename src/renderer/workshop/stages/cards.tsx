import { type ReactNode, useState } from "react";
import { fold } from "../../../core/cards/names.ts";
import { printCount } from "../../../core/runs/figures.ts";
import type { Entry, GameDefinition } from "../../../core/workshop/definition/schema.ts";
import { describeSteps, nameIn } from "../../../core/workshop/editing/describe.ts";
import { SearchField } from "../../components/text-field.tsx";
import { Abilities } from "../forms/abilities.tsx";
import { Amounts } from "../forms/amounts.tsx";
import { ChoiceAt, optionsOf } from "../forms/choices.tsx";
import { EntryList, type EntryProps } from "../forms/entry-list.tsx";
import { Line, TextAt } from "../forms/fields.tsx";
import { useGameForm } from "../forms/form.ts";
import styles from "../workshop.module.css";
import { Face } from "./face.tsx";

/** With more decks than this, a card shows only those that it is in. */
const DECKS_IN_VIEW = 5;

const copiesOf = ({ copies = {} }: Entry<"card">): number => Object.values(copies).reduce((a, b) => a + b, 0);

function summaryOf(game: GameDefinition, card: Entry<"card">): string[] {
  const { type, families = [], cost = 0, abilities = [], text } = card;
  const price =
    typeof cost === "number"
      ? cost
      : Object.entries(cost)
          .map(([id, amount]) => `${amount} ${nameIn(game, "tracker", id)}`)
          .join(" and ");
  return [
    `${copiesOf(card)} × ${nameIn(game, "card_type", type)}`,
    ...families.map((id) => nameIn(game, "family", id)),
    price ? `costs ${price}` : "",
    text ??
      describeSteps(
        game,
        abilities.flatMap(({ steps }) => steps),
      ),
  ];
}

export function Cards(): ReactNode {
  const { game } = useGameForm();
  const [search, setSearch] = useState("");
  const words = (card: Entry<"card">): string => fold([card.name ?? card.id, ...summaryOf(game, card)].join(" "));
  const copies = game.card.reduce((sum, card) => sum + copiesOf(card), 0);
  return (
    <EntryList
      kind="card"
      title="Cards"
      description={`${printCount(game.card.length, "card")}, in ${printCount(copies, "copy", "copies")}.`}
      form={CardForm}
      summary={(card) => summaryOf(game, card)}
      isShown={search ? (card) => words(card).includes(fold(search)) : undefined}
      actions={
        <SearchField
          label="Find a card"
          placeholder="Find a card"
          className={styles.find}
          value={search}
          onChange={setSearch}
        />
      }
    />
  );
}

function CardForm({ entry, path }: EntryProps<"card">): ReactNode {
  const { game } = useGameForm();
  const always = game.deck.length <= DECKS_IN_VIEW ? game.deck.map(({ id }) => id) : [];
  return (
    <>
      <Face face={entry} path={path} preset={game.subtype.find(({ id }) => id === entry.subtype)}>
        {(game.subtype.length > 0 || entry.subtype) && (
          <ChoiceAt path={[...path, "subtype"]} label="Subtype" options={optionsOf(game.subtype)} none="None" />
        )}
      </Face>
      <Line>
        <Amounts
          path={[...path, "copies"]}
          of="deck"
          label={(name) => `Copies in ${name}`}
          always={always}
          more="Deck"
        />
      </Line>
      <TextAt
        path={[...path, "text"]}
        label="Text"
        rows={2}
        placeholder="What is printed on it. Its abilities are what it does."
      />
      <Abilities owner={path} />
    </>
  );
}
