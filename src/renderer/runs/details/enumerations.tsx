import type { ReactNode } from "react";
import type { Enumeration, Group, OddsReport } from "../../../core/odds/report.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { Badge } from "../../components/badge.tsx";
import { Callout } from "../../components/callout.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { ManaCost, ManaText } from "../../components/mana.tsx";
import { Chips } from "../../components/note-list.tsx";
import { Panel } from "../../components/page.tsx";
import { Facts } from "../../components/table.tsx";
import { METHOD_NAMES } from "../run-words.ts";
import styles from "./details.module.css";

const NAMED = 2;

const READINGS = {
  cumulative: "Cumulative: only the cards seen by each turn matter",
  "per-turn": "Turn by turn: the order of the cards matters",
};

export function Enumerations({ report }: { readonly report: OddsReport }): ReactNode {
  const { enumerations, too_wide, trials = 0 } = report;
  return (
    <>
      {too_wide && (
        <Callout title="Some questions were too wide to answer exactly">
          The widest class has {printCount(too_wide.groups, "group")}, and would not fit the budget of{" "}
          {printCount(too_wide.ceiling, "state")}. Those classes were sampled from {printCount(trials, "game")}.
        </Callout>
      )}
      <Panel
        title="Classes of question"
        description="Questions that read the same cards are answered together. Cards that they cannot tell apart form a group."
      >
        <div className={styles.tree}>
          {[...enumerations.entries()].map(([key, enumeration]) => (
            <QuestionClass key={key} enumeration={enumeration} />
          ))}
        </div>
      </Panel>
    </>
  );
}

function QuestionClass({ enumeration }: { readonly enumeration: Enumeration }): ReactNode {
  const { criteria, expectations, queries, turns, reading, pips, groups, members, states, method, deals } = enumeration;
  const [first, ...others] = [...criteria, ...expectations];
  const title = others.length > 0 ? `${first}, and ${others.length} more` : (first ?? "Mulligans");
  const exact = method === "exact";
  const summary = (
    <>
      {printCount(groups, "group")}
      {exact && ` · ${printCount(states, "state")}`}
      <Badge tone={exact ? "accent" : "warn"}>{METHOD_NAMES[method]}</Badge>
    </>
  );
  return (
    <Disclosure title={<ManaText text={title} />} summary={summary}>
      <Facts
        facts={{
          Questions: first && <Chips items={[first, ...others]} />,
          Queries: queries.length > 0 && <Chips items={queries} />,
          Turns: turns.join(", "),
          Reading: READINGS[reading],
          "Mana priced": pips && (pips.length > 0 ? <ManaCost cost={pips.join("")} /> : "Generic only"),
          "Mulligan deals": deals,
          States:
            states > 0 && (exact ? `${printCount(states)} alive at the widest point` : "More than the budget allows"),
          Groups: (
            <div className={styles.groups}>
              {[...members.entries()].map(([key, group]) => (
                <CardGroup key={key} {...group} />
              ))}
            </div>
          ),
        }}
      />
    </Disclosure>
  );
}

/** Several groups can share a label, so each also names its first cards. */
function CardGroup({ label, size, cards }: Group): ReactNode {
  const names = [...new Set(cards.map(({ name }) => name))];
  const sample = [...names.slice(0, NAMED), ...(names.length > NAMED ? ["…"] : [])].join(" · ");
  const title = (
    <>
      <ManaText text={label} /> {sample !== label && <span className={styles.sample}>{sample}</span>}
    </>
  );
  return (
    <Disclosure title={title} summary={printCount(size, "card")}>
      <Chips items={cards.map(({ name, qty }) => (qty > 1 ? `${qty}× ${name}` : name))} />
    </Disclosure>
  );
}
