import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { freeName, renameCriterion } from "../../../core/odds/criteria/editing/names.ts";
import type { Clause, Criterion, Expectation } from "../../../core/odds/criteria/schema.ts";
import { printThreshold } from "../../../core/runs/figures.ts";
import { Button } from "../../components/button.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Panel } from "../../components/page.tsx";
import { Alternatives } from "./alternatives.tsx";
import { ClauseFields } from "./clause-fields.tsx";
import { Entry } from "./entry.tsx";
import { Share, Words } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";

const BLANK: Clause = { turn: 3, query: "", min: 1 };

export function QuestionsForm(): ReactNode {
  const { criteria, set } = useForm();
  const { criterion, expect } = criteria;
  const [had] = useState({ criterion: criterion.length, expect: expect.length });
  const add = (list: "criterion" | "expect", question: Criterion | Expectation): void =>
    set([list, criteria[list].length], { ...question, name: freeName(criteria, question.name) });
  const addButton = (label: string, onPress: () => void): ReactNode => (
    <Button size="sm" icon={Plus} onPress={onPress}>
      {label}
    </Button>
  );
  return (
    <>
      <Panel
        flush
        title="How often"
        description="The share of games that meet every condition."
        actions={addButton("Add criterion", () => add("criterion", { name: "New criterion", require: [BLANK] }))}
      >
        {criterion.map((entry, index) => (
          <CriterionForm
            key={index}
            criterion={entry}
            index={index}
            isNew={index >= had.criterion}
            onDuplicate={() => add("criterion", entry)}
          />
        ))}
        {criterion.length === 0 && <p className={styles.nothing}>No criteria yet.</p>}
      </Panel>
      <Panel
        flush
        title="How many"
        description="A count, with its mean and its distribution."
        actions={addButton("Add count", () => add("expect", { name: "New count", turn: 3, query: "" }))}
      >
        {expect.map((entry, index) => (
          <Entry
            key={index}
            list="expect"
            index={index}
            name={entry.name}
            title={entry.name}
            isNew={index >= had.expect}
            onDuplicate={() => add("expect", entry)}
          >
            <div className={styles.line}>
              <Words label="Name" value={entry.name} onChange={(name) => set(["expect", index, "name"], name)} />
              <ClauseFields clause={entry} path={["expect", index]} />
            </div>
          </Entry>
        ))}
        {expect.length === 0 && <p className={styles.nothing}>No counts yet.</p>}
      </Panel>
    </>
  );
}

interface CriterionFormProps {
  readonly criterion: Criterion;
  readonly index: number;
  readonly isNew: boolean;
  readonly onDuplicate: () => void;
}

function CriterionForm({ criterion, ...entry }: CriterionFormProps): ReactNode {
  const { criteria, edit, set } = useForm();
  const { name, at_least, at_most } = criterion;
  const path = ["criterion", entry.index];
  const bounds = [
    at_least !== undefined && `≥ ${printThreshold(at_least)}`,
    at_most !== undefined && `≤ ${printThreshold(at_most)}`,
  ];
  const rename = (next?: string): void => edit(...renameCriterion(criteria, entry.index, next));
  return (
    <Entry
      {...entry}
      list="criterion"
      name={name}
      title={<ManaText text={name} />}
      summary={bounds.filter(Boolean).join(", ")}
      onDelete={() => rename()}
    >
      <div className={styles.line}>
        <Words label="Name" value={name} onChange={(next) => rename(freeName(criteria, next))} />
        <Share label="Fails below" value={at_least} onChange={(share) => set([...path, "at_least"], share)} />
        <Share label="Fails above" value={at_most} onChange={(share) => set([...path, "at_most"], share)} />
      </div>
      <Alternatives
        path={path}
        listKey="require"
        table={criterion}
        noun="route"
        blank={BLANK}
        fields={(clause, at) => <ClauseFields clause={clause} path={at} />}
      />
    </Entry>
  );
}
