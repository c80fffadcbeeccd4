import { amountOf } from "./play.ts";
import type { Charge, Tracker } from "./rules.ts";
import type { Table } from "./table.ts";

/** `me` pays, or `card` for a tracker that cards have. No payment takes a tracker below its minimum. */
export function affords(table: Table, cost: readonly Charge[]): boolean {
  for (let at = 0; at < cost.length; at++) {
    const { tracker, amount } = cost[at];
    const cell = table.cell(tracker, "me", table.card);
    if (cell < 0 || table.values[cell] - amountOf(table, amount) < tracker.min) return false;
  }
  return true;
}

/** With a `currency`, `paid` leaves out what is paid beside it, such as one of the turn's actions. */
export function pay(table: Table, cost: readonly Charge[], currency: readonly Tracker[] = []): void {
  table.paid = 0;
  if (cost.length === 0) return;
  // One charge may read a tracker that another takes from.
  const amounts = cost.map(({ amount }) => Math.max(0, amountOf(table, amount)));
  for (let at = 0; at < cost.length; at++) {
    const { tracker } = cost[at];
    const cell = table.cell(tracker, "me", table.card);
    table.set(tracker, cell, table.values[cell] - amounts[at]);
    if (currency.length === 0 || currency.includes(tracker)) table.paid += amounts[at];
  }
}
