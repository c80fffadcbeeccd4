// What games come to, as whole numbers, so that blocks of games add up to the same digits in any grouping.

/** Enough to give a mean and its interval. */
export interface Sums {
  count: number;
  total: number;
  squares: number;
}

export interface TurnTally {
  /** Entry k is the games that had exactly k mana. */
  readonly mana: number[];
  /** On spells that neither ramp nor draw: in this turn, and in all up to it. */
  readonly spent: Sums;
  readonly spentSoFar: Sums;
}

export interface CardTally {
  /** Turns late, in the games where it was in hand by its turn. */
  readonly delay: Sums;
  /** Those of them in which it was late for too little mana, or for the wrong colours. */
  amount: number;
  colour: number;
  /** Those of them in which it could never be paid for. */
  lateForGood: number;
  /** Turns from its arrival until it could be paid for, in every game where it arrived. */
  readonly wait: Sums;
  waitsForGood: number;
}

export interface Tally {
  games: number;
  /** Games that ran into one of the engine's bounds. */
  cutShort: number;
  /** Games that went on after the player would have lost. */
  lost: number;
  /** Games in which tokens were kept from multiplying. */
  crowded: number;
  /** Games with a turn in which the agent was stopped for doing too much. */
  stopped: number;
  mulligans: number;
  readonly turns: TurnTally[];
  readonly cards: CardTally[];
}

/** More than this in one turn counts as this. */
export const MOST_MANA = 100;

const noSums = (): Sums => ({ count: 0, total: 0, squares: 0 });

export function emptyTally(turns: number, cards: number): Tally {
  return {
    games: 0,
    cutShort: 0,
    lost: 0,
    crowded: 0,
    stopped: 0,
    mulligans: 0,
    turns: Array.from({ length: turns }, () => ({ mana: [], spent: noSums(), spentSoFar: noSums() })),
    cards: Array.from({ length: cards }, () => ({
      delay: noSums(),
      amount: 0,
      colour: 0,
      lateForGood: 0,
      wait: noSums(),
      waitsForGood: 0,
    })),
  };
}

export function observe(sums: Sums, value: number): void {
  sums.count++;
  sums.total += value;
  sums.squares += value * value;
}

export function count(histogram: number[], value: number, times = 1): void {
  while (histogram.length <= value) histogram.push(0);
  histogram[value] += times;
}

function addSums(sums: Sums, more: Sums): void {
  sums.count += more.count;
  sums.total += more.total;
  sums.squares += more.squares;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const all = emptyTally(tallies[0].turns.length, tallies[0].cards.length);
  for (const tally of tallies) {
    for (const key of ["games", "cutShort", "lost", "crowded", "stopped", "mulligans"] as const) all[key] += tally[key];
    for (const [at, turn] of tally.turns.entries()) {
      for (const [mana, games] of turn.mana.entries()) count(all.turns[at].mana, mana, games);
      for (const key of ["spent", "spentSoFar"] as const) addSums(all.turns[at][key], turn[key]);
    }
    for (const [at, card] of tally.cards.entries()) {
      for (const key of ["amount", "colour", "lateForGood", "waitsForGood"] as const) all.cards[at][key] += card[key];
      for (const key of ["delay", "wait"] as const) addSums(all.cards[at][key], card[key]);
    }
  }
  return all;
}
