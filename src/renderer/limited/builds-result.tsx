import type { ReactNode } from "react";
import type { BuildsReport } from "../../core/limited/builds-run.ts";
import type { BuildsSpec } from "../../core/limited/spec.ts";
import { printCopies, printFinding, printRate } from "../../core/limited/words.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { Chips, NoteList } from "../components/note-list.tsx";
import { Panel } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { printStart } from "../runs/run-words.ts";

export type StoredBuilds = StoredRun<BuildsSpec, BuildsReport>;

export function BuildsResult({ stored: { run, report } }: { readonly stored: StoredBuilds }): ReactNode {
  if (!report) return <UnfinishedRun run={run} />;
  const description = `Each played the same ${printCount(report.scored, "game")}, with the lists as they were on ${printStart(run)}. Brackets hold 95% intervals.`;
  return (
    <>
      <Panel flush title={printFinding(report)} description={description}>
        <Table label="The two builds">
          <thead>
            <tr>
              <th>Build</th>
              <th data-number>Won</th>
              <th>Only in this one</th>
            </tr>
          </thead>
          <tbody>
            {report.builds.map(({ name, win_rate, interval, only }) => (
              <tr key={name}>
                <td>{name}</td>
                <td data-number>{printRate(win_rate, interval)}</td>
                <td>
                  <Chips items={only.map(printCopies)} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Panel>
      <NoteList notes={report.notes} />
    </>
  );
}
