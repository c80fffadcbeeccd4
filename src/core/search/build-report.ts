import { wilson } from "../runs/wilson.ts";
import type { Finding } from "./detail.ts";
import { type Goal, turnAt } from "./goals.ts";
import type { GameLedger } from "./ledger.ts";
import { notesOf } from "./notes.ts";
import { pairedDifference } from "./paired.ts";
import type { FairResult } from "./passes.ts";
import type { OpenerAdvice, PropertyAnswer, Rate, SearchReport, WinningCard } from "./report.ts";
import type { Scenario } from "./scenario.ts";

function rateOf(findings: readonly Finding[]): Rate {
  const games = findings.length;
  const rate = findings.filter((finding) => finding === "met").length / games;
  const most = findings.filter((finding) => finding !== "missed").length / games;
  return { rate, rate_max: most, interval: [wilson(rate, games)[0], wilson(most, games)[1]] };
}

function earliestOf(games: readonly GameLedger[], { deadline }: Goal, goal: number): Partial<PropertyAnswer> {
  const counts = Array<number>(turnAt(deadline) + 1).fill(0);
  let unproven = 0;
  for (const game of games.filter((one) => one.findingOf(goal) === "met")) {
    // Where only the pilot met it, all that is known is that it did so in time.
    const turn = game.earliest[goal] < 0 ? turnAt(deadline) : game.earliest[goal];
    counts[turn]++;
    if (turn > 0 && (game.stopped || game.total("bugCount") > 0)) unproven++;
  }
  return { earliest: counts.map((count) => count / games.length), earliest_unproven: unproven };
}

function answerOf(games: readonly GameLedger[], goal: Goal, index: number): PropertyAnswer {
  const { name, when, atLeast, atMost } = goal;
  const rate = rateOf(games.map((game) => game.findingOf(index)));
  const [low, high] = rate.interval;
  return {
    name,
    when,
    ...rate,
    at_least: atLeast,
    at_most: atMost,
    pass: rate.rate >= (atLeast ?? 0) && rate.rate_max <= (atMost ?? 1),
    inconclusive: [atLeast, atMost].some((bound) => bound !== null && low < bound && bound < high),
    ...(goal.kind === "by" && earliestOf(games, goal, index)),
  };
}

function winningCards(games: readonly GameLedger[]): WinningCard[] {
  const lines = games.flatMap(({ joint, line }) => (joint && line ? line : []));
  const counts = new Map<string, number>();
  for (const name of lines.flatMap(({ cards }) => cards)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1))
    .map(([name, count]) => ({ name, share: count / lines.length }));
}

const fairFinding = (result: FairResult | undefined): Finding =>
  result?.met ? "met" : result?.late ? "unknown" : "missed";

function adviceOf(games: readonly GameLedger[], hand: readonly string[]): OpenerAdvice {
  const [kept, sentBack] = [
    games.map(({ fair }) => fairFinding(fair)),
    games.map(({ afterMulligan }) => fairFinding(afterMulligan)),
  ];
  const difference = pairedDifference(sentBack, kept);
  const advice = ({ up: "keep", down: "mulligan", unclear: "unclear" } as const)[difference.direction];
  return { hand, keep: rateOf(kept), mulligan: rateOf(sentBack), difference, advice };
}

export function buildReport(scenario: Scenario, games: readonly GameLedger[]): SearchReport {
  const { spec, goals, house, options, deck, added, opposing } = scenario;
  const { settings, provenance, named } = spec;
  const properties = goals.map((goal, index) => answerOf(games, goal, index));
  const failed = properties.filter(({ pass }) => !pass).length;
  const fair = settings.fair || settings.opener ? rateOf(games.map((game) => fairFinding(game.fair))) : undefined;
  const total = (field: "states" | "bugCount"): number => games.reduce((sum, game) => sum + game.total(field), 0);
  return {
    ok: failed === 0,
    deck: spec.deck.name,
    games: games.length,
    ...rateOf(games.map((game) => game.findingOf())),
    fair_rate: fair?.rate ?? null,
    fair_interval: fair?.interval ?? null,
    timed_out: games.filter((game) => game.stopped && game.findingOf() === "unknown").length,
    bugs: total("bugCount"),
    states: total("states"),
    asserted: goals.filter(({ atLeast, atMost }) => atLeast !== null || atMost !== null).length,
    failed,
    properties,
    winning_cards: winningCards(games),
    unmodelled: deck.unmodelled([...added, ...opposing, ...(scenario.wishes ? spec.deck.sideboard : [])]),
    opener:
      settings.opener &&
      adviceOf(
        games,
        settings.opener.map((name) => named[name].name),
      ),
    on_the_draw: settings.onTheDraw,
    players: house.players,
    mulligans: options.mulligans ?? 0,
    shuffle: house.shuffle,
    order: settings.order,
    seed: settings.seed,
    max_states: settings.maxStates,
    notes: notesOf(scenario, games),
    provenance,
  };
}
