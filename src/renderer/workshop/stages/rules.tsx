import type { ReactNode } from "react";
import { expandAction } from "../../../core/workshop/definition/expand.ts";
import type { Parameter } from "../../../core/workshop/definition/signatures.ts";
import { describeRule, describeSteps, nameIn } from "../../../core/workshop/editing/describe.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { Panel } from "../../components/page.tsx";
import { Amounts, costIn } from "../forms/amounts.tsx";
import { ChipsAt, ListedBy } from "../forms/choices.tsx";
import { EntryList, type EntryProps, useGoal } from "../forms/entry-list.tsx";
import { FlagAt, NumberAt } from "../forms/fields.tsx";
import { Flaws } from "../forms/flaws.tsx";
import { useGameForm } from "../forms/form.ts";
import { Bindings, Catalogue, describeBinding } from "../forms/presets.tsx";
import { Arguments, Steps } from "../forms/steps.tsx";

const key = (id: string, kind: Parameter["kind"], about: string): Parameter => ({ id, kind, about, optional: true });

const ON_A_CARD = [
  key("of", "player", "Whose zones the card is in."),
  key("type", "card_type", "Only cards of this type."),
  key("where", "condition", "Only cards that meet this."),
  key("ability", "event", "Uses the card's abilities for this event."),
  key("currency", "trackers", "What the card's cost is paid in."),
  key("price", "amount", "Paid in place of the card's cost."),
];
const ACTION = [
  key("if", "condition", "The action is allowed only if this holds."),
  key("from", "zones", "The action is done to one card from here."),
  ...ON_A_CARD,
];
const PHASE = [key("if", "condition", "The phase is skipped unless this holds.")];

export function Rules(): ReactNode {
  const { game } = useGameForm();
  return (
    <>
      <EntryList
        kind="phase"
        title="Phases"
        description="A turn goes through them in order. Each does its steps, and then allows its actions."
        form={PhaseForm}
        summary={(phase) => [
          describeSteps(game, phase.steps),
          phase.actions?.length
            ? `Allows ${phase.actions.map((id) => nameIn(game, "action", id)).join(", ")}`
            : undefined,
          phase.if !== undefined && `only if ${describeRule(game, phase.if)}`,
        ]}
      />
      <EntryList
        kind="action"
        title="Actions"
        description="What a player can choose to do."
        add="Write your own"
        form={ActionForm}
        summary={(action) => [
          action.preset && capitalised(action.preset),
          describeBinding(game, "action", action),
          action.type && `only ${nameIn(game, "card_type", action.type)}`,
          describeSteps(game, action.steps),
        ]}
      />
      <Catalogue kind="action" />
      <Setup />
    </>
  );
}

function PhaseForm({ path }: EntryProps<"phase">): ReactNode {
  return (
    <>
      <Arguments path={path} params={PHASE} more="Condition">
        <ChipsAt path={[...path, "actions"]} label="Actions" of="action" />
        <NumberAt path={[...path, "limit"]} label="Most actions" placeholder="any" />
        <FlagAt path={[...path, "must"]} label="Must act if able" />
      </Arguments>
      <Steps path={[...path, "steps"]} label="Steps at its start" />
    </>
  );
}

function ActionForm({ entry, path }: EntryProps<"action">): ReactNode {
  const picksCard = expandAction(entry).from !== undefined;
  const bound = Object.keys(entry.bind ?? {});
  return (
    <>
      <Bindings kind="action" entry={entry} path={path} />
      <Arguments
        path={path}
        params={ACTION}
        idle={[...bound, ...(picksCard ? [] : ON_A_CARD.map(({ id }) => id))]}
        more="Requirement"
      >
        <ListedBy label="Phases" id={entry.id} kind="phase" list="actions" />
        <NumberAt path={[...path, "limit"]} label="Most each turn" placeholder="any" />
        <FlagAt path={[...path, "auto"]} label="Automatic" />
        <Amounts path={[...path, "cost"]} of="tracker" label={costIn} more="Cost" rules />
      </Arguments>
      <Steps path={[...path, "steps"]} label={entry.preset ? "Further steps" : "Steps"} />
    </>
  );
}

function Setup(): ReactNode {
  const [ref] = useGoal<HTMLDivElement>(["setup"]);
  return (
    <div ref={ref}>
      <Panel title="Setup" description="Done before the first turn, once each deck is in its zone.">
        <Steps path={["setup", "steps"]} label="Once" />
        <Steps path={["setup", "each_player"]} label="For each player" />
        <Flaws path={["setup"]} />
      </Panel>
    </div>
  );
}
