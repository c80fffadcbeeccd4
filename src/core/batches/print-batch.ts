import { printProblem } from "../refusal.ts";
import { printVerdict } from "../runs/answers.ts";
import { printCount, printPercentRange } from "../runs/figures.ts";
import { type Cell, type CellFigure, printFigure, printRowName } from "./cell.ts";

/** A list that is too new has a problem for every unknown card. */
const PROBLEMS_SHOWN = 3;

/** Such as `72 done, 8 failed`. */
function printTally(cells: readonly Cell[]): string {
  const counts = {
    done: cells.filter(({ status }) => status === "done").length,
    "with a missed target": cells.filter(({ verdict }) => verdict?.failed).length,
    unchanged: cells.filter(({ reused }) => reused).length,
    failed: cells.filter(({ status }) => status === "failed").length,
    "to do": cells.filter(({ status }) => status !== "done" && status !== "failed").length,
  };
  const parts = Object.entries(counts).flatMap(([words, count]) => (count > 0 ? `${printCount(count)} ${words}` : []));
  return `${printCount(cells.length, "cell")}: ${parts.join(", ")}`;
}

function printNamed(figure: CellFigure): string {
  return `${printFigure(figure)}${figure.interval ? ` (${printPercentRange(figure.interval)})` : ""}: ${figure.name}`;
}

function printResult({ status, kind, verdict, figures, reused }: Cell): string {
  if (!verdict) return status;
  const missed = figures.find(({ outcome }) => outcome === "fail");
  const [lowest] = figures.toSorted((a, b) => a.share - b.share);
  return [
    verdict.asserted > 0 ? printVerdict(verdict) : lowest ? `lowest ${printNamed(lowest)}` : status,
    missed && printNamed(missed),
    kind === "search" && "with hindsight",
    figures.some(({ inconclusive }) => inconclusive) && "inconclusive",
    figures.some(({ warnings }) => warnings.length > 0) && "has warnings",
    reused && "unchanged",
  ]
    .filter(Boolean)
    .join("; ");
}

function printProblems({ problems }: Cell): string {
  const more = problems.length - PROBLEMS_SHOWN;
  return [...problems.slice(0, PROBLEMS_SHOWN).map(printProblem), ...(more > 0 ? [`And ${more} more.`] : [])].join(
    "\n",
  );
}

/** For a terminal: a line for each cell, then why any failed. */
export function printCells(cells: readonly Cell[]): string {
  const table = [
    ["Deck", "Questions", "Seat", "Run", "Result"],
    ...cells.map((cell) => [printRowName(cell), cell.questions, cell.seat, cell.run ?? "", printResult(cell)]),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const lines = table.map((row) => row.map((text, column) => text.padEnd(widths[column])).join("  "));
  const problems = new Set(cells.map(printProblems).filter(Boolean));
  return [lines.map((line) => line.trimEnd()).join("\n"), ...problems, printTally(cells)].join("\n\n");
}
