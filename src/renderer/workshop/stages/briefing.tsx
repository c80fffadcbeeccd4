import type { ReactNode } from "react";
import { DEFAULT_MAX_TURNS } from "../../../core/workshop/definition/schema.ts";
import { Panel } from "../../components/page.tsx";
import { Line, NumberAt, TextAt } from "../forms/fields.tsx";

export function Briefing(): ReactNode {
  return (
    <Panel
      title="Briefing"
      description="Go through the steps in order, and whatever a rule names will be there to choose."
    >
      <Line>
        <TextAt path={["name"]} label="Name" isNeeded />
        <NumberAt path={["players"]} label="Players" />
        <NumberAt
          path={["max_turns"]}
          label="Turn limit"
          about="A game that has not ended by then is stopped, and reported as such."
          placeholder={String(DEFAULT_MAX_TURNS)}
        />
      </Line>
      <TextAt path={["description"]} label="Description" rows={4} placeholder="What players do, and how they win." />
    </Panel>
  );
}
