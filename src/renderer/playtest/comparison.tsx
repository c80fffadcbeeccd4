import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import type { DifferenceUnit } from "../../core/runs/print-comparison.ts";
import { type Change, cellsOf, comparePlaytests, isClear } from "../../core/workshop/playtest/compare.ts";
import { printBots } from "../../core/workshop/playtest/spec.ts";
import { Badge } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Table } from "../components/table.tsx";
import { Sides } from "../runs/sides.tsx";
import type { StoredPlaytest } from "./stored-playtest.ts";

interface ChangesProps {
  readonly title: string;
  readonly changes: readonly Change[];
  readonly unit: DifferenceUnit;
}

function Verdict({ change }: { readonly change: Change }): ReactNode {
  if (change.before === null || change.after === null) return <Badge>{change.after === null ? "Gone" : "New"}</Badge>;
  if (!isClear(change)) return <Muted>Unclear</Muted>;
  const isUp = change.difference?.direction === "up";
  return (
    <Badge tone="accent" icon={isUp ? ArrowUp : ArrowDown}>
      {isUp ? "Up" : "Down"}
    </Badge>
  );
}

function Changes({ title, changes, unit }: ChangesProps): ReactNode {
  return (
    <Panel title={title} flush>
      <Table label={title}>
        <thead>
          <tr>
            <th style={{ width: "34%" }}>Figure</th>
            {["Before", "After", "Change", "95% interval"].map((header) => (
              <th key={header} data-number style={{ width: "13%" }}>
                {header}
              </th>
            ))}
            <th>Direction</th>
          </tr>
        </thead>
        <tbody>
          {changes.map((change, row) => (
            <tr key={row}>
              {cellsOf(change, unit).map((cell, column) => (
                <td key={column} data-number={column > 0 || undefined}>
                  {cell}
                </td>
              ))}
              <td>
                <Verdict change={change} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function PlaytestComparison({ before, after }: Readonly<Record<"before" | "after", StoredPlaytest>>): ReactNode {
  if (!before.report || !after.report) return null;
  const { seats, draws, endings, mean_turns, cards, notes } = comparePlaytests(before.report, after.report);
  const asked = [before, after].map(({ run, spec: { settings } }) => (
    <Muted key={run.id}>
      {printCount(settings.games, "game")}, seed {settings.seed}, {printBots(settings)}
    </Muted>
  ));
  return (
    <>
      <Sides runs={[before.run, after.run]} notes={asked} />
      <Callout>{notes.join(" ")}</Callout>
      <Changes title="Balance by seat" changes={[...seats, draws]} unit="points" />
      <Changes title="How games end" changes={endings} unit="points" />
      <Changes title="Length" changes={[mean_turns]} unit="cards" />
      <Changes title="Demand" changes={cards} unit="cards" />
    </>
  );
}
