import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import { printColours } from "../../core/limited/words.ts";
import type { Player } from "../../core/rules/state.ts";
import { api } from "../api/client.ts";
import { IconButton } from "../components/button.tsx";
import { Muted, Page, Panel } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Board } from "../explorer/board.tsx";
import { STEP_NAMES } from "../explorer/fate.ts";
import { useRun } from "../runs/run-queries.ts";
import { GameLog, printTurn } from "./game-log.tsx";
import { printSeat } from "./games-tab.tsx";
import { gamePath, setPath, TO_SETS, usePod } from "./limited-queries.ts";
import styles from "./replay.module.css";
import type { StoredLimited } from "./result-tabs.tsx";

export function ReplayScreen(): ReactNode {
  const { id, game: place } = useParams<{ id: string; game: string }>();
  const [pod, game] = /^([1-9]\d{0,5})-([1-9]\d{0,5})$/.exec(place)?.slice(1).map(Number) ?? [];
  if (pod) return <Replay key={`${id} ${place}`} id={id} pod={pod - 1} game={game - 1} />;
  return (
    <Page fill title="Game" back={TO_SETS}>
      <EmptyState icon={SearchX} title="This run has no such game" />
    </Page>
  );
}

interface ReplayProps {
  readonly id: string;
  readonly pod: number;
  readonly game: number;
}

function Replay({ id, pod, game }: ReplayProps): ReactNode {
  const [, navigate] = useLocation();
  const [viewer, setViewer] = useState<Player>(0);
  const [at, setAt] = useState(0);
  const report = useRun<StoredLimited>(id).data?.report;
  const { decks = [], games = [] } = usePod(id, pod).data ?? {};
  const { data: moments, error } = useQuery(
    api.limited.replay.queryOptions({ input: { id, pod, game, viewer }, staleTime: Number.POSITIVE_INFINITY }),
  );
  const seats = games.at(game)?.seats;
  const go = (other: number): { isDisabled: boolean; onPress(): void } => ({
    isDisabled: other < 0 || other >= games.length,
    onPress: () => navigate(gamePath(id, pod, other), { replace: true }),
  });
  const actions = seats && (
    <>
      <Muted>Watch as</Muted>
      <SegmentedControl<Player>
        label="Watch as"
        options={([0, 1] as const).map((player) => ({ id: player, label: printSeat(seats[player]) }))}
        value={viewer}
        onChange={setViewer}
      />
      <IconButton variant="secondary" icon={ChevronLeft} label="Previous game" {...go(game - 1)} />
      <IconButton variant="secondary" icon={ChevronRight} label="Next game" {...go(game + 1)} />
    </>
  );
  const view = moments?.[at].view;
  return (
    <Page
      fill
      title={`Pod ${pod + 1}, game ${game + 1}`}
      back={report ? { href: setPath(report.set, "games"), label: report.set_name } : TO_SETS}
      subtitle={seats?.map((seat) => `${printSeat(seat)} with ${printColours(decks[seat])}`).join(" against ")}
      actions={actions}
    >
      {error ? (
        <ErrorState title="This game cannot be replayed" error={error} />
      ) : moments && view ? (
        <div className={styles.replay}>
          <GameLog moments={moments} at={at} onMove={setAt} />
          <Panel
            flush
            title="Board"
            actions={<Muted>{`${printTurn(view)}, ${STEP_NAMES[view.step]}`}</Muted>}
            className={styles.pane}
          >
            <div className={styles.position}>
              <Board view={view} before={moments[at - 1]?.view} />
            </div>
          </Panel>
        </div>
      ) : (
        <LoadingState label="Replaying…" />
      )}
    </Page>
  );
}
