import { Check, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { KeepDecision, OddsReport, OptimisedReport, Strategy } from "../../../core/odds/report.ts";
import { printCount, printPercent, printScore } from "../../../core/runs/figures.ts";
import { inWords } from "../../../core/runs/query-words.ts";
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

const MOST_NAMED_GROUPS = 4;
const LONGEST_NAME = 18;

const letterOf = (group: number): string => (group < 26 ? String.fromCharCode(65 + group) : `G${group + 1}`);

/** A few short labels head their own columns. Any others get letters, and a legend. */
function canHeadColumns(labels: readonly string[]): boolean {
  const fit = labels.length <= MOST_NAMED_GROUPS && labels.every((label) => label.length <= LONGEST_NAME);
  return fit && new Set(labels).size === labels.length && !labels.some((label) => label.includes("{"));
}

interface KeepTableProps {
  readonly report: OddsReport;
  readonly optimised: OptimisedReport;
}

export function KeepTable({ report, optimised: { strategy, deals } }: KeepTableProps): ReactNode {
  const [deal, setDeal] = useState(0);
  const [shown, setShown] = useState<(typeof SHOWN)[number]["id"]>("all");
  const labels = useMemo(() => strategy.groups.map((label) => inWords(label, report)), [strategy, report]);
  const named = canHeadColumns(labels);
  const columns = useMemo(() => {
    const headers = named ? labels : labels.map((_, group) => letterOf(group));
    return [
      ...countColumns(headers, named ? "minmax(48px, 124px)" : "minmax(24px, 36px)"),
      ...decisionColumns(deal),
      ...(deals[deal] < deals[0] ? [bottomColumn(headers, deal)] : []),
    ];
  }, [labels, named, deals, deal]);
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
      {!named && (
        <ul className={styles.legend}>
          {[...labels.entries()].map(([group, label]) => (
            <li key={group}>
              <Badge tone="accent">{letterOf(group)}</Badge>
              <span>
                <ManaText text={label} />
              </span>
            </li>
          ))}
        </ul>
      )}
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

function printBottom({ keep, bottom }: KeepDecision, headers: readonly string[]): string {
  const choices = bottom.map(({ cards }) =>
    cards.flatMap((count, group) => (count > 0 ? [`${count}× ${headers[group]}`] : [])).join(" + "),
  );
  return keep ? choices.join(", or ") : "";
}

function countColumns(headers: readonly string[], width: string): Column<Opener>[] {
  return headers.map(
    (header, group): Column<Opener> => ({
      id: `group ${group}`,
      header,
      width,
      align: "end",
      cell: ({ hand }) => hand[group] || <Muted>·</Muted>,
      sortBy: ({ hand }) => hand[group],
    }),
  );
}

function decisionColumns(deal: number): Column<Opener>[] {
  return [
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
      width: "104px",
      align: "end",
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
  ];
}

function bottomColumn(headers: readonly string[], deal: number): Column<Opener> {
  return {
    id: "bottom",
    header: "Put on the bottom",
    width: "minmax(110px, 1fr)",
    cell({ decisions }): ReactNode {
      const text = printBottom(decisions[deal], headers);
      return <span title={text}>{text}</span>;
    },
  };
}
