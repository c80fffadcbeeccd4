import { CircleHelp, RefreshCw, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { About } from "../../service/cards/index-format.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { classNames } from "../components/class-names.ts";
import { Page } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { EmptyState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { CardResults } from "./card-results.tsx";
import { needsSync, printCount, useCardsStatus, useSyncActions } from "./card-status.ts";
import styles from "./cards-screen.module.css";
import { useResults, useSearch } from "./search.ts";
import { SyncOffer } from "./sync-offer.tsx";
import { SyntaxHelp } from "./syntax-help.tsx";

const ORDERS = [
  { id: "name", label: "A to Z" },
  { id: "popularity", label: "Most played" },
] as const;

const setQuery = (query: string): void => useSearch.setState({ query });

export function CardsScreen(): ReactNode {
  const status = useCardsStatus();
  const { start } = useSyncActions();
  const about = status?.index.state === "ready" ? status.index.about : undefined;
  const update = status && !needsSync(status) && (
    <Button icon={RefreshCw} isDisabled={status.sync.state === "running"} onPress={() => start()}>
      Update from Scryfall
    </Button>
  );
  return (
    <Page title="Cards" subtitle={about && describe(about)} actions={update} fill>
      <SyncOffer />
      {!status && <LoadingState />}
      {about && <CardSearch isStarter={about.source === "starter"} />}
    </Page>
  );
}

function describe({ source, updatedAt, counts }: About): string {
  const cards = `${printCount(counts.cards)} cards`;
  if (source === "starter") return `${cards} · the starter set`;
  const day = updatedAt && new Date(updatedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  const origin = day ? `from Scryfall, ${day}` : "from files";
  return [cards, `${printCount(counts.printings)} printings`, `${printCount(counts.tags)} tags`, origin].join(" · ");
}

function CardSearch({ isStarter }: { readonly isStarter: boolean }): ReactNode {
  const search = useSearch();
  const { shown, error } = useResults(search);
  const [helping, setHelping] = useState(false);
  const [problem] = error ? problemsOf(error) : [];
  const tryExample = (query: string): void => {
    setQuery(query);
    setHelping(false);
  };
  return (
    <>
      <div className={styles.bar}>
        <SearchField
          label="Search cards"
          placeholder="A name, or a query such as t:land produces:g"
          mono
          autoFocus
          value={search.query}
          onChange={setQuery}
          error={problem && [problem.cause, problem.remedy].join(" ")}
          description={
            <span role="status">{shown && `${printCount(shown.total)} ${shown.total === 1 ? "card" : "cards"}`}</span>
          }
          className={styles.query}
        />
        {!isStarter && (
          <SegmentedControl
            label="Order"
            options={ORDERS}
            value={search.order}
            onChange={(order) => useSearch.setState({ order })}
          />
        )}
        <Button icon={CircleHelp} onPress={() => setHelping(true)}>
          Syntax
        </Button>
      </div>
      <div className={classNames(styles.answer, problem && styles.stale)}>
        {!shown && !problem && <LoadingState />}
        {shown?.total === 0 && (
          <EmptyState icon={SearchX} title="No card matches">
            {isStarter
              ? "Only the starter cards were searched. Download the rest to search them all."
              : "Every term has to hold. Leave one out, or join them with or."}
          </EmptyState>
        )}
        {shown && shown.total > 0 && <CardResults key={JSON.stringify(shown)} {...shown} onSearch={setQuery} />}
      </div>
      {helping && <SyntaxHelp onTry={tryExample} onClose={() => setHelping(false)} />}
    </>
  );
}
