import { type ReactNode, useState } from "react";
import { curveCharts } from "../../core/charts/curve-charts.ts";
import { layOutLinesByTurn, strokeOf } from "../../core/charts/lines-by-turn.ts";
import type { CurveReport, DeckCurve } from "../../core/curve/report.ts";
import type { CurveSpec } from "../../core/curve/spec.ts";
import { printEstimate, printMedian, printMode } from "../../core/curve/words.ts";
import { printCount, printShare } from "../../core/runs/figures.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { ChartFigure, ChartGrid } from "../charts/chart-figure.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Panel } from "../components/page.tsx";
import { Probability } from "../components/probability.tsx";
import { Select } from "../components/select.tsx";
import { Table } from "../components/table.tsx";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { CardTable } from "./card-table.tsx";
import styles from "./curve.module.css";

export type StoredCurve = StoredRun<CurveSpec, CurveReport>;

export function CurveResults({ stored: { run, report } }: { readonly stored: StoredCurve }): ReactNode {
  const [chosen, setChosen] = useState(0);
  if (!report) return <UnfinishedRun run={run} />;
  const decks = [report, ...report.variants];
  const deck = decks[chosen];
  const warnings = decks.flatMap((one) =>
    one.notes
      .filter(({ level }) => level === "warning")
      .map((note) => (decks.length > 1 ? { ...note, text: `${one.deck}: ${note.text}` } : note)),
  );
  const assumptions = deck.notes.filter(({ level }) => level === "assumption");
  const options = decks.map((one, id) => ({ id, label: one.deck }));
  return (
    <>
      <CurveCharts decks={decks} description={`${printCount(report.games, "game")} by the ${report.agent} agent.`} />
      <NoteList notes={warnings} />
      <Panel
        title="Cards"
        description="How often each could be paid for by the turn of its mana value, when it was in hand by then. Otherwise it was held back by amount or by colour."
        actions={
          decks.length > 1 && (
            <Select
              label="List"
              hideLabel
              className={styles.select}
              options={options}
              value={chosen}
              onChange={setChosen}
            />
          )
        }
        flush
      >
        <CardTable deck={deck} />
      </Panel>
      <Disclosure title="Figures by turn" summary={`Mulligans: ${printShare(deck.mulligans, deck.mulligans_interval)}`}>
        <div className={styles.wide}>
          <TurnTable deck={deck} />
        </div>
      </Disclosure>
      <Disclosure title="What the games assume" summary={printCount(assumptions.length, "assumption")}>
        <NoteList notes={assumptions} />
      </Disclosure>
    </>
  );
}

interface CurveChartsProps {
  readonly decks: readonly DeckCurve[];
  readonly description: string;
}

function CurveCharts({ decks, description }: CurveChartsProps): ReactNode {
  return (
    <Panel
      title="Mana by turn"
      description={`${description} On curve is N mana on turn N. Other spells neither ramp nor draw. Bands are 95% intervals.`}
    >
      {decks.length > 1 && (
        <ul aria-label="Lines" className={styles.legend}>
          {decks.map(({ deck }, at) => (
            <li key={at}>
              <svg width={28} height={8} aria-hidden="true">
                <line x1={0} y1={4} x2={28} y2={4} {...strokeOf(at)} />
              </svg>
              {deck}
            </li>
          ))}
        </ul>
      )}
      <ChartGrid>
        {curveCharts(decks).map((chart) => (
          <ChartFigure key={chart.title} caption={chart.title} layOut={(width) => layOutLinesByTurn(chart, width)} />
        ))}
      </ChartGrid>
    </Panel>
  );
}

const HEADERS = ["Turn", "On curve", "Ahead", "Mean mana", "Median", "Mode", "Spent", "Spent so far"];

function TurnTable({ deck }: { readonly deck: DeckCurve }): ReactNode {
  return (
    <Table label={`${deck.deck} by turn`}>
      <thead>
        <tr>
          {HEADERS.map((header) => (
            <th key={header} data-number>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {deck.turns.map((row) => (
          <tr key={row.turn}>
            <td data-number>{row.turn}</td>
            <td data-number>
              <Probability value={row.on_curve} method="sampled" interval={row.on_curve_interval} />
            </td>
            <td data-number>
              <Probability value={row.ahead} method="sampled" interval={row.ahead_interval} />
            </td>
            <td data-number>{printEstimate(row.mana)}</td>
            <td data-number>{printMedian(row.mana)}</td>
            <td data-number>{printMode(row.mana)}</td>
            <td data-number>{printEstimate(row.spent)}</td>
            <td data-number>{printEstimate(row.spent_so_far)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
