import { Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Action, ExampleGame, ExampleTurn, GameEvent } from "../../../core/odds/detail.ts";
import type { OddsReport } from "../../../core/odds/report.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { inWords } from "../../../core/runs/query-words.ts";
import { Badge } from "../../components/badge.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Muted } from "../../components/page.tsx";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import { ErrorState, LoadingState } from "../../components/states.tsx";
import { useInspection } from "../run-queries.ts";
import styles from "./example-games.module.css";

const ACTIONS: Record<Action, string> = {
  mulligan: "Mulligan",
  open: "Keep",
  bottom: "Bottom",
  draw: "Draw",
  play: "Play",
  cast: "Cast",
  activate: "Activate",
  cycle: "Cycle",
  fetch: "Fetch",
  look: "Look at",
  mill: "Mill",
  keep: "Take",
  discard: "Discard",
  dredge: "Dredge",
  reanimate: "Return",
  sacrifice: "Sacrifice",
};

interface ExampleGamesProps {
  readonly runId: string;
  readonly report: OddsReport;
  readonly criterion: number;
}

export function ExampleGames({ runId, report, criterion }: ExampleGamesProps): ReactNode {
  const { data, error, refetch } = useInspection(runId, { what: "examples", criterion });
  if (error) return <ErrorState title="No games could be dealt" error={error} onRetry={refetch} />;
  if (!data) return <LoadingState label="Dealing games…" />;
  return (
    <div className={styles.sides}>
      <Side passes games={data.passing} dealt={data.dealt} report={report} />
      <Side passes={false} games={data.failing} dealt={data.dealt} report={report} />
    </div>
  );
}

interface SideProps {
  readonly passes: boolean;
  readonly games: readonly ExampleGame[];
  readonly dealt: number;
  readonly report: OddsReport;
}

function Side({ passes, games, dealt, report }: SideProps): ReactNode {
  const [shown, setShown] = useState(0);
  const title = passes ? "Games that pass" : "Games that fail";
  const options = games.map((_, id) => ({ id, label: `${id + 1}` }));
  return (
    <section aria-label={title} className={styles.side}>
      <header className={styles.header}>
        <Badge tone={passes ? "good" : "bad"} icon={passes ? Check : X}>
          {title}
        </Badge>
        {games.length > 1 && <SegmentedControl label="Game" options={options} value={shown} onChange={setShown} />}
      </header>
      {games.length === 0 ? (
        <p className={styles.none}>
          <Muted>None among the {printCount(dealt, "game")} dealt.</Muted>
        </p>
      ) : (
        <ol className={styles.turns}>
          {games[shown].turns.map((turn) => (
            <Turn key={turn.turn} {...turn} report={report} />
          ))}
        </ol>
      )}
    </section>
  );
}

function printCards({ cards }: GameEvent): string {
  const copies = new Map<string, number>();
  for (const name of cards) copies.set(name, (copies.get(name) ?? 0) + 1);
  // Not commas, which card names have.
  return [...copies].map(([name, count]) => (count > 1 ? `${count}× ${name}` : name)).join(" · ");
}

function Turn({ turn, events, clauses, report }: ExampleTurn & { readonly report: OddsReport }): ReactNode {
  return (
    <li className={styles.turn}>
      <span className={styles.when}>{turn === 0 ? "Opener" : `Turn ${turn}`}</span>
      <div>
        {events.length === 0 && <Muted>Nothing happens</Muted>}
        {[...events.entries()].map(([key, event]) => (
          <p key={key} className={styles.event}>
            <Muted>{ACTIONS[event.action]}</Muted> <span>{printCards(event)}</span>
          </p>
        ))}
        {[...clauses.entries()].map(([key, { label, value, holds }]) => (
          <p key={key} className={styles.clause} data-holds={holds}>
            {holds ? <Check size={13} role="img" aria-label="Holds" /> : <X size={13} role="img" aria-label="Fails" />}
            <span>
              <ManaText text={inWords(label, report)} />: {value}
            </span>
          </p>
        ))}
      </div>
    </li>
  );
}
