import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Run } from "../../../service/runs/run.ts";
import { api } from "../../api/client.ts";
import { LinkButton } from "../../components/button.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import { Table } from "../../components/table.tsx";
import { RunBadge } from "../../runs/run-status.tsx";
import { printFile, printStart } from "../../runs/run-words.ts";
import { deckPath } from "../deck-actions.ts";

/** The newest Odds run of each question file, in each seat and with each plan. */
export function LatestVerdicts({ deckId }: { readonly deckId: string }): ReactNode {
  const { data: runs } = useQuery(api.runs.list.queryOptions({ input: { deckId, kind: "odds" } }));
  const { data: deck } = useQuery(api.decks.get.queryOptions({ input: { id: deckId } }));
  if (!runs) return null;
  const planOf = ({ deckName }: Run): string | undefined => deck?.plans.find((plan) => deckName.endsWith(` (${plan})`));
  const keyOf = (run: Run): string => JSON.stringify([run.file, run.seat, planOf(run)]);
  const newest = new Set(new Map(runs.toReversed().map((run) => [keyOf(run), run])).values());
  const latest = runs.filter((run) => newest.has(run));
  const open = (
    <LinkButton size="sm" href={deckPath(deckId, "odds")}>
      See the odds
    </LinkButton>
  );
  return (
    <Panel title="Latest verdicts" actions={open} flush={latest.length > 0}>
      {latest.length === 0 ? (
        <Muted>This deck's questions have not been run yet.</Muted>
      ) : (
        <Table label="Latest verdicts">
          <thead>
            <tr>
              <th>Questions</th>
              <th>Seat</th>
              <th>Verdict</th>
              <th>Run</th>
            </tr>
          </thead>
          <tbody>
            {latest.map((run) => (
              <tr key={run.id}>
                <td>
                  <Link href={`/runs/${run.id}`}>{printFile(run)}</Link> <Muted>{planOf(run)}</Muted>
                </td>
                <td>On the {run.seat}</td>
                <td>
                  <RunBadge run={run} />
                </td>
                <td>{printStart(run)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Panel>
  );
}
