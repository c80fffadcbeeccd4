import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../core/toml/document.ts";
import { eventsOf, expandAction } from "../../../core/workshop/definition/expand.ts";
import type { AbilityDefinition } from "../../../core/workshop/definition/schema.ts";
import type { Parameter } from "../../../core/workshop/definition/signatures.ts";
import { Button } from "../../components/button.tsx";
import { Amounts, costIn } from "./amounts.tsx";
import { EventChoice } from "./argument.tsx";
import { FlagAt, Line, Slot, TextAt } from "./fields.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";
import { Arguments, Box, Steps } from "./steps.tsx";

const CONDITION: readonly Parameter[] = [
  { id: "if", kind: "condition", optional: true, about: "The ability works only if this holds." },
];

/** Those of a card, or those that a behaviour, a type or a subtype gives its cards. */
export function Abilities({ owner }: { readonly owner: Path }): ReactNode {
  const { game, at, set } = useGameForm();
  const list = [...owner, "abilities"];
  const abilities = (at(list) ?? []) as readonly AbilityDefinition[];
  const activated = game.action.map((action) => expandAction(action).ability);
  const events = eventsOf(game);
  const first = events.includes("play") ? "play" : (events.at(0) ?? "play");
  return (
    <Slot label="Abilities" width="whole">
      <div className={styles.list}>
        {[...abilities.entries()].map(([index, { on, cost, repeatable }]) => {
          const path = [...list, index];
          return (
            <Box key={index} label={`Ability ${index + 1}`} list={list} index={index}>
              <Arguments path={path} params={CONDITION} more="Condition">
                <Slot label="On" path={[...path, "on"]}>
                  <EventChoice label="On" value={on} onChange={(event) => set([...path, "on"], event)} />
                </Slot>
                <TextAt path={[...path, "text"]} label="Ability text" placeholder="Optional" />
              </Arguments>
              {(activated.includes(on) || cost || repeatable) && (
                <Line>
                  <FlagAt path={[...path, "repeatable"]} label="More than once a turn" />
                  <Amounts path={[...path, "cost"]} of="tracker" label={costIn} more="Cost" rules />
                </Line>
              )}
              <Steps path={[...path, "steps"]} label="Steps" />
            </Box>
          );
        })}
        <Button
          size="sm"
          variant="ghost"
          icon={Plus}
          onPress={() => set([...list, abilities.length], { on: first, steps: [] })}
        >
          Add an ability
        </Button>
      </div>
    </Slot>
  );
}
