import { printSeat } from "../runs/answers.ts";
import { type CardChange, changedCards, changedFacts, DIGEST_SHOWN, type InputChange } from "../runs/compare.ts";
import { printCount } from "../runs/figures.ts";
import type { ListedCard } from "../runs/finished-run.ts";
import type { Finding, GameRow } from "./detail.ts";
import { pairedDifference } from "./paired.ts";
import { fairRate, printPaired, printRate } from "./print-report.ts";
import { parseQuestions } from "./properties/parse.ts";
import type { PairedDifference, Rate, SearchReport } from "./report.ts";
import type { SearchSpec } from "./spec.ts";

// `foretell runs compare` prints a `SearchComparison`, so these keys are a public promise.

export interface FinishedSearch {
  readonly run: { readonly id: string; readonly deckName: string };
  readonly spec: Pick<SearchSpec, "settings" | "source"> & Record<"library" | "commanders", readonly ListedCard[]>;
  readonly report: SearchReport;
  readonly games: readonly GameRow[];
}

export interface ComparedRate {
  readonly name: string;
  /** Absent from the run that does not give it. */
  readonly before?: Rate;
  readonly after?: Rate;
  /** The second less the first, over the paired games. */
  readonly difference?: PairedDifference;
  /** The two runs ask different things under this one name. */
  readonly redefined?: boolean;
}

export interface SearchComparison {
  readonly before: string;
  readonly after: string;
  /** The games that both runs have, which are paired by number. */
  readonly pairs: number;
  /** With different seeds the interval is sound, but wider than it need be. */
  readonly same_seed: boolean;
  /** Pairs with a game that was cut short, which a difference takes as a failure and its interval as either. */
  readonly cut_short: number;
  readonly inputs: readonly InputChange[];
  readonly cards: readonly CardChange[];
  readonly hindsight: ComparedRate;
  readonly fair?: ComparedRate;
  readonly properties: readonly ComparedRate[];
}

interface Asked {
  readonly rate: Rate;
  readonly findings: readonly Finding[];
  readonly definition: string;
}

function askedIn({ spec: { source }, report, games }: FinishedSearch): {
  hindsight: Asked;
  fair?: Asked;
  properties: Map<string, Asked>;
} {
  const questions = parseQuestions(source.text, source.file);
  const written = questions.kind === "criteria" ? questions.file.criterion : questions.file.property;
  const definitions = new Map(written.map(({ name, at_least, at_most, ...asks }) => [name, JSON.stringify(asks)]));
  const definition = [...definitions.values()].sort().join();
  const rateOf = ({ rate, rate_max, interval }: Rate): Rate => ({ rate, rate_max, interval });
  const rate = fairRate(report);
  const properties = report.properties.map((answer, index): [string, Asked] => [
    answer.name,
    {
      rate: rateOf(answer),
      findings: games.map((game) => game.properties[index]),
      definition: definitions.get(answer.name) ?? "",
    },
  ]);
  return {
    hindsight: { rate: rateOf(report), findings: games.map(({ verdict }) => verdict), definition },
    fair: rate && { rate, findings: games.map(({ fair }) => (fair ? "met" : "missed")), definition },
    properties: new Map(properties),
  };
}

function inputsOf({ spec: { settings }, report }: FinishedSearch): Record<string, string> {
  const { provenance } = report;
  return {
    Deck: provenance.deck_sha256.slice(0, DIGEST_SHOWN),
    Questions: provenance.properties_sha256.slice(0, DIGEST_SHOWN),
    Seat: printSeat(settings.onTheDraw),
    Players: `${report.players}`,
    Mulligans: `${report.mulligans}`,
    Opener: settings.opener?.join("; ") ?? "dealt",
    Games: printCount(settings.games),
    Seed: `${settings.seed}`,
    "State budget": printCount(settings.maxStates),
    Order: settings.order,
    "Card index": provenance.index_updated_at ?? "not known",
    "Foretell version": provenance.tool_version,
  };
}

export function compareSearches(before: FinishedSearch, after: FinishedSearch): SearchComparison {
  const [first, second] = [askedIn(before), askedIn(after)];
  const pairs = Math.min(before.games.length, after.games.length);
  const compare = (name: string, was?: Asked, is?: Asked): ComparedRate => ({
    name,
    before: was?.rate,
    after: is?.rate,
    difference: was && is && pairedDifference(was.findings.slice(0, pairs), is.findings.slice(0, pairs)),
    redefined: was && is && was.definition !== is.definition,
  });
  const names = new Set([...first.properties.keys(), ...second.properties.keys()]);
  return {
    before: before.run.id,
    after: after.run.id,
    pairs,
    same_seed: before.report.seed === after.report.seed,
    cut_short: before.games.slice(0, pairs).filter((game, at) => game.cutShort ?? after.games[at].cutShort).length,
    inputs: changedFacts(inputsOf(before), inputsOf(after)),
    cards: changedCards(before, after),
    hindsight: compare("Every property, with hindsight", first.hindsight, second.hindsight),
    fair: (first.fair ?? second.fair) && compare("Every property, played fairly", first.fair, second.fair),
    properties: [...names].map((name) => compare(name, first.properties.get(name), second.properties.get(name))),
  };
}

export function comparedRows({ hindsight, fair, properties }: SearchComparison): ComparedRate[] {
  return [hindsight, ...(fair ? [fair] : []), ...properties];
}

export function printPairing({ pairs, same_seed, cut_short }: SearchComparison): string {
  const games = printCount(pairs, "pair of games", "pairs of games");
  const pairing = same_seed
    ? `Changes are over ${games}, each pair dealt from one seed.`
    : `Changes are over ${games}. The seeds differ, and one seed would give narrower intervals.`;
  if (cut_short === 0) return pairing;
  return `${pairing} In ${cut_short}, a game was cut short: the figure takes it as a failure, and the interval as either.`;
}

/** For a terminal. */
export function printSearchComparison(comparison: SearchComparison): string {
  const { before, after, inputs, cards } = comparison;
  const figure = (rate?: Rate): string => (rate ? printRate(rate) : "not asked");
  const rows = comparedRows(comparison).map(({ name, difference, redefined, ...row }) => {
    const remarks = [
      difference && `${printPaired(difference).value}, 95% interval ${printPaired(difference).range}`,
      difference?.direction === "unclear" && "within sampling error",
      redefined && "the question itself changed",
    ].filter(Boolean);
    return `${name}: ${figure(row.before)} → ${figure(row.after)}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
  });
  return [
    `From run ${before} to run ${after}. ${printPairing(comparison)}`,
    "",
    inputs.length === 0 ? "The inputs are the same." : "Inputs that changed",
    ...inputs.map((change) => `  ${change.input}: ${change.before} → ${change.after}`),
    ...cards.map((change) => `  ${change.name}: ${change.before} → ${change.after}`),
    "",
    ...rows,
  ].join("\n");
}
