import { hasType } from "../cards/card.ts";
import type { Note } from "../note.ts";
import { printCount } from "../runs/figures.ts";
import type { CardFacts } from "./compiled-set.ts";
import type { Counts } from "./counts.ts";
import { guesser } from "./guess.ts";
import { listing, SAMPLING_NOTE, UNLIKE_DECKS_NOTE, unscoredNotes } from "./notes.ts";
import type { Round } from "./pod.ts";
import { type CardResult, callOf, FEWEST_GAMES, type LimitedReport } from "./report.ts";
import { PAIRS } from "./shapes.ts";
import type { LimitedSpec } from "./spec.ts";
import { trustOf } from "./trust.ts";

function notesOf({ set, settings }: LimitedSpec, cards: readonly CardResult[], counts: Counts): Note[] {
  const named = (status: CardResult["status"]): string[] =>
    cards.flatMap((card) => (card.status === status ? card.name : [])).sort();
  const bugs = counts.bugs.map(({ pod, game, message }) => `Pod ${pod + 1}, game ${game + 1}: ${message}`);
  const short: Note = {
    code: "short-decks",
    level: counts.short > settings.pods ? "warning" : "assumption",
    text: `${printCount(counts.short, "deck")} had fewer than 23 playable spells, and took more lands instead.`,
  };
  return [
    ...unscoredNotes(counts.unscored["cut-short"], counts.unscored.bug, bugs),
    ...listing(
      "unsupported",
      "warning",
      "These cards cannot be played, so no deck has them and they get only a guess:",
      named("unsupported"),
    ),
    ...listing(
      "approximated",
      "assumption",
      "These cards are played without some of their benefits:",
      named("approximated"),
    ),
    ...(counts.short > 0 ? [short] : []),
    ...set.notes,
    SAMPLING_NOTE,
    UNLIKE_DECKS_NOTE,
  ];
}

function cardResults(
  { set }: LimitedSpec,
  facts: readonly CardFacts[],
  counts: Counts,
  ratings: readonly number[],
): CardResult[] {
  const guess = guesser(
    set.cards.flatMap((card, id) => {
      const { games, rate } = counts.cards[id];
      return card.sheet !== "basic" && rate !== null && games >= FEWEST_GAMES ? { ...card, figure: rate } : [];
    }),
  );
  const results = set.cards.flatMap((listed, id): CardResult[] => {
    const { card, rarity, sheet } = listed;
    if (sheet === "basic") return [];
    const [front] = card.faces;
    const { status, missing } = facts[id];
    const { games, rate, interval, decks, averagePick } = counts.cards[id];
    const toughness = hasType(front, "Creature") ? Number(front.toughness) : Number.NaN;
    return [
      {
        name: card.name,
        rarity,
        colours: [..."WUBRG"].filter((colour) => front.manaCost.includes(colour)).join(""),
        cost: front.manaCost,
        type: front.typeLine,
        toughness: Number.isFinite(toughness) ? toughness : null,
        status,
        missing,
        gih_wr: rate,
        gih_interval: interval,
        gih_games: games,
        call: callOf(interval, counts.mean),
        guess: status === "unsupported" ? guess(listed) : null,
        decks,
        average_pick: status === "unsupported" ? null : averagePick,
        rating: ratings[id],
      },
    ];
  });
  return results.sort((a, b) => (b.gih_wr ?? -1) - (a.gih_wr ?? -1));
}

export function buildReport(
  spec: LimitedSpec,
  facts: readonly CardFacts[],
  counts: Counts,
  { ratings, leans }: Required<Pick<Round, "ratings" | "leans">>,
): LimitedReport {
  const { set, settings, real, provenance } = spec;
  const { format, pods, rounds, seed, games } = settings;
  const cards = cardResults(spec, facts, counts, ratings);
  const pairs = counts.pairs
    .map(({ rate, interval, games, decks }, at) => ({ pair: PAIRS[at], win_rate: rate, interval, games, decks }))
    .sort((a, b) => (b.win_rate ?? -1) - (a.win_rate ?? -1));
  return {
    set: set.code,
    set_name: set.name,
    format,
    method: "sampled",
    pods,
    rounds,
    seed,
    games,
    draws: counts.unscored.draw,
    cut_short: counts.unscored["cut-short"],
    bugs: counts.unscored.bug,
    bug_examples: counts.bugs,
    mean_gih_wr: counts.mean,
    on_play: counts.onPlay.rate,
    on_play_interval: counts.onPlay.interval,
    length: counts.length,
    cards,
    pairs,
    leans,
    trust: real && trustOf({ cards, pairs }, real),
    notes: notesOf(spec, cards, counts),
    provenance,
  };
}
