import type { Destination } from "../criteria/schema.ts";
import { MANA, NONE, PHASE, TURN } from "./layout.ts";
import { matters } from "./needs.ts";
import { DROP } from "./phases.ts";
import { entryOf, type Position } from "./position.ts";

// A card that is turned over or put on the bottom still counts as in the library. It stops when it goes elsewhere.

export function fromLibrary(position: Position, group: number, to: Destination): void {
  position.count(position.tallies.library[group], -1);
  if (to === "hand") toHand(position, group);
  else if (to === "graveyard") toGraveyard(position, group);
  else toBattlefield(position, group);
}

export function toHand(position: Position, group: number): void {
  const { cells, layout, tallies } = position;
  const { land, landSource } = position.pieces[group];
  position.count(tallies.hand[group], 1);
  if (!land || position.model.landDrop) {
    position.add(layout.hand[group], 1);
    return;
  }
  // With no declared drop a land stays in hand, and what matters is the first turn it could be played.
  position.count(tallies.waiting[group], 1);
  position.add(layout.undropped, 1);
  if (!landSource || !matters(landSource, cells[MANA])) return;
  const release = cells[PHASE] > DROP ? cells[TURN] + 1 : cells[TURN];
  if (release <= 1) position.add(layout.hand[group], 1);
  else {
    const entry = position.append(layout.recent);
    cells[entry] = group;
    cells[entry + 1] = release;
  }
}

export function fromHand(position: Position, group: number): void {
  position.add(position.layout.hand[group], -1);
  if (!position.pieces[group].commander) position.count(position.tallies.hand[group], -1);
}

export function toGraveyard(position: Position, group: number): void {
  position.add(position.layout.graveyard[group], 1);
  position.count(position.tallies.graveyard[group], 1);
}

export function fromGraveyard(position: Position, group: number): void {
  position.add(position.layout.graveyard[group], -1);
  position.count(position.tallies.graveyard[group], -1);
}

/** Put there, not cast or played: a land arrives tapped, and anything else does nothing. */
export function toBattlefield(position: Position, group: number): void {
  position.count(position.tallies.battlefield[group], 1);
  if (!position.pieces[group].land) return;
  position.add(position.layout.arriving[group], 1);
  position.add(position.layout.landfalls, 1);
}

export function toBottom(position: Position, group: number): void {
  position.add(position.layout.bottom[group], 1);
  position.add(position.layout.under, 1);
}

/** The known top card, taken off, or -1. */
export function takeKnownTop(position: Position): number {
  const { top } = position.layout;
  const known = position.cells[top.at];
  if (known === 0) return -1;
  const group = position.cells[entryOf(top, known - 1)];
  position.remove(top, known - 1);
  return group;
}

/** How many cards a draw could find before the known bottom, leaving out the known top. */
export function shuffledCards({ cells, layout, plan }: Position): number {
  let cards = -cells[layout.buried];
  for (const group of plan.library) cards += cells[layout.library[group]];
  if (layout.hidden[0] !== NONE) for (const hidden of layout.hidden) cards -= cells[hidden];
  return cards;
}

export function librarySize(position: Position): number {
  const { cells, layout } = position;
  return shuffledCards(position) + cells[layout.top.at] + cells[layout.under];
}

/** Where the group's topmost known copy is in `top`, or -1. */
export function knownOnTop({ cells, layout }: Position, group: number): number {
  let index = cells[layout.top.at] - 1;
  while (index >= 0 && cells[entryOf(layout.top, index)] !== group) index--;
  return index;
}
