import type { ReactNode } from "react";
import { printCount } from "../../../core/runs/figures.ts";
import type { Entry } from "../../../core/workshop/definition/schema.ts";
import { nameIn } from "../../../core/workshop/editing/describe.ts";
import { applySubtypes } from "../../../core/workshop/editing/subtypes.ts";
import { Button } from "../../components/button.tsx";
import { Row } from "../../components/page.tsx";
import { Abilities } from "../forms/abilities.tsx";
import { ChipsAt, ListedBy } from "../forms/choices.tsx";
import { EntryList, type EntryProps } from "../forms/entry-list.tsx";
import { Line, NumberAt, TextAt } from "../forms/fields.tsx";
import { useGameForm } from "../forms/form.ts";
import { Face } from "./face.tsx";
import { WORTH } from "./skeleton.tsx";

export function CardTypes(): ReactNode {
  const { game } = useGameForm();
  const cards = (has: (card: Entry<"card">) => unknown): string => printCount(game.card.filter(has).length, "card");
  return (
    <>
      <EntryList
        kind="card_type"
        title="Card types"
        description="Each card has exactly one. It says which attributes the card has."
        form={TypeForm}
        summary={({ id, attributes = [] }) => [
          cards(({ type }) => type === id),
          ...attributes.map((one) => nameIn(game, "attribute", one)),
        ]}
      />
      <EntryList
        kind="attribute"
        title="Attributes"
        description="Numbers printed on cards: rank, armour, points."
        form={AttributeForm}
        summary={({ id }) =>
          game.card_type
            .filter(({ attributes }) => attributes?.includes(id))
            .map((type) => nameIn(game, "card_type", type.id))
        }
      />
      <EntryList
        kind="behaviour"
        title="Behaviours"
        description="Keywords that a card has or lacks. One can give its cards abilities."
        form={BehaviourForm}
        summary={({ id, text }) => [cards(({ behaviours }) => behaviours?.includes(id)), text]}
      />
      <EntryList
        kind="family"
        title="Families"
        description="Groups that rules can name: suits, factions, guilds."
        summary={({ id }) => [cards(({ families }) => families?.includes(id))]}
      />
      <EntryList
        kind="subtype"
        title="Subtypes"
        description="Presets that are written into a card when it is saved. Rules never read them."
        form={SubtypeForm}
        summary={({ id, type }) => [nameIn(game, "card_type", type), cards(({ subtype }) => subtype === id)]}
      />
    </>
  );
}

function TypeForm({ path }: EntryProps<"card_type">): ReactNode {
  return (
    <>
      <ChipsAt path={[...path, "attributes"]} label="Attributes" of="attribute" />
      <Abilities owner={path} />
    </>
  );
}

function AttributeForm({ entry, path }: EntryProps<"attribute">): ReactNode {
  return (
    <Line>
      <ListedBy label="Card types" id={entry.id} kind="card_type" list="attributes" />
      <NumberAt path={[...path, "worth"]} {...WORTH} />
    </Line>
  );
}

function BehaviourForm({ path }: EntryProps<"behaviour">): ReactNode {
  return (
    <>
      <TextAt path={[...path, "text"]} label="Reminder text" rows={2} />
      <Abilities owner={path} />
    </>
  );
}

function SubtypeForm({ entry, path }: EntryProps<"subtype">): ReactNode {
  const { game, change } = useGameForm();
  const cards = [...game.card.keys()].filter((index) => game.card[index].subtype === entry.id);
  return (
    <>
      <Face face={entry} path={path} />
      <Abilities owner={path} />
      {cards.length > 0 && (
        <Row>
          <Button size="sm" onPress={() => change((draft) => applySubtypes(draft, cards))}>
            Apply to its {printCount(cards.length, "card")} now
          </Button>
        </Row>
      )}
    </>
  );
}
