import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { fold } from "../../core/cards/names.ts";
import type { CardFigure } from "../../core/limited/figures.ts";
import { FEWEST_GAMES, type LimitedReport } from "../../core/limited/report.ts";
import { RARITIES } from "../../core/limited/set.ts";
import { printCount, printPercent } from "../../core/runs/figures.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Badge } from "../components/badge.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { ManaCost } from "../components/mana.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { Probability } from "../components/probability.tsx";
import { Select } from "../components/select.tsx";
import { SearchField } from "../components/text-field.tsx";
import { COLOUR_GROUPS, groupOf, RealSwitch, Sources } from "./figure-parts.tsx";
import { IntervalBar } from "./interval-bar.tsx";
import styles from "./limited.module.css";
import { useFigures } from "./limited-queries.ts";

const ANY = "any";
const COLOUR_OPTIONS = [
  { id: ANY, label: "Any colour" },
  ...Object.entries(COLOUR_GROUPS).map(([id, label]) => ({ id, label })),
];
const RARITY_OPTIONS = [
  { id: ANY, label: "Any rarity" },
  ...RARITIES.map((id) => ({ id, label: id[0].toUpperCase() + id.slice(1) })),
];
/** From the mean to either end of a row's bar. */
const REACH = 0.18;
/** Warnings that the table's own marks already give, card by card. */
const MARKED = ["unsupported"];

function Name({ figure: { card, source } }: { readonly figure: CardFigure }): ReactNode {
  const isApproximated = source !== "real" && card.status === "approximated";
  return (
    <span className={styles.name}>
      <CardName name={card.name} />
      {source === "real" && <Badge tone="accent">Real</Badge>}
      {isApproximated && (
        <span title={`Approximated. Left out: ${card.missing.join(" ")}`}>
          <Badge tone="warn">Approx.</Badge>
        </span>
      )}
    </span>
  );
}

function Rate({ figure: { source, rate, interval } }: { readonly figure: CardFigure }): ReactNode {
  if (rate === null) return <Muted>No games</Muted>;
  if (source === "guess")
    return (
      <span title="The bots cannot play it. This is from its rarity and stats alone.">
        <Muted>Guess: {printPercent(rate, 0)}</Muted>
      </span>
    );
  return <Probability value={rate} method="sampled" interval={interval ?? undefined} stacked />;
}

function AgainstMean({
  figure: { rate, interval, call },
  mean,
}: {
  readonly figure: CardFigure;
  readonly mean: number;
}): ReactNode {
  if (rate === null || !interval) return null;
  const Arrow = call === "above" ? ArrowUp : ArrowDown;
  return (
    <span className={styles.against} data-call={call}>
      <IntervalBar value={rate} interval={interval} centre={mean} reach={REACH} />
      {call && <Arrow size={14} role="img" aria-label={`Clearly ${call} the mean`} />}
    </span>
  );
}

function columnsOf({ mean_gih_wr: mean, format }: LimitedReport): Column<CardFigure>[] {
  const pick: Column<CardFigure> = {
    id: "pick",
    header: "Bot pick",
    width: "64px",
    align: "end",
    cell: ({ card }) => card.average_pick?.toFixed(1),
    sortBy: ({ card }) => card.average_pick ?? undefined,
  };
  return [
    {
      id: "name",
      header: "Card",
      width: "minmax(176px, 3fr)",
      cell: (figure) => <Name figure={figure} />,
      sortBy: ({ card }) => card.name,
    },
    {
      id: "cost",
      header: "Cost",
      width: "76px",
      cell: ({ card }) => <ManaCost cost={card.cost} />,
      sortBy: ({ card }) => card.colours,
    },
    {
      id: "rarity",
      header: "Rarity",
      width: "72px",
      cell: ({ card }) => <span className={styles.rarity}>{card.rarity}</span>,
      sortBy: ({ card }) => RARITIES.indexOf(card.rarity),
    },
    {
      id: "rate",
      header: "Won when drawn",
      width: "118px",
      align: "end",
      cell: (figure) => <Rate figure={figure} />,
      // A rate from a handful of games is often extreme, and would top the table.
      sortBy: ({ rate, games }) => (games < FEWEST_GAMES ? undefined : (rate ?? undefined)),
    },
    {
      id: "against",
      header: "Against mean",
      width: "minmax(90px, 2fr)",
      cell: (figure) => <AgainstMean figure={figure} mean={mean} />,
    },
    {
      id: "games",
      header: "Games",
      width: "60px",
      align: "end",
      cell: ({ games }) => games > 0 && printCount(games),
      sortBy: ({ games }) => games,
    },
    ...(format === "draft" ? [pick] : []),
  ];
}

export function CardsTab({ report }: { readonly report: LimitedReport }): ReactNode {
  const figures = useFigures(report);
  const [[search, setSearch], [colour, setColour], [rarity, setRarity]] = [useState(""), useState(ANY), useState(ANY)];
  const columns = useMemo(() => columnsOf(report), [report]);
  const rows = figures.filter(
    (figure) =>
      fold(`${figure.card.name}\n${figure.card.type}`).includes(fold(search.trim())) &&
      [ANY, groupOf(figure)].includes(colour) &&
      [ANY, figure.card.rarity].includes(rarity),
  );
  const urgent = report.notes.filter(({ level, code }) => level === "warning" && !MARKED.includes(code));
  const others = report.notes.filter((note) => !urgent.includes(note));
  return (
    <>
      <NoteList notes={urgent} />
      <Row>
        <SearchField
          label="Find a card"
          placeholder="Name or type"
          className={styles.search}
          value={search}
          onChange={setSearch}
        />
        <Select
          label="Colour"
          hideLabel
          className={styles.select}
          options={COLOUR_OPTIONS}
          value={colour}
          onChange={setColour}
        />
        <Select
          label="Rarity"
          hideLabel
          className={styles.select}
          options={RARITY_OPTIONS}
          value={rarity}
          onChange={setRarity}
        />
        <Spacer />
        <RealSwitch code={report.set} />
      </Row>
      <Sources report={report} figures={figures} />
      <DataTable
        label="Cards"
        rows={rows}
        columns={columns}
        rowKey={({ card }) => card.name}
        defaultSort={{ column: "rate", descending: true }}
        rowHeight={42}
        maxHeight={620}
        empty={<p className={styles.nothing}>No card fits these filters.</p>}
      />
      <Disclosure title="What these figures rest on" summary={printCount(others.length, "note")}>
        <NoteList notes={others} />
      </Disclosure>
    </>
  );
}
