import type { ReactNode } from "react";
import type { Path } from "../../../core/toml/document.ts";
import type { Entry } from "../../../core/workshop/definition/schema.ts";
import { Amounts, costIn } from "../forms/amounts.tsx";
import { ChipsAt, Choice, optionsOf } from "../forms/choices.tsx";
import { Line, NumberAt, Slot } from "../forms/fields.tsx";
import { useGameForm } from "../forms/form.ts";

interface FaceProps {
  readonly face: Entry<"card" | "subtype">;
  readonly path: Path;
  /** A card's subtype, whose behaviours and families it cannot shed. */
  readonly preset?: Entry<"subtype">;
  /** Fields that follow the type. */
  readonly children?: ReactNode;
}

/** What a card and a subtype both have. */
export function Face({ face, path, preset, children }: FaceProps): ReactNode {
  const { game, edit } = useGameForm();
  const attributes = game.card_type.find(({ id }) => id === face.type)?.attributes;
  // The subtype would put its own type back.
  const choose = (type?: string): boolean =>
    edit({ set: [...path, "type"], value: type }, { set: [...path, "subtype"], value: undefined });
  return (
    <Line>
      <Slot label="Type" path={[...path, "type"]}>
        <Choice label="Type" options={optionsOf(game.card_type)} value={face.type} onChange={choose} />
      </Slot>
      {children}
      <ChipsAt path={[...path, "families"]} label="Families" of="family" fixed={preset?.families} />
      <ChipsAt path={[...path, "behaviours"]} label="Behaviours" of="behaviour" fixed={preset?.behaviours} />
      <Amounts path={[...path, "attributes"]} of="attribute" label={(name) => name} always={attributes} rules />
      {typeof face.cost !== "object" && (
        <NumberAt
          path={[...path, "cost"]}
          label="Cost"
          placeholder="0"
          about="Paid in the first currency of the action."
        />
      )}
      <Amounts path={[...path, "cost"]} of="tracker" label={costIn} more="Currency" />
    </Line>
  );
}
