import { satisfies } from "../model/model.ts";
import { TURN } from "./layout.ts";
import { canPay } from "./mana.ts";
import type { Position } from "./position.ts";
import { MEASURED, OPEN, type OpenTest } from "./progress.ts";

function decide(position: Position, open: OpenTest, holds: boolean, value: number): void {
  const { progress, verdict } = position.progressions.after(position.progress, open, holds);
  position.moveOn(progress);
  if (verdict === OPEN) return;
  const totals = position.totals[open.question];
  const answer = verdict === MEASURED ? value : verdict;
  while (totals.length <= answer) totals.push(0);
  totals[answer] += position.weight;
}

/** Decides this turn's tests. False when some must wait for the cards that were milled unseen. */
export function judgeTurn(position: Position): boolean {
  const { cells, layout } = position;
  let waiting = false;
  for (let index = 0; index < position.progress.open.length; index++) {
    const open = position.progress.open[index];
    const { test } = open;
    if (test.turn !== cells[TURN]) continue;
    if (test.kind === "count" && cells[layout.buried] > 0 && ["graveyard", "library"].includes(test.reading.place)) {
      waiting = true;
      continue;
    }
    const value = test.kind === "gate" ? +canPay(position, test.price) : cells[open.counter];
    decide(position, open, satisfies(test, value), value);
    // The list of open tests is now another one.
    index = -1;
    waiting = false;
  }
  return !waiting;
}

/** Decides the tests whose count can move only one way and has already settled them. */
export function judgeEarly(position: Position): void {
  const { cells } = position;
  for (let index = 0; index < position.progress.early.length; index++) {
    const open = position.progress.early[index];
    const { min, max } = open.test;
    const value = cells[open.counter];
    const fails = open.trend > 0 ? value > max : value < min;
    const holds = open.trend > 0 ? value >= min && max === Number.POSITIVE_INFINITY : value <= max && min === 0;
    if (!fails && !holds) continue;
    decide(position, open, holds, value);
    index = -1;
  }
}
