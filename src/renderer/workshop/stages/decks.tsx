import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { printCount } from "../../../core/runs/figures.ts";
import { copiesIn } from "../../../core/workshop/definition/coherence.ts";
import { nameOf } from "../../../core/workshop/definition/schema.ts";
import { nameIn } from "../../../core/workshop/editing/describe.ts";
import { appendEntries } from "../../../core/workshop/editing/draft.ts";
import { sharesOf, skeletonCards } from "../../../core/workshop/editing/skeleton-cards.ts";
import { Button } from "../../components/button.tsx";
import { Table } from "../../components/table.tsx";
import { toast } from "../../components/toast.tsx";
import { Amounts } from "../forms/amounts.tsx";
import { ChoiceAt, optionsOf } from "../forms/choices.tsx";
import { EntryList, type EntryProps } from "../forms/entry-list.tsx";
import { Figure, FlagAt, Line, NumberAt, Slot } from "../forms/fields.tsx";
import { useGameForm } from "../forms/form.ts";
import styles from "../forms/forms.module.css";

export function Decks(): ReactNode {
  const { game } = useGameForm();
  return (
    <EntryList
      kind="deck"
      title="Decks"
      description="The cards that each zone starts with. If every player has the zone, every player gets the deck."
      form={DeckForm}
      summary={({ id, zone, size }) => [
        `Starts in ${nameIn(game, "zone", zone)}`,
        size ? `${copiesIn(game, id)} of ${printCount(size, "card")}` : printCount(copiesIn(game, id), "card"),
      ]}
    />
  );
}

function DeckForm(props: EntryProps<"deck">): ReactNode {
  const { game } = useGameForm();
  const { entry, path } = props;
  return (
    <>
      <Line>
        <ChoiceAt path={[...path, "zone"]} label="Starts in" options={optionsOf(game.zone)} />
        <NumberAt path={[...path, "size"]} label="Size" placeholder="any" />
        <FlagAt path={[...path, "shuffle"]} label="Shuffled" usual />
      </Line>
      <Line>
        <Amounts
          path={[...path, "distribution"]}
          of="card_type"
          label={(name) => `Share of ${name}`}
          always={game.card_type.map(({ id }) => id)}
        />
      </Line>
      {entry.size && game.card_type.length > 0 ? (
        <Filler {...props} />
      ) : (
        <p className={styles.note}>With a size and a card type, it can be filled with skeleton cards.</p>
      )}
    </>
  );
}

function Filler({ entry, path }: EntryProps<"deck">): ReactNode {
  const { game, change } = useGameForm();
  const [copies, setCopies] = useState(1);
  const shares = sharesOf(game, entry);
  const missing = shares.reduce((sum, { added }) => sum + added, 0);
  const isAimed = missing > 0 || Object.values(entry.distribution ?? {}).some(Boolean);
  function fill(): void {
    const cards = skeletonCards(game, entry, copies);
    if (change((draft) => appendEntries(draft, "card", cards)))
      toast(`Added ${printCount(cards.length, "skeleton card")}.`);
  }
  return (
    <>
      <div className={styles.shares}>
        <Table label="Cards by type">
          <thead>
            <tr>
              <th>Type</th>
              {isAimed && <th data-number>Its share</th>}
              <th data-number>In the deck</th>
              {missing > 0 && <th data-number>To fill</th>}
            </tr>
          </thead>
          <tbody>
            {shares.map(({ type, wanted, held, added }) => (
              <tr key={type.id}>
                <th scope="row">{nameOf(type)}</th>
                {isAimed && <td data-number>{wanted}</td>}
                <td data-number>{held}</td>
                {missing > 0 && <td data-number>{added}</td>}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      {missing > 0 && (
        <Line>
          <Slot label="Copies of each">
            <Figure label="Copies of each" like={[...path, "size"]} value={copies} onChange={setCopies} />
          </Slot>
          <div className={styles.flag}>
            <Button icon={WandSparkles} onPress={fill}>
              Fill with skeleton cards
            </Button>
          </div>
          <p className={`${styles.flag} ${styles.note}`}>They cost nothing and do nothing until you write them.</p>
        </Line>
      )}
    </>
  );
}
