import { printCount } from "../runs/figures.ts";
import { type Coverage, type FrequentUnread, printShare, type Tally, vitalGaps } from "./coverage.ts";

const NAMES_SHOWN = 3;
const GAPS_SHOWN = 20;

const row = (label: string, cells: readonly string[]): string =>
  label.padEnd(9) + cells.map((cell) => cell.padStart(16)).join("");

function printTally(label: string, { total, exact, approximated, unsupported }: Tally): string {
  const share = (part: number): string => `${part.toLocaleString("en")} ${printShare(part, total, 1).padStart(6)}`;
  return row(label, [total.toLocaleString("en"), ...[exact, approximated, unsupported].map(share)]);
}

function printNames(names: readonly string[], most: number): string {
  const rest = names.length - most;
  return names.slice(0, most).join("; ") + (rest > 0 ? `; and ${rest.toLocaleString("en")} more` : "");
}

/** The report for people, a line to an entry. */
export function printCoverage(coverage: Coverage, unread: readonly FrequentUnread[]): string[] {
  const { totals, cards } = coverage;
  const listing = (lead: string, listed: Coverage["cards"]): string[] => {
    const names = listed.map(({ name }) => name);
    return names.length > 0 ? ["", `${lead}: ${printNames(names, GAPS_SHOWN)}.`] : [];
  };
  const gaps = vitalGaps(coverage);
  return [
    row("", ["Copies", "Exact", "Approximated", "Unsupported"]),
    printTally("Nonlands", totals.nonlands),
    printTally("Lands", totals.lands),
    printTally("All", totals.all),
    ...(totals.all.overridden > 0 ? [`Read from an override: ${printCount(totals.all.overridden, "card")}.`] : []),
    ...listing(
      "Unsupported commanders",
      gaps.filter(({ commander }) => commander),
    ),
    ...listing(
      "Unsupported lands",
      gaps.filter(({ land }) => land),
    ),
    ...listing(
      "Read from your own overrides, so that they match the cards is your claim",
      cards.filter(({ override }) => override === "user"),
    ),
    ...(unread.length > 0 ? ["", "The most frequent unread paragraphs, by copies:"] : []),
    ...unread.flatMap(({ copies, text, fault, cards: names }) => [
      `${copies.toLocaleString("en").padStart(6)}  ${text}`,
      `        ${fault} (${printNames(names, NAMES_SHOWN)})`,
    ]),
  ];
}
