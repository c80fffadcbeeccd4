import { takeAction } from "./actions.ts";
import { checkEndings } from "./endings.ts";
import { reshuffle } from "./picking.ts";
import { BOUNDS, holds, STOPPED, stop } from "./play.ts";
import { runSteps } from "./primitives.ts";
import { NO_CARD } from "./rules.ts";
import { NOBODY, type Table } from "./table.ts";

/** Does the next whole thing: the setup, the start of a phase, or one action. Choices go to the table's chooser. */
export function advance(table: Table): void {
  try {
    if (table.turn === 0) begin(table);
    else proceed(table);
  } catch (thrown) {
    if (thrown !== STOPPED) throw thrown;
  }
}

/** Deals the decks, does the setup's steps and fills the rows. It may throw `STOPPED`. */
export function setUp(table: Table): void {
  const { deals, slots, setup } = table.rules;
  for (const { slot, cards } of deals) for (const card of cards) table.put(card, slot, table.cards[slot].length);
  const shuffled = new Set(deals.flatMap(({ slot, shuffle }) => (shuffle && !slots[slot].zone.piles ? [slot] : [])));
  for (const slot of shuffled) table.shuffle(table.cards[slot]);
  runSteps(table, setup);
  settle(table);
}

function begin(table: Table): void {
  setUp(table);
  table.round = table.outcome ? 0 : 1;
  if (!table.outcome) startTurn(table, table.isIn(0) ? 0 : table.beside(0, 1));
}

function proceed(table: Table): void {
  const phase = table.rules.phases[table.phase];
  if (!table.isIn(table.active)) endTurn(table);
  else if (!table.entered && holds(table, phase.if)) {
    table.entered = true;
    if (phase.steps.length === 0) return;
    runSteps(table, phase.steps);
    settle(table);
  } else if (table.entered && takeAction(table, phase)) settle(table);
  else if (table.phase + 1 === table.rules.phases.length) endTurn(table);
  else startPhase(table, table.phase + 1);
}

function settle(table: Table): void {
  for (const { first, stride, refill } of table.rules.zones) {
    if (refill === undefined) continue;
    for (let seat = 0; seat < (stride ? table.rules.players : 1); seat++) {
      const source = refill.from.first + seat * refill.from.stride;
      for (let short = refill.size - table.count(first + seat); short > 0; short--) {
        const feed = table.cards[source];
        if (feed.length === 0 && !reshuffle(table, source)) break;
        table.move(feed[feed.length - 1], first + seat, false);
      }
    }
  }
  checkEndings(table, "action");
}

function startPhase(table: Table, phase: number): void {
  table.phase = phase;
  table.entered = false;
  table.takenInPhase = 0;
  if (table.ended === "phase") table.ended = undefined;
}

function startTurn(table: Table, usual: number): void {
  const seat = table.next !== NOBODY && table.isIn(table.next) ? table.next : usual;
  table.turn++;
  table.turns[seat]++;
  table.active = table.me = seat;
  table.next = NOBODY;
  table.ended = undefined;
  table.last = NO_CARD;
  table.work += table.workInTurn;
  table.workInTurn = table.actionsInTurn = table.lastCount = table.paid = 0;
  table.taken.fill(0);
  table.used.fill(0);
  // What the setup put on a tracker is there for the first turn.
  if (table.turn > 1) for (const tracker of table.rules.trackers) if (tracker.resets) table.reset(tracker);
  startPhase(table, 0);
  table.witness?.began?.(table);
}

function endTurn(table: Table): void {
  checkEndings(table, "turn");
  table.seatsInRound |= 1 << table.active;
  // A player who went out after their turn has not used up another's.
  const counted = ~table.out | table.seatsInRound;
  let playing = 0;
  for (let seat = 0; seat < table.rules.players; seat++) playing += (counted >> seat) & 1;
  const endsRound = ++table.turnsInRound >= playing;
  if (endsRound) checkEndings(table, "round");
  if (table.outcome) return;
  if (table.turn >= table.rules.maxTurns) stop(table, "bound:turns");
  if (table.work > BOUNDS.work) stop(table, "bound:steps");
  if (endsRound) {
    table.round++;
    table.turnsInRound = table.seatsInRound = 0;
  }
  startTurn(table, table.beside(table.active, 1));
  // A condition may read the turn's number, or a tracker that has just been reset.
  checkEndings(table, "action");
}
