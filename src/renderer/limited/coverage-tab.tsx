import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { printShare } from "../../core/abilities/coverage.ts";
import type { Status } from "../../core/abilities/standing.ts";
import { RARITIES } from "../../core/limited/set.ts";
import type { SetCoverage } from "../../service/limited/coverage.ts";
import { cardPath } from "../abilities/card-path.ts";
import { IN_ORDER, STATUSES } from "../abilities/statuses.ts";
import { api } from "../api/client.ts";
import { LinkButton } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import { choose, useChoices } from "./choices.ts";
import styles from "./limited.module.css";

type Cards = SetCoverage["cards"];

const having = (cards: Cards, wanted: Status): Cards => cards.filter(({ status }) => status === wanted);

export const playableIn = (cards: Cards): number => cards.length - having(cards, "unsupported").length;

export function CoverageBar({ cards }: { readonly cards: Cards }): ReactNode {
  const counts = IN_ORDER.map((status) => `${having(cards, status).length} ${status}`);
  return (
    <span className={styles.coverage} title={counts.join(", ")}>
      <span>{printShare(playableIn(cards), cards.length)}</span>
      <span aria-hidden>
        {IN_ORDER.map((status) => (
          <span key={status} data-status={status} style={{ flex: having(cards, status).length }} />
        ))}
      </span>
    </span>
  );
}

function OwnCards({ code }: { readonly code: string }): ReactNode {
  const { added } = useChoices(code);
  const own = useQuery(api.customCards.list.queryOptions()).data?.filter(({ problems }) => problems.length === 0) ?? [];
  const isMember = (name: string): boolean =>
    own.some((one) => one.name === name && one.card?.set.toUpperCase() === code);
  const change = (name: string, isAdded: boolean): void =>
    choose(code, { added: isAdded ? [...added, name] : added.filter((one) => one !== name) });
  const names = [...new Set([...own.map(({ name }) => name), ...added])];
  return (
    <Panel
      title="Your own cards"
      description="A ticked card goes into the next run's boosters, at its rarity."
      actions={
        <LinkButton size="sm" href="/workshop/cards">
          Design a card
        </LinkButton>
      }
    >
      {names.length === 0 && <Muted>You have designed none yet.</Muted>}
      <div className={styles.names}>
        {names.map((name) => (
          <Checkbox
            key={name}
            isDisabled={isMember(name)}
            isSelected={isMember(name) || added.includes(name)}
            onChange={(on) => change(name, on)}
          >
            {name}
          </Checkbox>
        ))}
      </div>
    </Panel>
  );
}

export function CoverageTab({ coverage: { code, cards, notes } }: { readonly coverage: SetCoverage }): ReactNode {
  const rows = RARITIES.map((name) => ({ name, own: cards.filter(({ rarity }) => rarity === name) }));
  return (
    <>
      <Panel flush title="What the bots can play">
        <Table label="Coverage by rarity">
          <thead>
            <tr>
              <th>Rarity</th>
              {IN_ORDER.map((status) => (
                <th key={status} data-number>
                  {STATUSES[status].label}
                </th>
              ))}
              <th>Playable</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(
              ({ name, own }) =>
                own.length > 0 && (
                  <tr key={name}>
                    <td className={styles.rarity}>{name}</td>
                    {IN_ORDER.map((status) => (
                      <td key={status} data-number>
                        {having(own, status).length}
                      </td>
                    ))}
                    <td>
                      <CoverageBar cards={own} />
                    </td>
                  </tr>
                ),
            )}
          </tbody>
        </Table>
      </Panel>
      {(["unsupported", "approximated"] as const).map(
        (status) =>
          having(cards, status).length > 0 && (
            <Panel
              key={status}
              title={STATUSES[status].label}
              description={`${STATUSES[status].means} Open one to see why, or to write an override.`}
            >
              <div className={styles.names}>
                {having(cards, status).map(({ name }) => (
                  <Link key={name} href={cardPath(name)}>
                    {name}
                  </Link>
                ))}
              </div>
            </Panel>
          ),
      )}
      <OwnCards code={code} />
      <NoteList notes={notes} />
    </>
  );
}
