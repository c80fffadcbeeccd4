import { Check, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { KeepDecision, OptimisedReport, Strategy } from "../../../core/odds/report.ts";
import { printCount, printPercent, printScore } from "../../../core/runs/figures.ts";
import { Badge } from "../../components/badge.tsx";
import { type Column, DataTable } from "../../components/data-table.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Muted, Panel, Row, Spacer } from "../../components/page.tsx";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import styles from "./details.module.css";

type Opener = Strategy["openers"][number];

const SHOWN = [
  { id: "all", label: "All" },
  { id: "keep", label: "Keeps" },
  { id: "mulligan", label: "Mulligans" },
] as const;

/** A group's label is a query, far too long for a column of single digits. */
const letterOf = (group: number): string => (group < 26 ? String.fromCharCode(65 + group) : `G${group + 1}`);

export function KeepTable({ optimised: { strategy, deals } }: { readonly optimised: OptimisedReport }): ReactNode {
  const [deal, setDeal] = useState(0);
  const [shown, setShown] = useState<(typeof SHOWN)[number]["id"]>("all");
  const columns = useMemo(() => columnsFor(strategy.groups, deal), [strategy, deal]);
  const openers = useMemo(
    () => strategy.openers.filter(({ decisions }) => shown === "all" || decisions[deal].keep === (shown === "keep")),
    [strategy, deal, shown],
  );
  const dealOptions = deals.map((cards, id) => ({
    id,
    label: deals[id - 1] === cards ? `Free ${cards}` : `Keeping ${cards}`,
  }));
  return (
    <Panel title="Keep table" description="What the best strategy does with each seven cards dealt, counted by group.">
      <ul className={styles.legend}>
        {[...strategy.groups.entries()].map(([group, label]) => (
          <li key={group}>
            <Badge tone="accent">{letterOf(group)}</Badge>
            <span>
              <ManaText text={label} />
            </span>
          </li>
        ))}
      </ul>
      <Row>
        <SegmentedControl label="Deal" options={dealOptions} value={deal} onChange={setDeal} />
        <SegmentedControl label="Openers shown" options={SHOWN} value={shown} onChange={setShown} />
        <Spacer />
        <output>
          <Muted>{printCount(openers.length, "opener")}</Muted>
        </output>
      </Row>
      <DataTable
        label="Keep table"
        rows={openers}
        columns={columns}
        rowKey={(opener) => opener.hand.join()}
        defaultSort={{ column: "share", descending: true }}
        rowHeight={30}
        maxHeight={420}
      />
    </Panel>
  );
}

function printBottom({ keep, bottom }: KeepDecision): string {
  const choices = bottom.map(({ cards }) =>
    cards.flatMap((count, group) => Array(count).fill(letterOf(group))).join(" "),
  );
  return keep ? choices.join(" or ") : "";
}

function columnsFor(groups: readonly string[], deal: number): Column<Opener>[] {
  const counts = groups.map(
    (_, group): Column<Opener> => ({
      id: `group ${group}`,
      header: letterOf(group),
      width: "minmax(24px, 36px)",
      align: "end",
      cell: ({ hand }) => hand[group] || <Muted>·</Muted>,
      sortBy: ({ hand }) => hand[group],
    }),
  );
  return [
    ...counts,
    {
      id: "share",
      header: "Dealt",
      width: "84px",
      align: "end",
      cell: ({ share }) => printPercent(share, 2),
      sortBy: ({ share }) => share,
    },
    {
      id: "score",
      header: "Score",
      width: "70px",
      align: "end",
      cell: ({ decisions }) => printScore(decisions[deal].value),
      sortBy: ({ decisions }) => decisions[deal].value,
    },
    {
      id: "decision",
      header: "Decision",
      width: "92px",
      cell: ({ decisions }) =>
        decisions[deal].keep ? (
          <Badge tone="good" icon={Check}>
            Keep
          </Badge>
        ) : (
          <Badge icon={Undo2}>Mulligan</Badge>
        ),
      sortBy: ({ decisions }) => Number(decisions[deal].keep),
    },
    {
      id: "bottom",
      header: "Put on the bottom",
      width: "minmax(110px, 1fr)",
      cell: ({ decisions }) => <span title={printBottom(decisions[deal])}>{printBottom(decisions[deal])}</span>,
    },
  ];
}
