import { type ReactNode, useCallback } from "react";
import type { Version } from "../../service/history/versions.ts";
import { client } from "../api/client.ts";
import { Muted, Panel } from "../components/page.tsx";
import { type Asked, WithQuestions } from "./asking.tsx";
import { type Opener, useSeries } from "./series.ts";
import { SeriesCharts } from "./series-charts.tsx";

const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
/** A reading has to fit over its chart. */
const MESSAGE_SHOWN = 28;

/** Each question of one file, across the lists that the deck has been. */
export function VersionPlot({ deckId }: { readonly deckId: string }): ReactNode {
  return <WithQuestions deckId={deckId}>{(asked) => <Plots {...asked} />}</WithQuestions>;
}

function wordsFor({ at, message }: Version, index: number): { tick: string; about: string } {
  const short = message.length > MESSAGE_SHOWN ? `${message.slice(0, MESSAGE_SHOWN - 1)}…` : message;
  return { tick: `${index + 1}`, about: `${DAY.format(at)}, ${short}` };
}

function Plots({ asking, controls }: Asked): ReactNode {
  const open: Opener<Version> = useCallback((signal) => client.whatIf.versions(asking, { signal }), [asking]);
  const series = useSeries(open);
  return (
    <Panel title="Odds across versions" description="Today's questions, asked of each recent list." actions={controls}>
      {series.begun && series.begun.items.length < 2 ? (
        <Muted>The list has not changed yet. Once it has, each question is plotted here.</Muted>
      ) : (
        <SeriesCharts series={series} axis="Lists, oldest first" words={wordsFor} nowAt={(lists) => lists.length - 1} />
      )}
    </Panel>
  );
}
