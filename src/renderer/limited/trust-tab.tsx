import { ChartScatter } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { layOutAgreement } from "../../core/charts/limited-charts.ts";
import { SAMPLING_NOTE, UNLIKE_DECKS_NOTE } from "../../core/limited/notes.ts";
import { FEWEST_GAMES, type LimitedReport } from "../../core/limited/report.ts";
import { type Trust, trustOf } from "../../core/limited/trust.ts";
import { trustLines } from "../../core/limited/words.ts";
import { ChartFigure, ChartGrid } from "../charts/chart-figure.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { EmptyState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { useReal } from "./limited-queries.ts";
import { RealSource } from "./real-source.tsx";

function Agreement({ trust }: { readonly trust: Trust }): ReactNode {
  const plots = [
    { title: "Cards: won when drawn", points: trust.cards },
    { title: "Colour pairs: games won", points: trust.pairs },
  ].filter(({ points }) => points.length > 0);
  const covered = `${trust.cards.length} of the ${trust.real_cards} cards with a real rate have ${FEWEST_GAMES} simulated games.`;
  return (
    <Panel title="Simulated against real" description={covered}>
      <ChartGrid>
        {plots.map(({ title, points }) => (
          <ChartFigure key={title} caption={title} layOut={(width) => layOutAgreement(title, points, width)} />
        ))}
      </ChartGrid>
      <Table label="Agreement with real games">
        <thead>
          <tr>
            <th>Measure</th>
            <th data-number>Figure and 95% interval</th>
            <th>Over</th>
          </tr>
        </thead>
        <tbody>
          {trustLines(trust).map(({ question, answer, basis }) => (
            <tr key={question}>
              <td>{question}</td>
              <td data-number>{answer}</td>
              <td>
                <Muted>{basis}</Muted>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Muted>
        An order is Spearman's correlation: +1 is the same order, and 0 is no better than chance. A card is overrated by
        as much as it lies above the dashed line. The last two rows are 0 when the bots have no bias for tough creatures
        or against blue.
      </Muted>
    </Panel>
  );
}

export function TrustTab({ report }: { readonly report: LimitedReport }): ReactNode {
  const real = useReal(report.set).data?.ratings;
  const trust = useMemo(() => (real ? trustOf(report, real) : report.trust), [report, real]);
  return (
    <>
      <RealSource code={report.set} />
      {trust ? (
        <Agreement trust={trust} />
      ) : (
        <EmptyState icon={ChartScatter} title="Nothing to compare with yet">
          Until there are real games, take these rates as a first guess for your first drafts.
        </EmptyState>
      )}
      <NoteList notes={[SAMPLING_NOTE, UNLIKE_DECKS_NOTE]} />
    </>
  );
}
