import type { ReactNode } from "react";
import { layOutLengths, layOutPairs } from "../../core/charts/limited-charts.ts";
import { SAMPLING_NOTE, UNLIKE_DECKS_NOTE } from "../../core/limited/notes.ts";
import { CREDIT } from "../../core/limited/real-ratings.ts";
import type { LimitedReport } from "../../core/limited/report.ts";
import { printLength, printRate } from "../../core/limited/words.ts";
import { printCount, printPercent } from "../../core/runs/figures.ts";
import { ChartFigure } from "../charts/chart-figure.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Facts, Table } from "../components/table.tsx";
import { Colours } from "./figure-parts.tsx";
import styles from "./limited.module.css";
import { useReal } from "./limited-queries.ts";

export function ColoursTab({ report }: { readonly report: LimitedReport }): ReactNode {
  const real = useReal(report.set).data?.ratings?.pairs ?? [];
  const realRate = (pair: string): ReactNode => {
    const known = real.find((one) => one.pair === pair);
    return known && printPercent(known.win_rate);
  };
  const facts = {
    "Won on the play": printRate(report.on_play, report.on_play_interval),
    "Mean length": printLength(report),
    Games: `${printCount(report.games)} in ${printCount(report.pods, "pod")}`,
    Rounds: report.rounds,
    "With no winner": `${printCount(report.draws, "draw")}, ${printCount(report.cut_short)} cut short, ${printCount(report.bugs, "bug")}`,
    Seed: report.seed,
  };
  return (
    <>
      <div className={styles.wide}>
        <Panel title="Colour pairs">
          <ChartFigure layOut={(width) => layOutPairs(report, width)} />
          <Table label="Colour pairs">
            <thead>
              <tr>
                <th>Pair</th>
                <th data-number>Won</th>
                <th data-number>Decks</th>
                {real.length > 0 && <th data-number>17Lands</th>}
              </tr>
            </thead>
            <tbody>
              {report.pairs.map(({ pair, win_rate, interval, decks }) => (
                <tr key={pair}>
                  <td>
                    <Colours letters={pair} />
                  </td>
                  <td data-number>{printRate(win_rate, interval)}</td>
                  <td data-number>{printCount(decks)}</td>
                  {real.length > 0 && <td data-number>{realRate(pair)}</td>}
                </tr>
              ))}
            </tbody>
          </Table>
          {real.length > 0 && (
            <Muted>{CREDIT} Its users win more than half of their games, so compare the order.</Muted>
          )}
        </Panel>
        <Panel title="The pace of the format">
          <ChartFigure layOut={(width) => layOutLengths(report, width)} caption="Games by their last turn" />
          <Facts facts={facts} />
        </Panel>
      </div>
      <NoteList notes={[UNLIKE_DECKS_NOTE, SAMPLING_NOTE]} />
    </>
  );
}
