import type { ReactNode } from "react";
import { copies } from "../../../core/decks/deck.ts";
import { type DeckReview, isInLibrary } from "../../../core/decks/review.ts";
import {
  type CardGroup,
  type DeckStats,
  deckStats,
  groupByCategory,
  groupByType,
  TOP_OF_CURVE,
} from "../../../core/decks/stats.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { CoverageSummary } from "../../abilities/deck-coverage.tsx";
import { MissingCards } from "../../collection/missing-cards.tsx";
import { ManaSymbol } from "../../components/mana.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import { Table } from "../../components/table.tsx";
import { groupsOf } from "../card-groups.tsx";
import { ExcludedCards } from "../excluded-cards.tsx";
import { LatestVerdicts } from "./latest-verdicts.tsx";
import styles from "./overview.module.css";

const COLOUR_NAMES = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" };

export function OverviewTab({ deckId, review }: { readonly deckId: string; readonly review: DeckReview }): ReactNode {
  const { cards, notes } = review;
  const stats = deckStats(cards);
  const library = cards.filter(isInLibrary);
  const categorised = library.some(({ categories }) => categories.length > 0);
  const aside = groupsOf(cards, "type").filter((group) => group.aside);
  const landShare =
    stats.library > 0 ? `${Math.round((100 * stats.lands) / stats.library)}% of the library` : undefined;
  return (
    <>
      <dl className={styles.stats}>
        <Stat name="Library" value={stats.library} detail="cards shuffled" />
        <Stat
          name="Lands"
          value={stats.lands}
          detail={stats.landBacks > 0 ? `and ${printCount(stats.landBacks, "modal spell")}` : landShare}
        />
        <Stat name="Average mana value" value={stats.averageManaValue?.toFixed(2) ?? "–"} detail="without lands" />
        <Stat
          name="Not counted"
          value={copies(aside.flatMap((group) => group.cards))}
          detail={aside.map(({ name }) => name.toLowerCase()).join(", ") || "nothing is left out"}
        />
      </dl>
      <NoteList notes={notes} />
      <ExcludedCards cards={cards} />
      <LatestVerdicts deckId={deckId} />
      <CoverageSummary deckId={deckId} />
      <div className={styles.panels}>
        <Panel title="Mana curve">
          <ManaCurve curve={stats.curve} />
        </Panel>
        <Panel title="Colours" flush>
          <Colours colours={stats.colours} />
        </Panel>
        <Panel title="Types">
          <GroupBars groups={groupByType(library)} />
        </Panel>
        <Panel title="Categories">
          {categorised ? (
            <GroupBars groups={groupByCategory(library)} />
          ) : (
            <Muted>
              This list has none. End a line with [Ramp] or #Ramp to give its card a category that questions can ask
              about.
            </Muted>
          )}
        </Panel>
      </div>
      <MissingCards deckId={deckId} />
    </>
  );
}

function Stat({
  name,
  value,
  detail,
}: {
  readonly name: string;
  readonly value: ReactNode;
  readonly detail?: string;
}): ReactNode {
  return (
    <div className={styles.stat}>
      <dt>{name}</dt>
      <dd className={styles.figure}>{value}</dd>
      <dd>{detail}</dd>
    </div>
  );
}

function ManaCurve({ curve }: Pick<DeckStats, "curve">): ReactNode {
  const tallest = Math.max(1, ...curve);
  const bars = curve.map((count, value) => ({ count, label: value === TOP_OF_CURVE ? `${value}+` : `${value}` }));
  return (
    <figure>
      <ol className={styles.curve}>
        {bars.map(({ count, label }) => (
          <li key={label} aria-label={`${printCount(count, "spell")} of mana value ${label}`}>
            <span>{count || ""}</span>
            <span className={styles.column} style={{ height: (count / tallest) * 96 }} />
            <span className={styles.tick}>{label}</span>
          </li>
        ))}
      </ol>
      <figcaption className={styles.caption}>Spells by mana value</figcaption>
    </figure>
  );
}

function Colours({ colours }: Pick<DeckStats, "colours">): ReactNode {
  if (colours.length === 0) return <p className={styles.footnote}>Every spell is colourless.</p>;
  return (
    <>
      <Table label="Colours">
        <thead>
          <tr>
            <th>Colour</th>
            <th data-number>Spells</th>
            <th data-number>Lands that make it</th>
          </tr>
        </thead>
        <tbody>
          {colours.map(({ colour, spells, lands }) => (
            <tr key={colour}>
              <td>
                <ManaSymbol symbol={colour} /> {COLOUR_NAMES[colour]}
              </td>
              <td data-number>{spells}</td>
              <td data-number>{lands}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className={styles.footnote}>Fetchlands are not counted here.</p>
    </>
  );
}

function GroupBars({ groups }: { readonly groups: readonly CardGroup[] }): ReactNode {
  const counted = groups.map(({ name, cards }) => ({ name, count: copies(cards) })).sort((a, b) => b.count - a.count);
  return (
    <ul className={styles.bars}>
      {counted.map(({ name, count }) => (
        <li key={name}>
          <span className={styles.label}>{name}</span>
          <span className={styles.bar} style={{ width: `${(100 * count) / counted[0].count}%` }} />
          <data value={count}>{count}</data>
        </li>
      ))}
    </ul>
  );
}
