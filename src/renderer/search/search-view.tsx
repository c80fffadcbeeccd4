import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import { comparedRows, compareSearches, printPairing } from "../../core/search/compare.ts";
import { ORDER_NAMES, searchFacts } from "../../core/search/print-report.ts";
import type { Rate } from "../../core/search/report.ts";
import type { StoredSearch } from "../../service/search/stored-run.ts";
import { Muted, Panel } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { Changes } from "../runs/changes.tsx";
import styles from "../runs/compare.module.css";
import { Change, ComparedHead, ComparedName } from "../runs/compared-answers.tsx";
import { Snapshot } from "../runs/details/inputs.tsx";
import type { KindView } from "../runs/kind-views.ts";
import { Sides } from "../runs/sides.tsx";
import { Caveats } from "./answers/headline.tsx";
import { RateFigure } from "./answers/rate-bar.tsx";
import { SearchAnswers } from "./answers/search-answers.tsx";
import { GamesTable } from "./games-table.tsx";
import { useGames } from "./search-queries.ts";

export const searchView: KindView<StoredSearch> = {
  tabs(stored) {
    const { run, spec, report } = stored;
    const { games, seed, maxStates, timeout, order } = spec.settings;
    const settings = {
      Games: `${printCount(games)}, seed ${seed}`,
      "Each game's budget": `${printCount(maxStates, "state")}, or ${timeout} s`,
      Order: ORDER_NAMES[order],
    };
    return [
      { id: "answers", label: "Answers", content: <SearchAnswers stored={stored} /> },
      ...(report
        ? [{ id: "games", label: "Games", count: report.games, content: <GamesTable runId={run.id} report={report} /> }]
        : []),
      {
        id: "provenance",
        label: "Provenance",
        content: (
          <Snapshot
            {...spec}
            digests={{ Run: run.id, ...searchFacts(spec.provenance) }}
            facts={settings}
            title="Question file"
          />
        ),
      },
    ];
  },
  exports: { html: "One file to share, with charts and notes", csv: "A row for each rate, for a spreadsheet" },
  compare: (before, after) => <ComparedSearches before={before} after={after} />,
};

function ComparedSearches({
  before,
  after,
}: {
  readonly before: StoredSearch;
  readonly after: StoredSearch;
}): ReactNode {
  const [first, second] = [useGames(before.run.id), useGames(after.run.id)];
  const error = first.error ?? second.error;
  if (error) return <ErrorState title="These runs' games cannot be paired" error={error} />;
  if (!first.data || !second.data || !before.report || !after.report) return <LoadingState />;
  const comparison = compareSearches(
    { ...before, report: before.report, games: first.data },
    { ...after, report: after.report, games: second.data },
  );
  const cell = (rate?: Rate): ReactNode => (
    <td data-number className={styles.cell}>
      {rate ? <RateFigure rate={rate} /> : <Muted>Not asked</Muted>}
    </td>
  );
  return (
    <>
      <Sides
        runs={[before.run, after.run]}
        notes={[<Caveats key="before" report={before.report} />, <Caveats key="after" report={after.report} />]}
      />
      <Changes {...comparison} />
      <Panel flush title="Rates" description={printPairing(comparison)}>
        <Table label="Rates">
          <ComparedHead title="With hindsight, unless it says fairly" />
          <tbody className={styles.rows}>
            {[...comparedRows(comparison).entries()].map(([key, { name, difference, redefined, ...row }]) => (
              <tr key={key}>
                <ComparedName name={name} redefined={redefined} />
                {cell(row.before)}
                {cell(row.after)}
                <td data-number className={styles.cell}>
                  {difference && <Change difference={{ ...difference, method: "sampled" }} unit="points" />}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Panel>
    </>
  );
}
