import { type Model, type Question, satisfies, type Test, testsOf } from "../model/model.ts";
import type { Optimum } from "../mulligan/optimise.ts";
import { Dealer } from "./dealer.ts";
import { Pilot } from "./pilot.ts";
import type { Random } from "./random.ts";
import { Table } from "./table.ts";

/** Counts of games. The first two are by question, then by answer. */
export interface Tally {
  readonly answers: readonly (readonly number[])[];
  /** The same games with the first seven kept. Empty without a mulligan. */
  readonly keepingSeven: readonly (readonly number[])[];
  /** By deal: the games that started with it. */
  readonly deals: readonly number[];
}

/** Deals and plays whole games, and answers every question from each one. */
export class Sampler {
  readonly table: Table;
  readonly tests: readonly Test[];
  /** By test: what it measured in the last game. */
  readonly values: Int32Array;
  private readonly dealer: Dealer;
  private readonly pilot: Pilot;
  private readonly questions: readonly Question[];
  /** By turn, and by question and then route: indices into `tests`. */
  private readonly due: readonly (readonly number[])[];
  private readonly routes: readonly (readonly (readonly number[])[])[];

  constructor(model: Model, questions: readonly Question[], optimum: Optimum | undefined, random: Random) {
    this.table = new Table(model, random);
    this.dealer = new Dealer(this.table, optimum);
    this.pilot = new Pilot(this.table);
    this.questions = questions;
    this.tests = [...new Set(questions.flatMap(testsOf))];
    this.values = new Int32Array(this.tests.length);
    const indices = new Map(this.tests.map((test, index) => [test, index]));
    const indicesOf = (tests: readonly Test[]): number[] => tests.map((test) => indices.get(test) ?? 0);
    const turns = Math.max(0, ...this.tests.map(({ turn }) => turn)) + 1;
    this.due = Array.from({ length: turns }, (_, turn) => indicesOf(this.tests.filter((test) => test.turn === turn)));
    this.routes = questions.map((one) => (one.kind === "criterion" ? one.routes : [[one.test]]).map(indicesOf));
  }

  /** Plays one game, mulligans and all. */
  play(): void {
    for (let deal = 0; !this.dealer.deal(deal); ) deal++;
    this.playOut();
  }

  /** The last game's answer: a count, or 1 for a criterion that held. */
  answer(question: number): number {
    const routes = this.routes[question];
    if (this.questions[question].kind === "expectation") return this.values[routes[0][0]];
    for (const route of routes) {
      let at = 0;
      while (at < route.length && satisfies(this.tests[route[at]], this.values[route[at]])) at++;
      if (at === route.length) return 1;
    }
    return 0;
  }

  tally(games: number): Tally {
    const { mulligan } = this.table.model;
    const answers = this.questions.map((): number[] => []);
    const keepingSeven = mulligan ? this.questions.map((): number[] => []) : [];
    const deals = (mulligan?.deals ?? [0]).map(() => 0);
    for (let game = 0; game < games; game++) {
      let deal = 0;
      let kept = this.dealer.deal(deal);
      this.playOut();
      this.record(keepingSeven);
      while (!kept) kept = this.dealer.deal(++deal);
      if (deal > 0) this.playOut();
      this.record(answers);
      deals[deal]++;
    }
    return { answers, keepingSeven, deals };
  }

  private playOut(): void {
    const { table, tests, values, due } = this;
    for (let turn = 0; turn < due.length; turn++) {
      if (turn > 0) this.pilot.playTurn();
      for (const index of due[turn]) {
        const test = tests[index];
        values[index] = test.kind === "gate" ? +table.mana().canPay(test.price) : table.count(test.reading);
      }
    }
  }

  private record(counts: readonly number[][]): void {
    for (let question = 0; question < counts.length; question++) {
      const answer = this.answer(question);
      while (counts[question].length <= answer) counts[question].push(0);
      counts[question][answer]++;
    }
  }
}

export function addTallies(a: Tally, b: Tally): Tally {
  const add = (x: readonly number[], y: readonly number[]): number[] =>
    Array.from({ length: Math.max(x.length, y.length) }, (_, at) => (x[at] ?? 0) + (y[at] ?? 0));
  return {
    answers: a.answers.map((counts, question) => add(counts, b.answers[question])),
    keepingSeven: a.keepingSeven.map((counts, question) => add(counts, b.keepingSeven[question])),
    deals: add(a.deals, b.deals),
  };
}
