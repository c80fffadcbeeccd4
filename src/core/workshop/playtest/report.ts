import type { Note } from "../../note.ts";
import type { Interval } from "../../odds/report.ts";
import { printCount } from "../../runs/figures.ts";
import { meanOf } from "../../runs/mean.ts";
import { wilson } from "../../runs/wilson.ts";
import { DEFAULT_MAX_TURNS, type GameDefinition, nameOf } from "../definition/schema.ts";
import { CHOICE_CAP, STOPS } from "../engine/play.ts";
import { type BotName, botsBySeat, type PlaytestSpec } from "./spec.ts";
import type { GameRow, Tally } from "./tally.ts";

// Every rate is a share of all the games, and every interval is at 95%. A mean from one game has none.

export interface SeatFigures {
  readonly seat: number;
  readonly bot: BotName;
  readonly wins: number;
  readonly win_rate: number;
  readonly interval: Interval;
}

export interface EndingFigures {
  readonly id: string;
  readonly name: string;
  readonly games: number;
  readonly rate: number;
  readonly interval: Interval;
}

export interface CardFigures {
  readonly id: string;
  readonly name: string;
  /** Times in a game that it was taken or, where `demand_is` says so, played. */
  readonly demand: number;
  readonly demand_interval: Interval | null;
  readonly taken: number;
  readonly played: number;
  /** The share of games in which it could have been taken, or played, at least once. */
  readonly offered: number;
  /** Why nobody ever took or played it. */
  readonly dead: "never offered" | "passed over" | null;
}

export interface PlaytestReport {
  readonly game: string;
  readonly games: number;
  readonly seed: number;
  readonly method: "sampled";
  readonly seats: readonly SeatFigures[];
  /** Games that ended by the rules with no winner. */
  readonly draws: number;
  readonly draw_rate: number;
  readonly draw_interval: Interval;
  /** Games that were stopped at a bound. They are neither wins nor draws. */
  readonly unfinished: number;
  /** Games, by the id of the ending or the bound. */
  readonly end_reasons: Readonly<Record<string, number>>;
  readonly endings: readonly EndingFigures[];
  /** Every player's turns together. */
  readonly mean_turns: number;
  readonly mean_turns_interval: Interval | null;
  readonly lengths: readonly { readonly turns: number; readonly games: number }[];
  /** `played` in a game where no card is ever offered from a shared zone. */
  readonly demand_is: "taken" | "played";
  readonly cards: readonly CardFigures[];
  readonly dead_cards: readonly string[];
  readonly choice_cap: { readonly limit: number; readonly hits: number; readonly games: number };
  readonly examples: readonly GameRow[];
  readonly notes: readonly Note[];
  readonly provenance: PlaytestSpec["provenance"];
}

/** A player alone who does not win has not drawn. */
export function drawsAre({ seats }: Pick<PlaytestReport, "seats">): string {
  return seats.length > 1 ? "Draws" : "Not won";
}

function endingNames(game: GameDefinition): ReadonlyMap<string, string> {
  return new Map([...game.ending.map((ending) => [ending.id, nameOf(ending)] as const), ...Object.entries(STOPS)]);
}

const offersCards = ({ onSale, playable }: Tally): boolean => onSale.some(Boolean) || playable.some(Boolean);

function cardFigures(game: GameDefinition, tally: Tally, games: number, basis: "taken" | "played"): CardFigures[] {
  const hasChoices = offersCards(tally);
  return game.card.map((card, face) => {
    const { mean, interval } = meanOf({
      count: games,
      total: tally[basis][face],
      squares: tally[`${basis}Squared`][face],
    });
    // The usual interval is too short above a count of only a few, where a share's is right.
    const rare = mean < 1 ? wilson(mean, games)[1] : 0;
    const wasOffered = tally.onSale[face] + tally.playable[face] > 0;
    // A card that acts by itself, as one in a deck of events does, is not there to be chosen.
    const isForChoosing = wasOffered || (hasChoices && tally.fired[face] === 0);
    const isDead = isForChoosing && tally.taken[face] + tally.played[face] === 0;
    return {
      id: card.id,
      name: nameOf(card),
      demand: mean,
      demand_interval: interval && [interval[0], Math.max(interval[1], rare)],
      taken: tally.taken[face] / games,
      played: tally.played[face] / games,
      offered: (basis === "taken" ? tally.onSale : tally.playable)[face] / games,
      dead: isDead ? (wasOffered ? "passed over" : "never offered") : null,
    };
  });
}

