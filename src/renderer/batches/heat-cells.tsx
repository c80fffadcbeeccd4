import { Check, CircleAlert, TriangleAlert, X } from "lucide-react";
import { type CSSProperties, memo, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { type Cell, type CellFigure, printFigure, printRowName } from "../../core/batches/cell.ts";
import type { Placed } from "../../core/batches/heat-map.ts";
import { printVerdict } from "../../core/runs/answers.ts";
import { printPercentRange } from "../../core/runs/figures.ts";
import { Button, Spinner } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { STATUS_NAMES } from "../runs/run-words.ts";
import styles from "./batches.module.css";

/** Nothing for a cell with no targets. */
export function metShare(cell: Cell | undefined): number | undefined {
  return cell?.verdict?.asserted ? 1 - cell.verdict.failed / cell.verdict.asserted : undefined;
}

const shade = (share: number | undefined): CSSProperties => ({ "--share": share ?? 0 }) as CSSProperties;

const OUTCOMES = { pass: "Meets its target", fail: "Misses its target", measured: undefined };

function describe(figure: CellFigure, { kind }: Cell): string {
  const { name, interval, floor, outcome, inconclusive, warnings } = figure;
  const how = interval ? `sampled, 95% interval ${printPercentRange(interval)}` : "exact";
  return [
    `${name}: ${printFigure(figure)}, ${how}`,
    kind === "search" && "The hindsight rate",
    floor && "Games that were cut short count as failures",
    inconclusive ? "Its target is within the sampling error" : OUTCOMES[outcome],
    ...warnings,
  ]
    .filter(Boolean)
    .join("\n");
}

interface BandCellsProps {
  readonly placed?: Placed;
  readonly headings: readonly string[];
}

/** One list's part of a band. Of thousands of cells, a look at a running batch finds only a few changed. */
export const BandCells = memo(
  FiguresOrWhole,
  (a, b) => a.placed?.cell === b.placed?.cell && a.headings.join("\n") === b.headings.join("\n"),
);

/** A figure under each heading, or else one cell across them all. */
function FiguresOrWhole({ placed, headings }: BandCellsProps): ReactNode {
  if (!placed?.cell.verdict || headings.length === 0) {
    return (
      <td colSpan={Math.max(1, headings.length)} data-first>
        {placed && <WholeCell cell={placed.cell} />}
      </td>
    );
  }
  const { cell, figures } = placed;
  // Every figure opens the same run, so the keyboard needs only one of them.
  const stop = headings.find((heading) => figures.has(heading));
  return headings.map((heading, at) => {
    const figure = figures.get(heading);
    const Mark = figure?.outcome === "fail" ? X : figure?.outcome === "pass" && Check;
    return (
      <td key={heading} data-first={at === 0 || undefined}>
        {figure && (
          <Link
            href={`/runs/${cell.run}`}
            title={describe(figure, cell)}
            tabIndex={heading === stop ? undefined : -1}
            className={styles.heat}
            style={shade(figure.share)}
            data-missed={figure.outcome === "fail" || undefined}
          >
            {figure.warnings.length > 0 && <TriangleAlert size={11} aria-label="Warning" />}
            {Mark && <Mark size={11} strokeWidth={3} aria-label={OUTCOMES[figure.outcome]} />}
            {figure.inconclusive && "? "}
            {printFigure(figure)}
          </Link>
        )}
      </td>
    );
  });
}

function WholeCell({ cell }: { readonly cell: Cell }): ReactNode {
  const { status, run, verdict, figures } = cell;
  if (status === "failed") return <Failure cell={cell} />;
  if (status === "waiting" || run === null) return <span className={styles.state}>Waiting</span>;
  if (!verdict) {
    return (
      <Link href={`/runs/${run}`} className={styles.state}>
        {status === "running" && <Spinner size={11} />} {STATUS_NAMES[status]}
      </Link>
    );
  }
  return (
    <Link
      href={`/runs/${run}`}
      className={styles.heat}
      style={shade(metShare(cell))}
      data-missed={verdict.failed > 0 || undefined}
    >
      {figures.some(({ warnings }) => warnings.length > 0) && <TriangleAlert size={11} aria-label="Warning" />}
      {verdict.failed > 0 && <X size={11} strokeWidth={3} aria-hidden />}
      {printVerdict(verdict)}
      {figures.some(({ inconclusive }) => inconclusive) && "?"}
    </Link>
  );
}

function Failure({ cell }: { readonly cell: Cell }): ReactNode {
  const [open, setOpen] = useState(false);
  const { problems, run } = cell;
  return (
    <>
      <Button size="sm" variant="ghost" icon={CircleAlert} className={styles.failure} onPress={() => setOpen(true)}>
        <span>Failed: {problems[0]?.cause}</span>
      </Button>
      {open && (
        <Dialog title={`Why ${printRowName(cell)} failed`} onClose={() => setOpen(false)}>
          <ProblemList problems={problems} />
          {run && <Link href={`/runs/${run}`}>Open the run</Link>}
        </Dialog>
      )}
    </>
  );
}
