import { useQuery } from "@tanstack/react-query";
import { Check, CircleSlash, EqualApproximately, SearchX } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useState } from "react";
import { Link } from "wouter";
import type { Capability } from "../../core/abilities/registry.ts";
import { fold } from "../../core/cards/names.ts";
import { quoteValue } from "../../core/cards/query/tokens.ts";
import { printCount } from "../../core/runs/figures.ts";
import { api } from "../api/client.ts";
import { needsSync, useCardsStatus } from "../cards/card-status.ts";
import { useSearch } from "../cards/search.ts";
import { Badge } from "../components/badge.tsx";
import { ManaText } from "../components/mana.tsx";
import { Muted, Page, Panel, Row } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { SearchField } from "../components/text-field.tsx";
import styles from "./abilities.module.css";
import { NOT_ODDS } from "./statuses.ts";

const KINDS = [
  { id: "keyword", label: "Keywords", about: "Those of the glossary, and every other that a card in the index has." },
  { id: "composite", label: "Composites", about: "Keyword actions, spelled out in primitives." },
  { id: "token", label: "Tokens", about: "The predefined artifact tokens." },
  { id: "primitive", label: "Primitives", about: "The effects that are code, with some of their wordings." },
  { id: "label", label: "Labels", about: "Ability words and flavor words." },
  { id: "game-primitive", label: "Workshop primitives", about: "The steps of a Workshop game that are code." },
  { id: "game-composite", label: "Workshop presets", about: "Ready-made effects and actions, spelled out in those." },
] as const;

/** The Workshop's two kinds are short, and share a page. */
const pageOf = (kind: Capability["kind"]): string => (kind.startsWith("game-") ? "workshop" : kind);
const PAGES = [...KINDS.filter(({ id }) => pageOf(id) === id), { id: "workshop", label: "Workshop" }];

const LOOKS = {
  implemented: { label: "Implemented", tone: "good", icon: Check },
  partial: { label: "In part", tone: "warn", icon: EqualApproximately },
  missing: { label: "Not implemented", tone: "bad", icon: CircleSlash },
} as const;

const SHOWN = [
  { id: "all", label: "All" },
  { id: "implemented", label: "Implemented" },
  { id: "lacking", label: "Lacking" },
] as const;

const cardsOf = ({ indexed }: Capability): number => indexed?.cards ?? 0;

export function CapabilitiesScreen(): ReactNode {
  const { data: all, error, refetch } = useQuery(api.abilities.capabilities.queryOptions());
  const status = useCardsStatus();
  const counted = status && needsSync(status) ? "Only the starter cards are counted." : "";
  return (
    <Page title="Capabilities" subtitle={`What the rules engine can read and play. ${NOT_ODDS} ${counted}`} fill>
      {error ? (
        <ErrorState title="The capabilities could not be listed" error={error} onRetry={refetch} />
      ) : all ? (
        <Registry all={all} />
      ) : (
        <LoadingState label="Trying each one on a card…" />
      )}
    </Page>
  );
}

function Registry({ all }: { readonly all: readonly Capability[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState<(typeof SHOWN)[number]["id"]>("all");
  const [chosen, choose] = useState("keyword");
  const words = fold(useDeferredValue(search)).trim();
  const isNamed = ({ name }: Capability): number => Number(fold(name).includes(words));
  const found = all
    .filter(({ status }) => shown === "all" || (status === "implemented") === (shown === "implemented"))
    .filter(({ name, means }) => fold([name, ...means].join("\n")).includes(words))
    .sort((a, b) => isNamed(b) - isNamed(a) || cardsOf(b) - cardsOf(a) || a.name.localeCompare(b.name, "en"));
  // A search looks through every kind, since few players know which kind a word is.
  const groups = KINDS.filter(({ id }) => words !== "" || pageOf(id) === chosen)
    .map((kind) => ({ ...kind, rows: found.filter((capability) => capability.kind === kind.id) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => isNamed(b.rows[0]) - isNamed(a.rows[0]));
  return (
    <>
      <Row>
        <SearchField
          label="Search capabilities"
          placeholder="Search"
          autoFocus
          value={search}
          onChange={setSearch}
          className={styles.search}
        />
        <SegmentedControl label="Kind" options={PAGES} value={chosen} onChange={choose} isDisabled={words !== ""} />
        <SegmentedControl label="Status" options={SHOWN} value={shown} onChange={setShown} />
      </Row>
      <div key={`${chosen} ${shown} ${words}`} className={styles.registry}>
        {groups.length === 0 && <EmptyState icon={SearchX} title="Nothing matches" />}
        {groups.map(({ id, label, about, rows }) => (
          <Panel
            key={id}
            title={label}
            description={about}
            actions={<Muted>{printCount(rows.length)}</Muted>}
            flush
            className={styles.group}
          >
            <Table label={label}>
              <thead>
                <tr>
                  <th>Name</th>
                  <th>Status</th>
                  <th>Meaning</th>
                  <th data-number>Cards</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((capability) => (
                  <CapabilityRow key={capability.name} capability={capability} />
                ))}
              </tbody>
            </Table>
          </Panel>
        ))}
      </div>
    </>
  );
}

const CapabilityRow = memo(({ capability }: { readonly capability: Capability }): ReactNode => {
  const { name, status, means, remark, indexed } = capability;
  const { label, tone, icon } = LOOKS[status];
  return (
    <tr>
      <th scope="row" className={styles.name}>
        {name}
      </th>
      <td>
        <Badge tone={tone} icon={icon}>
          {label}
        </Badge>
      </td>
      <td>
        {means.map((text) => (
          <p key={text}>
            <ManaText text={text} />
          </p>
        ))}
        {remark && <Muted>{remark}</Muted>}
      </td>
      <td data-number>
        {indexed && (
          <Link href="/cards" onClick={() => useSearch.setState({ query: `kw:${quoteValue(indexed.keyword)}` })}>
            {printCount(indexed.cards)}
          </Link>
        )}
      </td>
    </tr>
  );
});
