import type { ReactNode } from "react";
import { printCount, printMean, printPercent, printRange } from "../../core/runs/figures.ts";
import type { CardFigures, PlaytestReport } from "../../core/workshop/playtest/report.ts";
import { Badge } from "../components/badge.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Chips } from "../components/note-list.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Figure } from "../components/probability.tsx";
import styles from "./playtest.module.css";

const COLUMNS: readonly Column<CardFigures>[] = [
  {
    id: "name",
    header: "Card",
    width: "minmax(160px, 2fr)",
    cell: ({ name, dead }) => (
      <span className={styles.name}>
        <span>{name}</span>
        {dead && <Badge tone="warn">Dead</Badge>}
      </span>
    ),
    sortBy: ({ name }) => name,
  },
  {
    id: "demand",
    header: "Demand",
    width: "minmax(160px, 1fr)",
    align: "end",
    cell: ({ demand, demand_interval: interval }) => (
      <Figure digits={printMean(demand)} method="sampled" range={interval ? printRange(interval, 2) : undefined} />
    ),
    sortBy: ({ demand }) => demand,
  },
  {
    id: "offered",
    header: "Games offered",
    width: "124px",
    align: "end",
    cell: ({ offered }) => `≈ ${printPercent(offered, 0)}`,
    sortBy: ({ offered }) => offered,
  },
  {
    id: "played",
    header: "Plays a game",
    width: "124px",
    align: "end",
    cell: ({ played }) => `≈ ${printMean(played)}`,
    sortBy: ({ played }) => played,
  },
];

const MEANINGS = {
  taken: "How often in a game each card is bought, defeated or otherwise taken from a shared zone.",
  played: "How often in a game each card is played, since none is ever taken from a shared zone.",
};

const DEATHS = { "passed over": "Offered, and never chosen", "never offered": "Never offered" } as const;

export function DemandPanel({ report }: { readonly report: PlaytestReport }): ReactNode {
  return (
    <Panel title="Demand" description={MEANINGS[report.demand_is]} flush>
      <DataTable
        label="Demand for each card"
        rows={report.cards}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        defaultSort={{ column: "demand", descending: true }}
        maxHeight={400}
        empty={<Muted>This game has no cards.</Muted>}
      />
    </Panel>
  );
}

export function DeadCardsPanel({ report }: { readonly report: PlaytestReport }): ReactNode {
  const { cards, games, dead_cards: dead } = report;
  return (
    <Panel title="Dead cards" description={`Those that no bot took or played in ${printCount(games, "game")}.`}>
      {dead.length === 0 && <Muted>None.</Muted>}
      {Object.entries(DEATHS).map(([why, label]) => {
        const names = cards.filter((card) => card.dead === why).map(({ name }) => name);
        return (
          names.length > 0 && (
            <div key={why}>
              <Muted>{label}</Muted>
              <Chips label={label} items={names} />
            </div>
          )
        );
      })}
    </Panel>
  );
}
