import { seatsFor } from "../bots/seats.ts";
import { playInPlace } from "../engine/machine.ts";
import type { Choice, Outcome, Witness } from "../engine/play.ts";
import type { Card, Rules } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";
import { botsBySeat, type PlaytestSettings } from "./spec.ts";
import { type Usage, usageIn } from "./usage.ts";

/** Games are numbered from 1, and so are seats. */
export interface GameRow {
  readonly game: number;
  readonly winner: number | null;
  readonly end_reason: string;
  readonly turns: number;
}

/** By face, over all games. */
const BY_FACE = ["taken", "takenSquared", "played", "playedSquared", "onSale", "playable", "fired"] as const;
type ByFace = Record<(typeof BY_FACE)[number], number[]>;

export interface Tally extends ByFace {
  readonly wins: number[];
  readonly reasons: Record<string, number>;
  /** By number of turns, how many games took that many. */
  readonly lengths: Record<string, number>;
  capHits: number;
  cappedGames: number;
  /** The first few, the first to end in each way, the shortest and the longest. */
  examples: GameRow[];
}

const FIRST_GAMES = 10;

function emptyTally(seats: number, faces: number): Tally {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  const byFace = Object.fromEntries(BY_FACE.map((key) => [key, zeros(faces)])) as ByFace;
  // With no prototype, since an ending may be called "constructor".
  return {
    ...byFace,
    wins: zeros(seats),
    reasons: Object.create(null),
    lengths: {},
    capHits: 0,
    cappedGames: 0,
    examples: [],
  };
}

function examplesAmong(rows: readonly GameRow[]): GameRow[] {
  const firstOf = new Map(rows.toReversed().map((row) => [`${row.end_reason} ${row.winner}`, row]));
  const [shortest, longest] = [1, -1].map((sign) => rows.reduce((a, b) => (sign * b.turns < sign * a.turns ? b : a)));
  const kept = new Set([...firstOf.values(), shortest, longest]);
  return rows.filter((row) => row.game <= FIRST_GAMES || kept.has(row));
}

/** Counts what is offered and chosen in one game at a time. */
class Counter implements Witness {
  readonly #taken: Int32Array;
  readonly #played: Int32Array;
  readonly #onSale: Uint8Array;
  readonly #playable: Uint8Array;
  readonly #tally: Tally;
  readonly #useOf: Usage;
  #capHits = 0;

  constructor(rules: Rules, tally: Tally) {
    const faces = rules.faces.length;
    this.#taken = new Int32Array(faces);
    this.#played = new Int32Array(faces);
    this.#onSale = new Uint8Array(faces);
    this.#playable = new Uint8Array(faces);
    this.#tally = tally;
    this.#useOf = usageIn(rules);
  }

  offered(table: Table, choices: readonly Choice[]): void {
    for (const choice of choices) {
      const use = this.#useOf(table, choice);
      if (use) (use === "take" ? this.#onSale : this.#playable)[table.rules.faceOf[choice.card]] = 1;
    }
  }

  chose(table: Table, choice: Choice): void {
    const use = this.#useOf(table, choice);
    if (use) (use === "take" ? this.#taken : this.#played)[table.rules.faceOf[choice.card]]++;
  }

  fired(table: Table, card: Card): void {
    this.#tally.fired[table.rules.faceOf[card]]++;
  }

  capped(): void {
    this.#capHits++;
  }

  closeGame(): void {
    const tally = this.#tally;
    for (let face = 0; face < this.#taken.length; face++) {
      tally.taken[face] += this.#taken[face];
      tally.takenSquared[face] += this.#taken[face] ** 2;
      tally.played[face] += this.#played[face];
      tally.playedSquared[face] += this.#played[face] ** 2;
      tally.onSale[face] += this.#onSale[face];
      tally.playable[face] += this.#playable[face];
    }
    tally.capHits += this.#capHits;
    tally.cappedGames += Math.sign(this.#capHits);
    for (const counts of [this.#taken, this.#played, this.#onSale, this.#playable]) counts.fill(0);
    this.#capHits = 0;
  }
}

export function rowOf(game: number, { outcome, turn }: Table): GameRow {
  const { winner, reason } = outcome as Outcome;
  return { game, winner: winner === undefined ? null : winner + 1, end_reason: reason, turns: turn };
}

/** Plays the games from `first` to `last`. */
export function playGames(rules: Rules, settings: PlaytestSettings, first: number, last: number): Tally {
  const tally = emptyTally(rules.players, rules.faces.length);
  const counter = new Counter(rules, tally);
  const names = botsBySeat(settings, rules.players);
  const rows: GameRow[] = [];
  for (let game = first; game <= last; game++) {
    const { dice, bots } = seatsFor(rules, names, settings.seed, game);
    const row = rowOf(game, playInPlace(rules, dice, bots, counter));
    counter.closeGame();
    if (row.winner !== null) tally.wins[row.winner - 1]++;
    tally.reasons[row.end_reason] = (tally.reasons[row.end_reason] ?? 0) + 1;
    tally.lengths[row.turns] = (tally.lengths[row.turns] ?? 0) + 1;
    rows.push(row);
  }
  tally.examples = examplesAmong(rows);
  return tally;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const sum = emptyTally(tallies[0].wins.length, tallies[0].taken.length);
  for (const tally of tallies) {
    for (const key of [...BY_FACE, "wins"] as const)
      for (const [at, count] of tally[key].entries()) sum[key][at] += count;
    for (const key of ["reasons", "lengths"] as const) {
      for (const [name, count] of Object.entries(tally[key])) sum[key][name] = (sum[key][name] ?? 0) + count;
    }
    sum.capHits += tally.capHits;
    sum.cappedGames += tally.cappedGames;
  }
  sum.examples = examplesAmong(tallies.flatMap(({ examples }) => examples));
  return sum;
}
