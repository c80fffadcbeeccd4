import { skipToken, useQuery } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { printProblem } from "../../../core/refusal.ts";
import { outcomeOf, printBounds } from "../../../core/search/print-report.ts";
import type { PropertyAnswer, SearchReport } from "../../../core/search/report.ts";
import type { StoredOddsRun } from "../../../service/odds/stored-run.ts";
import { api } from "../../api/client.ts";
import { problemsOf } from "../../api/problems.ts";
import { Badge } from "../../components/badge.tsx";
import { Spinner } from "../../components/button.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import { Probability } from "../../components/probability.tsx";
import { Table } from "../../components/table.tsx";
import styles from "./answers.module.css";
import { RateBar, RateFigure } from "./rate-bar.tsx";

function OutcomeBadge({ answer }: { readonly answer: PropertyAnswer }): ReactNode {
  const outcome = outcomeOf(answer);
  if (outcome === "measured") return null;
  return outcome === "pass" ? (
    <Badge tone="good" icon={Check}>
      Pass
    </Badge>
  ) : (
    <Badge tone="bad" icon={X}>
      Fail
    </Badge>
  );
}

/** The Odds run for the same deck and criteria, or why there is none. */
function useDeclared(runId: string, wanted: boolean): { readonly odds?: StoredOddsRun; readonly fault?: string } {
  const found = useQuery(api.search.declared.queryOptions({ input: wanted ? { id: runId } : skipToken, gcTime: 0 }));
  const read = useQuery(api.runs.get.queryOptions({ input: found.data ?? skipToken }));
  const odds = read.data as StoredOddsRun | undefined;
  const error = found.error ?? read.error;
  const [problem] = error ? problemsOf(error) : (odds?.run.problems ?? []);
  return { odds, fault: problem && printProblem(problem) };
}

interface PropertiesProps {
  readonly runId: string;
  readonly report: SearchReport;
  /** The run searched a criteria file, which Odds can answer too. */
  readonly ofCriteria: boolean;
}

export function Properties({ runId, report, ofCriteria }: PropertiesProps): ReactNode {
  const { odds, fault } = useDeclared(runId, ofCriteria);
  const declared = (name: string): ReactNode => {
    const answer = odds?.report?.criteria.find((criterion) => criterion.name === name);
    if (answer)
      return <Probability stacked value={answer.probability} method={answer.method} interval={answer.interval} />;
    return fault || (odds && odds.run.status !== "running") ? <Muted>–</Muted> : <Spinner />;
  };
  return (
    <Panel flush>
      <Table label="Properties">
        <thead>
          <tr>
            <th colSpan={2}>Each on its own</th>
            <th data-number>{ofCriteria ? "Best line, with hindsight" : "With hindsight"}</th>
            {ofCriteria && (
              <th data-number>{odds ? <Link href={`/runs/${odds.run.id}`}>Declared line</Link> : "Declared line"}</th>
            )}
            {report.asserted > 0 && <th aria-label="Target" />}
          </tr>
        </thead>
        <tbody className={styles.rows}>
          {report.properties.map((answer) => (
            <tr key={answer.name}>
              <th scope="row">
                <strong>
                  <ManaText text={answer.name} />
                </strong>{" "}
                {answer.inconclusive && <Badge tone="warn">Inconclusive</Badge>}
                <p>{[answer.when, printBounds(answer)?.replace(/^/, "target ")].filter(Boolean).join(" · ")}</p>
              </th>
              <td className={styles.barCell}>
                <RateBar rate={answer} targets={[answer.at_least, answer.at_most]} />
              </td>
              <td data-number className={styles.narrow}>
                <RateFigure rate={answer} />
              </td>
              {ofCriteria && (
                <td data-number className={styles.narrow}>
                  {declared(answer.name)}
                </td>
              )}
              {report.asserted > 0 && (
                <td className={styles.narrow}>
                  <OutcomeBadge answer={answer} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {fault && <p className={styles.footnote}>Odds has no answer for the declared line. {fault}</p>}
    </Panel>
  );
}
