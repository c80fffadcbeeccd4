import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { KeepClause, Mulligan } from "../../../core/odds/criteria/schema.ts";
import { keepRuleFor } from "../../../core/odds/starter/starter-suite.ts";
import { IconButton } from "../../components/button.tsx";
import { Switch } from "../../components/checkbox.tsx";
import { NumberField } from "../../components/number-field.tsx";
import { Panel } from "../../components/page.tsx";
import { Select } from "../../components/select.tsx";
import { useCards } from "../choices.ts";
import { Alternatives } from "./alternatives.tsx";
import { KeepFields } from "./clause-fields.tsx";
import { TableProblems } from "./entry.tsx";
import { Count, Labelled } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";
import { PriorityList } from "./priority-list.tsx";

const BLANK: KeepClause = { query: "", min: 1 };
const PATH = ["mulligan"];

const hasRule = ({ keep, any_of, bottom }: Partial<Mulligan> = {}): boolean => Boolean(keep ?? any_of ?? bottom);

export function MulliganForm(): ReactNode {
  const { criteria, set } = useForm();
  const { mulligan } = criteria;
  const usual = keepRuleFor(useCards(false));

  function change(part: Partial<Mulligan>): void {
    const next = { ...mulligan, ...part, down_to: mulligan?.down_to ?? usual.down_to };
    set(PATH, hasRule(next) || next.optimise ? next : undefined);
  }
  const noRule = { keep: undefined, any_of: undefined, bottom: undefined };
  const description = !mulligan
    ? "Every first seven is kept."
    : hasRule(mulligan) && mulligan.optimise
      ? "Your rule is played, and the best strategy is shown beside it."
      : undefined;
  return (
    <Panel title="Mulligan" description={description}>
      <Switch isSelected={hasRule(mulligan)} onChange={(on) => change(on ? usual : noRule)}>
        Keep hands by my own rule
      </Switch>
      {mulligan && hasRule(mulligan) && (
        <>
          <Alternatives
            path={PATH}
            listKey="keep"
            table={mulligan}
            noun="alternative"
            blank={BLANK}
            fields={(clause, path) => <KeepFields clause={clause} path={path} />}
          />
          <Labelled label="Cards you put back, first entry first">
            <PriorityList
              label="Cards you put back"
              path={[...PATH, "bottom"]}
              queries={mulligan.bottom}
              onEmpty={() => set([...PATH, "bottom"], undefined)}
            />
          </Labelled>
        </>
      )}
      <Switch
        isSelected={mulligan?.optimise !== undefined}
        onChange={(on) => change({ optimise: on ? {} : undefined })}
      >
        Find the best strategy for some criteria
      </Switch>
      {mulligan?.optimise && <Weights weights={mulligan.optimise} />}
      {mulligan && (
        <div className={styles.line}>
          <Count
            label="Down to"
            least={1}
            most={7}
            value={mulligan.down_to}
            onChange={(cards) => set([...PATH, "down_to"], cards)}
          />
          <p className={styles.aside}>A hand of this many cards is kept whatever it holds.</p>
        </div>
      )}
      <TableProblems path={PATH} />
    </Panel>
  );
}

function Weights({ weights }: { readonly weights: Readonly<Record<string, number>> }): ReactNode {
  const { criteria, set } = useForm();
  const weigh = (name: string, weight: number | undefined): void => set([...PATH, "optimise", name], weight);
  const others = [...new Set(criteria.criterion.map(({ name }) => name))].filter(
    (name) => !Object.hasOwn(weights, name),
  );
  return (
    <div className={styles.clauses}>
      {Object.entries(weights).map(([name, weight]) => (
        <div key={name} className={styles.weight}>
          <span className={styles.grow}>{name}</span>
          <span className={styles.joiner}>is worth</span>
          <NumberField
            label={`Weight of ${name}`}
            hideLabel
            className={styles.count}
            value={weight}
            onChange={(next) => next > 0 && weigh(name, next)}
          />
          <IconButton size="sm" icon={X} label={`Stop weighing ${name}`} onPress={() => weigh(name, undefined)} />
        </div>
      ))}
      {others.length > 0 && (
        <Select
          label="Weigh a criterion"
          hideLabel
          placeholder="Weigh a criterion…"
          options={others.map((name) => ({ id: name, label: name }))}
          value={null}
          onChange={(name) => weigh(name, 1)}
        />
      )}
    </div>
  );
}
