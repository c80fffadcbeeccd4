import { CircleStop } from "lucide-react";
import type { ReactNode } from "react";
import type { Note } from "../../core/note.ts";
import { printProblem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { layOutSeries, type SeriesPoint } from "../../core/what-if/series-chart.ts";
import { newNotes } from "../../core/what-if/trial.ts";
import { ChartFigure, ChartGrid } from "../charts/chart-figure.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { TrialNotes } from "./answer-table.tsx";
import type { Series } from "./series.ts";
import styles from "./what-if.module.css";

/** Shown until every list has been tried. */
export function SeriesProgress({ series, noun }: { series: Series<unknown>; noun: string }): ReactNode {
  const { begun, trials, stop } = series;
  const total = begun?.items.length;
  if (!stop && (total === undefined || trials.length === total)) return null;
  return (
    <div className={styles.progress}>
      <ProgressBar
        label={stop ? "Working out the odds" : "Stopped"}
        value={total ? trials.length / total : undefined}
        detail={total ? `${printCount(trials.length)} of ${printCount(total, noun)}` : undefined}
      />
      {stop && (
        <Button size="sm" icon={CircleStop} onPress={stop}>
          Stop
        </Button>
      )}
    </div>
  );
}

interface SeriesChartsProps<Item> {
  readonly series: Series<Item>;
  readonly axis: string;
  readonly words: (item: Item, at: number) => Omit<SeriesPoint, "answer">;
  /** Which item is the deck as it stands. */
  readonly nowAt: (items: readonly Item[]) => number;
}

/** A chart for each question, which fills as the lists are tried. */
export function SeriesCharts<Item>({ series, axis, words, nowAt }: SeriesChartsProps<Item>): ReactNode {
  const { begun, trials, error } = series;
  if (error) return <ErrorState title="There are no odds to plot" error={error} />;
  if (!begun) return <LoadingState label="Working out the odds…" />;
  const { base, items } = begun;
  const labels = items.map(words);
  const refused = trials.flatMap(({ problems: [first] }, at) =>
    first ? `${labels[at].about}: ${printProblem(first)}` : [],
  );
  const ofSome = trials
    .flatMap(({ notes }) => notes)
    .reduce<Note[]>((all, note) => all.concat(newNotes(all, [note])), []);
  return (
    <>
      <SeriesProgress series={series} noun="list" />
      {refused.length > 0 && (
        <Callout tone="warn" title={`No figures for ${printCount(refused.length, "list")}`}>
          {[...new Set(refused)].map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Callout>
      )}
      <ChartGrid>
        {base.answers.map((now, question) => {
          const points = labels.map((label, at) => ({ ...label, answer: trials.at(at)?.answers.at(question) }));
          const plotted = { now, nowAt: nowAt(items), points, axis };
          return <ChartFigure key={`${now.unit} ${now.name}`} layOut={(width) => layOutSeries(plotted, width)} />;
        })}
      </ChartGrid>
      <TrialNotes
        notes={[...base.notes, ...ofSome.map((note) => ({ ...note, text: `In some of these lists: ${note.text}` }))]}
      />
    </>
  );
}
