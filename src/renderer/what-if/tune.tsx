import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { type DeckReview, playedCards } from "../../core/decks/review.ts";
import { printCount } from "../../core/runs/figures.ts";
import { basicsFor } from "../../core/what-if/basics.ts";
import type { Change } from "../../core/what-if/changes.ts";
import type { Cuttable, Swap } from "../../core/what-if/swaps.ts";
import { api, client } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Panel, Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { ErrorState } from "../components/states.tsx";
import type { Asking } from "./asking.tsx";
import { CardField } from "./card-field.tsx";
import { type Opener, useSeries } from "./series.ts";
import { SeriesProgress } from "./series-charts.tsx";
import { SwapRanking } from "./swap-ranking.tsx";
import styles from "./what-if.module.css";

const CUTS = [
  { id: "any", label: "Any card" },
  { id: "lands", label: "Lands" },
  { id: "spells", label: "Spells" },
] as const;

interface TuneProps {
  readonly asking: Asking;
  readonly review: DeckReview;
  readonly changes: readonly Change[];
  readonly onTry: (changes: readonly Change[]) => void;
}

export function Tune({ asking, review, changes, onTry }: TuneProps): ReactNode {
  const [named, setNamed] = useState<readonly string[]>([]);
  const [barred, setBarred] = useState<readonly string[]>([]);
  const [cut, setCut] = useState<Cuttable>("any");
  const [ownedOnly, setOwnedOnly] = useState(false);
  const { data: collection } = useQuery(api.collection.search.queryOptions({ input: { query: "", limit: 0 } }));
  const sources = useMemo(() => {
    const maybeboard = review.cards.filter(({ place }) => place === "maybeboard").map(({ name }) => name);
    return { Basics: basicsFor(playedCards(review.cards)), Maybeboard: [...new Set(maybeboard)], Others: named };
  }, [review, named]);
  const cards = useMemo(
    () => [...new Set(Object.values(sources).flat())].filter((name) => !barred.includes(name)),
    [sources, barred],
  );
  // Any change to what is asked makes another opener, which has not been started, and so clears the ranking.
  const opener = useMemo(
    (): Opener<Swap> => (signal) => client.whatIf.tune({ ...asking, changes, cards, cut, ownedOnly }, { signal }),
    [asking, changes, cards, cut, ownedOnly],
  );
  const [started, setStarted] = useState<{ readonly of: Opener<Swap>; readonly open: Opener<Swap> }>();
  const series = useSeries(started?.of === opener ? started.open : undefined);
  const allow = (name: string, allowed: boolean): void =>
    setBarred(allowed ? barred.filter((other) => other !== name) : [...barred, name]);

  return (
    <>
      <Panel title="Tune" description="Tries every legal swap of one card for one that you allow.">
        <dl className={styles.form}>
          {Object.entries(sources).map(([source, names]) => (
            <div key={source}>
              <dt>{source}</dt>
              <dd>
                {names.map((name) => (
                  <Checkbox key={name} isSelected={!barred.includes(name)} onChange={(allowed) => allow(name, allowed)}>
                    {name}
                  </Checkbox>
                ))}
                {source === "Others" ? (
                  <CardField
                    label="Allow a card"
                    hideLabel
                    onPick={(name) => setNamed([...new Set([...named, name])])}
                  />
                ) : (
                  names.length === 0 && <Muted>None</Muted>
                )}
              </dd>
            </div>
          ))}
          <div>
            <dt>May go out</dt>
            <dd>
              <SegmentedControl label="May go out" options={CUTS} value={cut} onChange={setCut} />
            </dd>
          </div>
        </dl>
        <Row>
          <Checkbox isDisabled={!ownedOnly && collection?.copies === 0} isSelected={ownedOnly} onChange={setOwnedOnly}>
            Only cards in my collection
          </Checkbox>
          <Spacer />
          <Muted>{printCount(cards.length, "card")} allowed in</Muted>
          <Button
            icon={Sparkles}
            isDisabled={cards.length === 0}
            isPending={series.stop !== undefined}
            onPress={() => setStarted({ of: opener, open: (signal) => opener(signal) })}
          >
            Find swaps
          </Button>
        </Row>
        <SeriesProgress series={series} noun="swap" />
      </Panel>
      {series.error !== undefined && <ErrorState title="No swaps were tried" error={series.error} />}
      <NoteList notes={series.begun?.notes ?? []} />
      <SwapRanking series={series} onTry={onTry} />
    </>
  );
}
