import type { ReactNode } from "react";
import type { KeptShare, Method, MulliganReport, OddsReport, OptimisedReport } from "../../../core/odds/report.ts";
import { printCount, printPercent, printScore } from "../../../core/runs/figures.ts";
import { wilson } from "../../../core/runs/wilson.ts";
import { Badge } from "../../components/badge.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Chips } from "../../components/note-list.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import { Probability } from "../../components/probability.tsx";
import { Facts, Table } from "../../components/table.tsx";
import styles from "./details.module.css";
import { KeepTable } from "./keep-table.tsx";
import { Priority } from "./line-of-play.tsx";

export function Mulligans({ report }: { readonly report: OddsReport }): ReactNode {
  const { mulligan, optimised, trials = 0 } = report;
  return (
    <>
      {mulligan && <KeepRule mulligan={mulligan} trials={trials} />}
      {optimised && <BestStrategy optimised={optimised} />}
      {optimised && <KeepTable report={report} optimised={optimised} />}
    </>
  );
}

function KeepRule({ mulligan, trials }: { readonly mulligan: MulliganReport; readonly trials: number }): ReactNode {
  const { keep, any_of, bottom, down_to, kept, method, then, tie_break } = mulligan;
  return (
    <Panel title="Keep rule">
      <Facts
        facts={{
          "Hands kept": <Kept kept={kept} method={method} trials={trials} />,
          "Keep with": keep.length > 0 && <Chips items={keep} />,
          [keep.length > 0 ? "And one of" : "Keep with one of"]: any_of && (
            <Chips items={any_of.map((all) => all.join(" and "))} />
          ),
          "Keep anything at": printCount(down_to, "card"),
          "Bottom first": bottom.length > 0 && <Priority queries={bottom} />,
          Then: then,
          Ties: tie_break,
        }}
      />
    </Panel>
  );
}

interface KeptProps {
  readonly kept: readonly KeptShare[];
  readonly method: Method;
  readonly trials?: number;
}

function Kept({ kept, method, trials = 0 }: KeptProps): ReactNode {
  return (
    <ul className={styles.kept}>
      {[...kept.entries()].map(([key, { cards, share }]) => (
        <li key={key}>
          <Muted>{printCount(cards, "card")}</Muted>
          <span className={styles.track}>
            <span style={{ width: `${share * 100}%` }} />
          </span>
          <Probability
            value={share}
            method={method}
            interval={method === "sampled" ? wilson(share, trials) : undefined}
          />
        </li>
      ))}
    </ul>
  );
}

function BestStrategy({ optimised }: { readonly optimised: OptimisedReport }): ReactNode {
  const { played, score, score_declared, objective, thresholds, kept, tie_break } = optimised;
  const declared = score_declared !== undefined;
  const status = (
    <Badge tone={played ? "accent" : "neutral"}>{played ? "The answers use it" : "The answers use your rule"}</Badge>
  );
  const lowest = thresholds.map(({ cards, keep_at_least }) => `${printScore(keep_at_least)} with ${cards} cards`);
  return (
    <Panel
      title="Best strategy"
      description="A hand's score is the weighted sum of these odds. All of it is exact."
      actions={status}
      flush
    >
      <Table label="Objective">
        <thead>
          <tr>
            <th>Criterion</th>
            <th data-number>Weight</th>
            {declared && <th data-number>Your rule</th>}
            <th data-number>Best strategy</th>
            <th data-number>If it were the only aim</th>
          </tr>
        </thead>
        <tbody>
          {objective.map((term) => (
            <tr key={term.criterion}>
              <th scope="row">
                <ManaText text={term.criterion} />
              </th>
              <td data-number>{term.weight}</td>
              {declared && <td data-number>{term.declared !== undefined && printPercent(term.declared)}</td>}
              <td data-number>
                <strong>{printPercent(term.probability)}</strong>
              </td>
              <td data-number>{printPercent(term.alone)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className={styles.underTable}>
        <Facts
          facts={{
            "Expected score": `${printScore(score)}${declared ? `, against ${printScore(score_declared)} for your rule` : ""}`,
            "Lowest score kept": lowest.length > 0 && <Chips items={lowest} />,
            "Hands kept": <Kept kept={kept} method="exact" />,
            Ties: tie_break,
          }}
        />
      </div>
    </Panel>
  );
}
