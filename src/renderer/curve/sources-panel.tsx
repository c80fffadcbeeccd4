import { Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { DeckSources } from "../../core/curve/sources/shortfalls.ts";
import { printCount, printThreshold } from "../../core/runs/figures.ts";
import { Badge } from "../components/badge.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { ManaCost, ManaText } from "../components/mana.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Probability } from "../components/probability.tsx";
import { Table } from "../components/table.tsx";
import styles from "./curve.module.css";

/** A longer list would push the charts out of sight. */
const SHOWN_AT_ONCE = 4;

/** The cards that are short of coloured sources. It needs no run. */
export function SourcesPanel({ sources: { supply, short, notes } }: { readonly sources: DeckSources }): ReactNode {
  const cards = new Set(short.map(({ name }) => name)).size;
  const counted = !notes.some(({ level }) => level === "warning");
  const summary = (
    <span className={styles.supply}>
      {supply.map(({ symbol, lands }) => (
        <span key={symbol}>
          <ManaText text={`${symbol} ${lands}`} />
        </span>
      ))}
      {cards > 0 ? (
        <Badge tone="warn" icon={TriangleAlert}>{`${printCount(cards, "card")} short`}</Badge>
      ) : counted ? (
        <Badge tone="good" icon={Check}>
          No card is short
        </Badge>
      ) : (
        <Badge>Not counted</Badge>
      )}
    </span>
  );
  const others = supply.filter((one) => one.others > 0).map((one) => `${one.others} of ${one.symbol}`);
  return (
    <Disclosure title="Coloured sources" summary={summary} defaultExpanded={cards > 0 && cards <= SHOWN_AT_ONCE}>
      {cards > 0 && (
        <Table label="Short of sources">
          <thead>
            <tr>
              <th>Card</th>
              <th>Cost</th>
              <th>Short of</th>
              <th data-number>Has</th>
              <th data-number>Needs</th>
              <th data-number>Colour on time</th>
              <th data-number>Target</th>
            </tr>
          </thead>
          <tbody>
            {short.map(({ name, cost, symbol, has, needs, probability, target }) => (
              <tr key={`${name} ${cost} ${symbol}`}>
                <td>{name}</td>
                <td>
                  <ManaCost cost={cost} />
                </td>
                <td>
                  <ManaText text={symbol} />
                </td>
                <td data-number>{has}</td>
                <td data-number>{needs}</td>
                <td data-number>
                  <Probability value={probability} method="exact" />
                </td>
                <td data-number>{printThreshold(target)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {others.length > 0 && (
        <p>
          <ManaText text={`Sources that are not lands, and are not counted: ${others.join(", ")}.`} />
        </p>
      )}
      <Disclosure title="What this assumes" defaultExpanded={!counted}>
        <NoteList notes={notes} />
      </Disclosure>
    </Disclosure>
  );
}
