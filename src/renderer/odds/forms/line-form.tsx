import type { ReactNode } from "react";
import { Panel } from "../../components/page.tsx";
import { TableProblems } from "./entry.tsx";
import { useForm } from "./form.ts";
import { PriorityList } from "./priority-list.tsx";

const PRIORITIES = [
  {
    table: "casting",
    title: "Spells you cast",
    description: "Each turn, the first entry you can pay for, again and again. A spell not listed is never cast.",
  },
  {
    table: "land_drop",
    title: "Lands you play",
    description: "The first entry you hold, then any other land. With no list, whichever land works out best.",
  },
  {
    table: "discard",
    title: "Cards you discard",
    description: "First entry first, when a spell or a cost asks for one.",
  },
  {
    table: "dredge",
    title: "Cards you dredge",
    description: "The first of these in the graveyard replaces each draw.",
  },
] as const;

export function LineForm(): ReactNode {
  const { criteria, set } = useForm();
  return PRIORITIES.map(({ table, title, description }) => (
    <Panel key={table} title={title} description={description}>
      <PriorityList
        label={title}
        path={[table, "prefer"]}
        queries={criteria[table]?.prefer}
        withCommanders={table === "casting"}
        onEmpty={() => set([table], undefined)}
      />
      <TableProblems path={[table]} />
    </Panel>
  ));
}
