import { affords, pay } from "./payment.ts";
import { choosable, isFirstOfItsKind } from "./picking.ts";
import { ask, BOUNDS, type ChoiceOf, holds, stop } from "./play.ts";
import { runSteps } from "./primitives.ts";
import { type Action, type Card, NO_CARD, type Offer, type Phase, type Zone } from "./rules.ts";
import type { Table } from "./table.ts";

type Taking = ChoiceOf<"action">;

function addOffers(table: Table, action: Action, offers: readonly Offer[], card: Card, choices: Taking[]): void {
  table.card = card;
  table.self = NO_CARD;
  if (!holds(table, action.where)) return;
  for (let at = 0; at < offers.length; at++) {
    const offer = offers[at];
    if (offer.ability) {
      table.self = card;
      if ((table.used[card] & offer.bit) !== 0 || !holds(table, offer.ability.if)) continue;
    }
    if (affords(table, offer.cost)) choices.push({ kind: "action", card, offer });
  }
}

function addCards(table: Table, action: Action, zone: Zone, choices: Taking[]): void {
  const { faceOf } = table.rules;
  const cards = choosable(table, table.slot(zone, action.of));
  for (let at = 0; at < cards.length && !(action.auto && choices.length > 0); at++) {
    const offers = action.offers[faceOf[cards[at]]];
    if (offers.length > 0 && (zone.piles || isFirstOfItsKind(table, cards, at))) {
      addOffers(table, action, offers, cards[at], choices);
    }
  }
}

function addChoices(table: Table, action: Action, choices: Taking[]): void {
  if (table.taken[action.index] >= action.limit || !affords(table, action.toll) || !holds(table, action.if)) return;
  if (action.from.length === 0) addOffers(table, action, action.offers[0], NO_CARD, choices);
  for (let at = 0; at < action.from.length; at++) addCards(table, action, action.from[at], choices);
  table.card = table.self = NO_CARD;
}

function chooseAction(table: Table, phase: Phase): Taking | undefined {
  const choices: Taking[] = [];
  for (const action of phase.automatic) {
    addChoices(table, action, choices);
    if (choices.length > 0) return ask(table, choices.length > 1 ? [choices[0]] : choices, false);
  }
  for (const action of phase.actions) addChoices(table, action, choices);
  return ask(table, choices, !phase.must);
}

/** Lets the active player take one action. False if none is taken, which ends the phase. */
export function takeAction(table: Table, phase: Phase): boolean {
  const chosen = table.ended || table.takenInPhase >= phase.limit ? undefined : chooseAction(table, phase);
  if (!chosen) return false;
  if (++table.actionsInTurn > BOUNDS.actionsInTurn) stop(table, "bound:loop");
  const { card, offer } = chosen;
  const { action, ability } = offer;
  table.taken[action.index]++;
  if (!action.auto) table.takenInPhase++;
  table.card = card;
  table.self = ability ? card : NO_CARD;
  pay(table, offer.cost, action.currency);
  if (ability) {
    table.used[card] |= offer.bit;
    runSteps(table, ability.steps);
  }
  runSteps(table, action.steps);
  table.card = table.self = NO_CARD;
  return true;
}
