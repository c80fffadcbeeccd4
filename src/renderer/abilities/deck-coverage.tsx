import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { type CoveredCard, printShare, vitalGaps } from "../../core/abilities/coverage.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { DeckCoverage } from "../../service/api/ability-routes.ts";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { LinkButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { LoadingState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { deckPath } from "../decks/deck-actions.ts";
import styles from "./abilities.module.css";
import { Missing, StatusBadge } from "./card-badge.tsx";
import { cardPath } from "./card-path.ts";
import { AUTHORS, IN_ORDER, NOT_ODDS } from "./statuses.ts";

interface OfDeck {
  readonly deckId: string;
}

function useCoverage(id: string): UseQueryResult<DeckCoverage, Error> {
  return useQuery(api.abilities.deck.queryOptions({ input: { id }, gcTime: 0 }));
}

export function CoverageSummary({ deckId }: OfDeck): ReactNode {
  const { data: coverage, error } = useCoverage(deckId);
  const details = (
    <LinkButton size="sm" href={deckPath(deckId, "coverage")}>
      See the cards
    </LinkButton>
  );
  return <Share coverage={coverage} error={error} actions={details} />;
}

export function CoverageTab({ deckId }: OfDeck): ReactNode {
  const { data: coverage, error } = useCoverage(deckId);
  const cards = error ? [] : (coverage?.cards ?? []);
  const rank = ({ status, commander, land }: CoveredCard): number =>
    4 * IN_ORDER.indexOf(status) + 2 * Number(commander) + Number(land);
  const inexact = cards.filter(({ status }) => status !== "exact").sort((a, b) => rank(b) - rank(a) || b.qty - a.qty);
  return (
    <>
      <Share coverage={coverage} error={error} />
      <CardTable title="Not played exactly" cards={inexact} />
      <CardTable
        title="Exact by an override"
        cards={cards.filter(({ status, override }) => status === "exact" && override)}
      />
    </>
  );
}

interface ShareProps {
  readonly coverage?: DeckCoverage;
  readonly error: Error | null;
  readonly actions?: ReactNode;
}

function Share({ coverage, error, actions }: ShareProps): ReactNode {
  return (
    <Panel title="Rules engine coverage" description={NOT_ODDS} actions={actions}>
      {error ? (
        <ProblemList problems={problemsOf(error)} />
      ) : coverage ? (
        <Figures coverage={coverage} />
      ) : (
        <LoadingState />
      )}
    </Panel>
  );
}

function Figures({ coverage }: { readonly coverage: DeckCoverage }): ReactNode {
  const { totals, cards, unknown } = coverage;
  const { all, lands, nonlands } = totals;
  const gaps = vitalGaps(coverage);
  const [commanders, gapLands] = [gaps.filter(({ commander }) => commander), gaps.filter(({ land }) => land)];
  const own = cards.filter(({ override }) => override === "user").length;
  const facts = [
    `${nonlands.exact} of ${printCount(nonlands.total, "nonland")} and ${lands.exact} of ${printCount(lands.total, "land")} are exact.`,
    own > 0 && `This takes your word for ${printCount(own, "override")}.`,
    unknown > 0 && `It leaves out ${printCount(unknown, "unknown card")}.`,
  ];
  return (
    <>
      <div className={styles.share}>
        <p>
          <strong>{printShare(all.exact, all.total)}</strong> played exactly
        </p>
        {IN_ORDER.map((status) => (
          <span key={status} className={styles.result}>
            <StatusBadge status={status} /> <data value={all[status]}>{all[status]}</data>
          </span>
        ))}
      </div>
      <div className={styles.track} aria-hidden>
        {IN_ORDER.map(
          (status) => all[status] > 0 && <span key={status} className={styles[status]} style={{ flex: all[status] }} />,
        )}
      </div>
      <Muted>{facts.filter(Boolean).join(" ")}</Muted>
      {commanders.length > 0 && (
        <Callout tone="bad" title="The rules engine cannot play this deck's commander">
          <CardLinks cards={commanders} /> would never leave the command zone, so its games would understate this deck.
        </Callout>
      )}
      {gapLands.length > 0 && (
        <Callout tone="bad" title={`The rules engine cannot play ${printCount(lands.unsupported, "land")}`}>
          <CardLinks cards={gapLands} /> would never be played, so its games would understate this deck.
        </Callout>
      )}
      {cards
        .flatMap(({ warnings }) => warnings)
        .map((warning) => (
          <Callout key={warning} tone="warn">
            {warning}
          </Callout>
        ))}
    </>
  );
}

function CardLinks({ cards }: { readonly cards: readonly CoveredCard[] }): ReactNode {
  return cards.map(({ name }, at) => (
    <span key={name}>
      {at > 0 && (at === cards.length - 1 ? " and " : ", ")}
      <Link href={cardPath(name)}>{name}</Link>
    </span>
  ));
}

function CardTable({ title, cards }: { readonly title: string; readonly cards: readonly CoveredCard[] }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <Panel
      title={title}
      description="Open a card to see how it is read, or to reword it."
      flush
      className={styles.gaps}
    >
      <Table label={title}>
        <thead>
          <tr>
            <th>Card</th>
            <th>Status</th>
            <th>What is missing</th>
          </tr>
        </thead>
        <tbody>
          {cards.map((card) => (
            <tr key={card.name}>
              <td>
                <Muted>{card.qty} ×</Muted> <Link href={cardPath(card.name)}>{card.name}</Link>{" "}
                <Muted>{card.commander ? "commander" : card.land && "land"}</Muted>
              </td>
              <td>
                <StatusBadge {...card} />
              </td>
              <td>
                <Missing missing={card.missing} />
                {card.override && <Muted>{AUTHORS[card.override]}</Muted>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
