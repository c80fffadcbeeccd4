import { affords, pay } from "./payment.ts";
import { admits, choosable, isFirstOfItsKind, pickCards } from "./picking.ts";
import { amountOf, ask, BOUNDS, type ChoiceOf, holds, spend, stop } from "./play.ts";
import { type Card, type Deed, type DeedOf, NO_CARD, type Picking, type Step } from "./rules.ts";
import type { Table } from "./table.ts";

export function runSteps(table: Table, steps: readonly Step[]): void {
  if (++table.depth > BOUNDS.depth) stop(table, "bound:loop");
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at];
    if (!holds(table, step.if)) runSteps(table, step.else);
    else if (step.times === undefined) perform(table, step.deed);
    else for (let left = amountOf(table, step.times); left > 0; left--) perform(table, step.deed);
  }
  table.depth--;
}

/** The code of each primitive. */
const PERFORMERS: { readonly [Name in Deed["do"]]: (table: Table, deed: DeedOf<Name>) => void } = {
  move(table, deed) {
    if (deed.picking) pickEach(table, deed, deed.picking);
    else if (table.cardAs(deed.card) !== NO_CARD) handle(table, deed, table.cardAs(deed.card));
  },

  select: (table, deed) => pickEach(table, deed, deed.picking),

  shuffle(table, { zone, of }) {
    if (zone.piles) return;
    const slot = table.slot(zone, of);
    spend(table, table.cards[slot].length >> 4);
    table.shuffle(table.cards[slot]);
    table.witness?.shuffled?.(table, slot);
  },

  change(table, { tracker, of, card, how, amount }) {
    const cell = table.cell(tracker, of, table.cardAs(card));
    if (cell < 0) return;
    const by = amountOf(table, amount);
    table.set(tracker, cell, how === "set" ? by : table.values[cell] + (how === "add" ? by : -by));
  },

  choose(table, { options, may }) {
    const open = options.filter((option) => holds(table, option.if));
    const choices = open.map((option): ChoiceOf<"option"> => ({ kind: "option", card: NO_CARD, option }));
    const chosen = ask(table, choices, may);
    if (chosen) runSteps(table, chosen.option.steps);
  },

  group(table, deed) {
    const { me } = table;
    const seats = seatsIn(table, deed);
    const choices = (): ChoiceOf<"player">[] => seats.map((seat) => ({ kind: "player", card: NO_CARD, seat, deed }));
    const chosen = deed.players === "chosen" ? ask(table, choices(), false) : undefined;
    for (const seat of chosen ? [chosen.seat] : seats) {
      table.me = seat;
      runSteps(table, deed.steps);
    }
    table.me = me;
  },

  end(table, { what, next }) {
    if (table.ended !== "turn") table.ended = what;
    if (next) table.next = table.seatOf(next);
  },

  fire(table, { event, card: which }) {
    const { card, self, paid } = table;
    const fired = table.cardAs(which);
    if (fired === NO_CARD) return;
    table.card = table.self = fired;
    for (const ability of table.face(fired).abilities) {
      if (ability.on !== event || !holds(table, ability.if) || !affords(table, ability.cost)) continue;
      if (ability.cost.length > 0) pay(table, ability.cost);
      table.witness?.fired?.(table, fired);
      runSteps(table, ability.steps);
    }
    table.card = card;
    table.self = self;
    table.paid = paid;
  },
};

function perform(table: Table, deed: Deed): void {
  spend(table, 1);
  // The commonest are called by name, so that they can be inlined.
  if (deed.do === "move") PERFORMERS.move(table, deed);
  else if (deed.do === "change") PERFORMERS.change(table, deed);
  else if (deed.do === "fire") PERFORMERS.fire(table, deed);
  else PERFORMERS[deed.do](table, deed as never);
}

/** The players of a group who meet its condition, in turn order from `me`. */
function seatsIn(table: Table, { players, where }: DeedOf<"group">): number[] {
  const { me } = table;
  const seats: number[] = [];
  if (players === "all" || players === "others" || players === "chosen") {
    for (let away = players === "all" ? 0 : 1; away < table.rules.players; away++) {
      const seat = (me + away) % table.rules.players;
      if (table.isIn(seat)) seats.push(seat);
    }
  } else seats.push(table.seatOf(players));
  if (where === undefined) return seats;
  const meeting = seats.filter((seat) => {
    table.me = seat;
    return holds(table, where);
  });
  table.me = me;
  return meeting;
}

function handle(table: Table, deed: DeedOf<"move" | "select">, picked: Card): void {
  if (deed.do === "move") table.move(picked, table.slot(deed.to, deed.for), deed.under);
  if (deed.steps.length === 0) return;
  const { card } = table;
  table.card = picked;
  runSteps(table, deed.steps);
  table.card = card;
}

function pickEach(table: Table, deed: DeedOf<"move" | "select">, picking: Picking): void {
  const { card } = table;
  const count = Math.max(0, amountOf(table, picking.count));
  let picked: Card[] = [];
  if (picking.pick === "choose") {
    while (picked.length < count) {
      const chosen = ask(table, cardChoices(table, deed, picking, picked), picking.may);
      if (!chosen) break;
      picked.push(chosen.card);
      handle(table, deed, chosen.card);
    }
  } else if (deed.steps.length === 0) {
    picked = pickCards(table, picking, count);
    for (const one of picked) handle(table, deed, one);
  } else {
    const found = pickCards(table, picking, count).map((one) => ({ one, slot: table.slotOf[one] }));
    for (const { one, slot } of found) {
      // The steps for an earlier card may have taken it away.
      if (table.slotOf[one] !== slot) continue;
      picked.push(one);
      handle(table, deed, one);
    }
  }
  table.card = card;
  table.last = picked.length > 0 ? picked[picked.length - 1] : NO_CARD;
  table.lastCount = picked.length;
}

function cardChoices(
  table: Table,
  deed: DeedOf<"move" | "select">,
  picking: Picking,
  picked: readonly Card[],
): ChoiceOf<"card">[] {
  spend(table, 1);
  const choices: ChoiceOf<"card">[] = [];
  for (const zone of picking.from) {
    const slot = table.slot(zone, picking.of);
    const cards = zone.piles && deed.do === "select" ? table.all(slot) : choosable(table, slot);
    const left = picked.length === 0 ? cards : cards.filter((card) => !picked.includes(card));
    for (let at = 0; at < left.length; at++) {
      const card = left[at];
      if (isFirstOfItsKind(table, left, at) && admits(table, picking, card)) choices.push({ kind: "card", card, deed });
    }
  }
  return choices;
}
