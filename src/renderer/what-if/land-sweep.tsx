import { type ReactNode, useCallback, useState } from "react";
import { type Change, printChanges } from "../../core/what-if/changes.ts";
import type { LandCount } from "../../core/what-if/land-sweep.ts";
import { client } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { Table } from "../components/table.tsx";
import type { Asking } from "./asking.tsx";
import { type Opener, useSeries } from "./series.ts";
import { SeriesCharts } from "./series-charts.tsx";

const REACHES = [3, 6, 12].map((id) => ({ id, label: `±${id}` }));

interface LandSweepProps {
  readonly asking: Asking;
  readonly changes: readonly Change[];
  readonly onTry: (changes: readonly Change[]) => void;
}

export function LandSweep({ asking, changes, onTry }: LandSweepProps): ReactNode {
  const [reach, setReach] = useState(REACHES[0].id);
  const open: Opener<LandCount> = useCallback(
    (signal) => client.whatIf.sweep({ ...asking, changes, reach }, { signal }),
    [asking, changes, reach],
  );
  const series = useSeries(open);
  return (
    <Panel
      title="Odds by land count"
      description="Basics come and go in proportion, in trade for the spells that these questions count least."
      actions={<SegmentedControl label="Lands either way" options={REACHES} value={reach} onChange={setReach} />}
    >
      <SeriesCharts
        series={series}
        axis="Lands"
        words={({ lands }) => ({ tick: `${lands}`, about: `${lands} lands` })}
        nowAt={(counts) => counts.findIndex((count) => count.changes.length === 0)}
      />
      {series.begun && (
        <Disclosure title="The cards traded for each count">
          <Muted>
            A land that is cut becomes one more copy of a spell, as a stand-in, even past the format's limit.
          </Muted>
          <Table label="Trades">
            <tbody>
              {series.begun.items.map(({ lands, changes }) => (
                <tr key={lands}>
                  <th scope="row" data-number>
                    {lands} lands
                  </th>
                  <td>{printChanges(changes) || <Muted>As it is</Muted>}</td>
                  <td data-number>
                    {changes.length > 0 && (
                      <Button size="sm" aria-label={`Try ${lands} lands`} onPress={() => onTry(changes)}>
                        Try
                      </Button>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Disclosure>
      )}
    </Panel>
  );
}