function notesOn(game: GameDefinition, spec: PlaytestSpec, tally: Tally, endings: readonly EndingFigures[]): Note[] {
  const of = (count: number): string => `${printCount(count)} of ${printCount(spec.settings.games, "game")}`;
  const warning = (code: string, text: string, items?: string[]): Note => ({ code, level: "warning", text, items });
  const why: Readonly<Record<string, string>> = {
    "bound:loop": "a turn went round in a loop",
    "bound:turns": `no ending was met within the limit of ${printCount(game.max_turns ?? DEFAULT_MAX_TURNS, "turn")}`,
    "bound:steps": "the game took too many steps",
  };
  const stopped = endings.filter(({ id }) => Object.hasOwn(STOPS, id));
  const effect = "They count as neither wins nor draws, and the mean length counts them only as far as they got.";
  const capped = `In ${of(tally.cappedGames)}, a player had over ${CHOICE_CAP} choices, and was offered only ${CHOICE_CAP} of them. The cap was hit ${printCount(tally.capHits, "time")}.`;
  const unchosen = "No player was ever offered a card to take or play, so demand and dead cards say nothing here.";
  const bots =
    "These figures describe bots, and not people. The greedy bot takes what seems to gain most at once, so it undervalues combinations and long plans. A dead card may be one that it does not understand.";
  return [
    ...stopped.map(({ id, games }) =>
      warning(id, `In ${of(games)}, play was stopped at a bound: ${why[id]}. ${effect}`),
    ),
    ...(tally.capHits > 0 ? [warning("choice-cap", capped)] : []),
    ...(game.card.length > 0 && !offersCards(tally) ? [warning("no-card-choices", unchosen)] : []),
    ...(spec.warnings.length > 0 ? [warning("check", "The check of this game found:", [...spec.warnings])] : []),
    { code: "bots", level: "assumption", text: bots },
  ];
}

export function reportOf(game: GameDefinition, spec: PlaytestSpec, tally: Tally): PlaytestReport {
  const { games, seed } = spec.settings;
  const interval = (count: number): Interval => wilson(count / games, games);
  const counts = new Map(Object.entries(tally.reasons));
  const endings = [...endingNames(game)]
    .filter(([id]) => counts.has(id) || !Object.hasOwn(STOPS, id))
    .map(([id, name]): EndingFigures => {
      const count = counts.get(id) ?? 0;
      return { id, name, games: count, rate: count / games, interval: interval(count) };
    });
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const unfinished = sum(Object.keys(STOPS).map((id) => counts.get(id) ?? 0));
  const draws = games - unfinished - sum(tally.wins);
  const lengths = Object.entries(tally.lengths).map(([turns, count]) => ({ turns: Number(turns), games: count }));
  const [total, squares] = [1, 2].map((power) => sum(lengths.map((one) => one.games * one.turns ** power)));
  const length = meanOf({ count: games, total, squares });
  const basis = tally.onSale.some(Boolean) ? "taken" : "played";
  const cards = cardFigures(game, tally, games, basis);
  return {
    game: game.name,
    games,
    seed,
    method: "sampled",
    seats: botsBySeat(spec.settings, game.players).map((bot, at) => {
      const wins = tally.wins[at];
      return { seat: at + 1, bot, wins, win_rate: wins / games, interval: interval(wins) };
    }),
    draws,
    draw_rate: draws / games,
    draw_interval: interval(draws),
    unfinished,
    end_reasons: Object.fromEntries(endings.flatMap(({ id, games: count }) => (count > 0 ? [[id, count]] : []))),
    endings,
    mean_turns: length.mean,
    mean_turns_interval: length.interval,
    lengths,
    demand_is: basis,
    cards,
    dead_cards: cards.flatMap(({ name, dead }) => (dead ? [name] : [])),
    choice_cap: { limit: CHOICE_CAP, hits: tally.capHits, games: tally.cappedGames },
    examples: tally.examples,
    notes: notesOn(game, spec, tally, endings),
    provenance: spec.provenance,
  };
}
