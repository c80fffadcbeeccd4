import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { PodDeck, PodDetail, PodGame } from "../../core/limited/inspect.ts";
import type { LimitedReport } from "../../core/limited/report.ts";
import { printColours } from "../../core/limited/words.ts";
import { CardName } from "../cards/card-preview.tsx";
import { LinkButton } from "../components/button.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Muted, Panel, Row } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { choose, useChoices } from "./choices.ts";
import { Colours } from "./figure-parts.tsx";
import styles from "./limited.module.css";
import { gamePath, usePod } from "./limited-queries.ts";

type GameRow = PodGame & { readonly game: number };

const UNWON = { draw: "Draw", "cut-short": "Cut short", bug: "Met a bug" };

export const printSeat = (seat: number): string => `Seat ${seat + 1}`;

const printEnding = ({ ending, seats }: PodGame): string =>
  typeof ending === "number" ? `${printSeat(seats[ending])} won` : UNWON[ending];

function columnsOf({ decks }: PodDetail): Column<GameRow>[] {
  const side = (id: string, header: string, seatOf: (row: GameRow) => number): Column<GameRow> => ({
    id,
    header,
    width: "minmax(104px, 1fr)",
    cell: (row) => (
      <span className={styles.name}>
        {printSeat(seatOf(row))} <Colours letters={decks[seatOf(row)].pair} />
      </span>
    ),
    sortBy: seatOf,
  });
  return [
    {
      id: "game",
      header: "Game",
      width: "64px",
      align: "end",
      cell: ({ game }) => game + 1,
      sortBy: ({ game }) => game,
    },
    side("play", "On the play", ({ seats, first }) => seats[first]),
    side("draw", "On the draw", ({ seats, first }) => seats[1 - first]),
    { id: "ending", header: "Result", width: "minmax(92px, 1fr)", cell: printEnding, sortBy: printEnding },
    {
      id: "turns",
      header: "Turns",
      width: "68px",
      align: "end",
      cell: ({ turns }) => turns || "",
      sortBy: ({ turns }) => turns,
    },
  ];
}

function DeckList({
  deck: { cards, pool },
  isDraft,
}: {
  readonly deck: PodDeck;
  readonly isDraft: boolean;
}): ReactNode {
  return (
    <>
      <ul className={styles.deck}>
        {[...new Set(cards)].map((name) => (
          <li key={name}>
            <small>{cards.filter((one) => one === name).length}</small> <CardName name={name} />
          </li>
        ))}
      </ul>
      {isDraft && <Muted>First picks: {[0, 1, 2].map((pack) => pool[(pack * pool.length) / 3]).join("; ")}</Muted>}
    </>
  );
}

function printRecord({ games }: PodDetail, seat: number): string {
  const won = games.flatMap(({ seats, ending }) =>
    typeof ending === "number" && seats.includes(seat) ? seats[ending] === seat : [],
  );
  return `${won.filter(Boolean).length}–${won.filter((one) => !one).length}`;
}

export function GamesTab({ id, report }: { readonly id: string; readonly report: LimitedReport }): ReactNode {
  const [, navigate] = useLocation();
  const pod = Math.min(useChoices(report.set).pod, report.pods - 1);
  const { data, error, refetch } = usePod(id, pod);
  return (
    <>
      <Row>
        <NumberField
          label="Pod"
          hideLabel
          className={styles.number}
          minValue={1}
          maxValue={report.pods}
          step={1}
          value={pod + 1}
          onChange={(value) => Number.isNaN(value) || choose(report.set, { pod: value - 1 })}
        />
        <Muted>
          Pod {pod + 1} of {report.pods}. Open a game to replay it.
        </Muted>
        {report.bug_examples.map((bug, at) => (
          <LinkButton key={bug.pod} size="sm" href={gamePath(id, bug.pod, bug.game)}>
            Bug {at + 1}
          </LinkButton>
        ))}
      </Row>
      {error ? (
        <ErrorState title="This pod cannot be drafted again" error={error} onRetry={refetch} />
      ) : !data ? (
        <LoadingState />
      ) : (
        <div className={styles.pod}>
          <DataTable
            key={pod}
            label="Games"
            rows={data.games.map((one, game) => ({ ...one, game }))}
            columns={columnsOf(data)}
            rowKey={({ game }) => `${game}`}
            onOpen={({ game }) => navigate(gamePath(id, pod, game))}
            maxHeight={520}
          />
          <Panel title="Decks">
            <div>
              {[...data.decks.entries()].map(([seat, deck]) => (
                <Disclosure
                  key={seat}
                  title={`${printSeat(seat)}: ${printColours(deck)}`}
                  summary={printRecord(data, seat)}
                >
                  <DeckList deck={deck} isDraft={report.format === "draft"} />
                </Disclosure>
              ))}
            </div>
          </Panel>
        </div>
      )}
    </>
  );
}
