import type { ReactNode } from "react";
import type { Interval } from "../../core/odds/report.ts";
import { printCount, printMean, printRange } from "../../core/runs/figures.ts";
import { layOutLengths } from "../../core/workshop/playtest/length-chart.ts";
import { drawsAre, type PlaytestReport } from "../../core/workshop/playtest/report.ts";
import { ChartFigure } from "../charts/chart-figure.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Panel } from "../components/page.tsx";
import { Figure, Probability } from "../components/probability.tsx";
import { Table } from "../components/table.tsx";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { DeadCardsPanel, DemandPanel } from "./demand-panel.tsx";
import { GamesPanel } from "./games-panel.tsx";
import styles from "./playtest.module.css";
import type { StoredPlaytest } from "./stored-playtest.ts";

interface Share {
  readonly name: string;
  readonly games: number;
  readonly rate: number;
  readonly interval: Interval;
}

function Shares({ label, rows }: { readonly label: string; readonly rows: readonly Share[] }): ReactNode {
  const across = (share: number): string => `${share * 100}%`;
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th colSpan={2}>{label}</th>
          <th data-number>Games</th>
          <th data-number>Share</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, games, rate, interval }, at) => (
          <tr key={at}>
            <td>{name}</td>
            <td width="22%">
              <svg className={styles.bar} aria-hidden="true">
                <rect y={2} width="100%" height={8} rx={2} fill="var(--chart-track)" />
                <rect y={2} width={across(rate)} height={8} rx={2} fill="var(--chart-fill)" />
                <line x1={across(interval[0])} x2={across(interval[1])} y1={6} y2={6} stroke="var(--text)" />
              </svg>
            </td>
            <td data-number>{printCount(games)}</td>
            <td data-number>
              <Probability value={rate} method="sampled" interval={interval} stacked />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Length({ report }: { readonly report: PlaytestReport }): ReactNode {
  const { mean_turns: mean, mean_turns_interval: interval, lengths } = report;
  const span = `from ${lengths[0].turns} to ${lengths[lengths.length - 1].turns}`;
  return (
    <Panel
      title="Length"
      description={`Every seat's turns together, ${span}.`}
      actions={
        <span>
          {report.unfinished > 0 ? "Mean at least" : "Mean"}{" "}
          <Figure digits={printMean(mean)} method="sampled" range={interval ? printRange(interval, 2) : undefined} />
        </span>
      }
    >
      <ChartFigure layOut={(width) => layOutLengths(report, width)} />
    </Panel>
  );
}

export function PlaytestResults({ stored: { run, report } }: { readonly stored: StoredPlaytest }): ReactNode {
  if (!report) return <UnfinishedRun run={run} />;
  const { games, seats, draws, draw_rate, draw_interval, notes, choice_cap: cap } = report;
  const results = [
    ...seats.map(({ seat, bot, wins, win_rate, interval }) => ({
      name: `Seat ${seat} (${bot})`,
      games: wins,
      rate: win_rate,
      interval,
    })),
    { name: drawsAre(report), games: draws, rate: draw_rate, interval: draw_interval },
  ];
  const capped = cap.hits > 0 ? `was hit in ${printCount(cap.games, "game")}` : "was never hit";
  return (
    <>
      <NoteList notes={notes.filter(({ level }) => level === "warning")} />
      <div className={styles.columns}>
        <Panel
          title="Balance by seat"
          description={`${printCount(games, "game")}, with 95% intervals. Seat 1 starts.`}
          flush
        >
          <Shares label="Winner" rows={results} />
        </Panel>
        <Panel title="How games end" description={`The cap of ${cap.limit} choices ${capped}.`} flush>
          <Shares label="Ending" rows={report.endings} />
        </Panel>
        <Length report={report} />
        <DeadCardsPanel report={report} />
      </div>
      <DemandPanel report={report} />
      <GamesPanel run={run.id} report={report} />
      <NoteList notes={notes.filter(({ level }) => level === "assumption")} />
    </>
  );
}
