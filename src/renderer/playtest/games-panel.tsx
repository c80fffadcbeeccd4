import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { PlaytestReport } from "../../core/workshop/playtest/report.ts";
import { Button } from "../components/button.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Panel } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import styles from "./playtest.module.css";
import { replayPath } from "./stored-playtest.ts";

export function GamesPanel({ run, report }: { readonly run: string; readonly report: PlaytestReport }): ReactNode {
  const [, navigate] = useLocation();
  const [wanted, setWanted] = useState(1);
  const endings = new Map(report.endings.map(({ id, name }) => [id, name]));
  const actions = (
    <>
      <NumberField
        label="Number of a game"
        hideLabel
        className={styles.field}
        minValue={1}
        maxValue={report.games}
        step={1}
        value={wanted}
        onChange={(game) => setWanted(game || 1)}
      />
      <Button icon={Play} onPress={() => navigate(replayPath(run, wanted))}>
        Open
      </Button>
    </>
  );
  return (
    <Panel
      title="Replays"
      description="The first games, the first to end in each way, the shortest and the longest. Any other opens by its number."
      actions={actions}
      flush
    >
      <Table label="Replays">
        <thead>
          <tr>
            <th>Game</th>
            <th>Winner</th>
            <th>Ending</th>
            <th data-number>Turns</th>
          </tr>
        </thead>
        <tbody>
          {report.examples.map(({ game, winner, end_reason, turns }) => (
            <tr key={game}>
              <td>
                <Link href={replayPath(run, game)}>Replay game {game}</Link>
              </td>
              <td>{winner === null ? "Nobody" : `Seat ${winner}`}</td>
              <td>{endings.get(end_reason)}</td>
              <td data-number>{turns}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
