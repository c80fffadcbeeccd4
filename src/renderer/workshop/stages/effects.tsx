import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { PARAMETER_KINDS } from "../../../core/workshop/definition/schema.ts";
import { describeSteps } from "../../../core/workshop/editing/describe.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { parameterProblem, renameParameter } from "../../../core/workshop/editing/rename.ts";
import { Button } from "../../components/button.tsx";
import { Choice } from "../forms/choices.tsx";
import { EntryList, type EntryProps } from "../forms/entry-list.tsx";
import { Slot, Typed } from "../forms/fields.tsx";
import { ParamsContext, useGameForm } from "../forms/form.ts";
import styles from "../forms/forms.module.css";
import { Bindings, Catalogue, describeBinding } from "../forms/presets.tsx";
import { Arguments, Box, Steps } from "../forms/steps.tsx";

const KINDS = PARAMETER_KINDS.map((id) => ({ id, label: capitalised(id) }));

export function Effects(): ReactNode {
  const { game } = useGameForm();
  return (
    <>
      <EntryList
        kind="effect"
        title="Effects"
        description="The words that cards, phases and the setup are written in."
        add="Write your own"
        form={EffectForm}
        summary={(effect) => [
          effect.preset && capitalised(effect.preset),
          describeBinding(game, "effect", effect),
          describeSteps(game, effect.steps),
        ]}
      />
      <Catalogue kind="effect" />
    </>
  );
}

function EffectForm(props: EntryProps<"effect">): ReactNode {
  const { entry, path } = props;
  const hasOwn = entry.preset === undefined;
  return (
    <>
      <Bindings kind="effect" entry={entry} path={path} />
      {(hasOwn || Boolean(entry.params?.length)) && <Params {...props} />}
      {(hasOwn || entry.steps) && (
        <ParamsContext value={entry.params ?? []}>
          <Steps path={[...path, "steps"]} label="Steps" />
        </ParamsContext>
      )}
    </>
  );
}

function Params({ entry: { params = [] }, index: effect, path }: EntryProps<"effect">): ReactNode {
  const { game, change, set } = useGameForm();
  const list = [...path, "params"];
  function add(): void {
    let id = "amount";
    for (let copy = 2; parameterProblem(game, effect, id); copy++) id = `amount_${copy}`;
    set([...list, params.length], { id, kind: "amount" });
  }
  return (
    <Slot label="Parameters" about="What a step that uses this effect fills in." width="whole">
      <div className={styles.list}>
        {[...params.entries()].map(([index, { id, kind }]) => (
          <Box key={index} label={`Parameter ${index + 1}`} list={list} index={index}>
            <Arguments path={[...list, index]} params={[{ id: "default", kind, optional: true }]} more="Default">
              <Slot label="Called" path={[...list, index, "id"]}>
                <Typed
                  mono
                  label="Called"
                  value={id}
                  problemOf={(next) => parameterProblem(game, effect, next, index)}
                  onChange={(next) => change((draft) => renameParameter(draft, effect, index, next))}
                />
              </Slot>
              <Slot label="Kind">
                <Choice
                  label="Kind"
                  options={KINDS}
                  value={kind}
                  onChange={(next) => set([...list, index], { id, kind: next })}
                />
              </Slot>
            </Arguments>
          </Box>
        ))}
        <Button size="sm" variant="ghost" icon={Plus} onPress={add}>
          Add a parameter
        </Button>
      </div>
    </Slot>
  );
}
