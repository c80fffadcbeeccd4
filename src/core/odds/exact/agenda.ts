import { type Ability, type Discard, LibraryRunsOut, type Sift } from "../model/model.ts";
import { NONE, TURN } from "./layout.ts";
import { entryOf, type Position } from "./position.ts";
import { search } from "./search.ts";
import { finishSift, siftCard } from "./sift.ts";
import {
  fromGraveyard,
  fromHand,
  fromLibrary,
  librarySize,
  shuffledCards,
  takeKnownTop,
  toBattlefield,
  toGraveyard,
  toHand,
} from "./zones.ts";

// The agenda is a stack of steps, so an effect can stop at any card it turns over and go on from a stored state.

export const DRAW_CARDS = 1;
export const LOOK = 2;
export const MILL = 3;
const MILL_HALF = 4;
const DREDGE = 5;
const REANIMATE = 6;
export const DISCARD = 7;
export const SEARCH = 8;

/** Stands for "any number" in a cell. */
const ALL = 255;

export function schedule(position: Position, step: number, group: number, cards: number): void {
  const { cells } = position;
  const entry = position.append(position.layout.agenda);
  cells[entry] = step;
  cells[entry + 1] = group;
  cells[entry + 2] = Math.min(cards, position.model.librarySize);
}

/** Schedules a group's ability, last step first. */
export function resolve(position: Position, group: number, ability: Ability): void {
  const { look, draw, drawFirst, mill, discard } = ability;
  const discarded = Math.min(discard?.count ?? 0, ALL);
  if (discard && !ability.activation) schedule(position, DISCARD, group, discarded);
  if (ability.reanimation) schedule(position, REANIMATE, group, 0);
  if (mill?.count === "half") schedule(position, MILL_HALF, group, 0);
  else if (mill) schedule(position, MILL, group, mill.count);
  if (draw > 0 && !drawFirst) schedule(position, DRAW_CARDS, 0, draw);
  if (look) schedule(position, LOOK, group, Number(look.count));
  if (draw > 0 && drawFirst) schedule(position, DRAW_CARDS, 0, draw);
  if (ability.search) schedule(position, SEARCH, group, 0);
  if (discard && ability.activation) schedule(position, DISCARD, group, discarded);
}

/** The first cell of the step being carried out. */
export function currentStep({ cells, layout }: Position): number {
  return entryOf(layout.agenda, cells[layout.agenda.at] - 1);
}

function finishStep(position: Position): void {
  const { agenda } = position.layout;
  position.remove(agenda, position.cells[agenda.at] - 1);
}

function siftOf(position: Position, entry: number): Sift | undefined {
  const step = position.cells[entry];
  const ability = position.pieces[position.cells[entry + 1]].ability;
  return step === LOOK ? ability?.look : step === MILL ? ability?.mill : undefined;
}

/** Carries the current step forward. False when it needs a card that only chance can pick. */
export function workAgenda(position: Position): boolean {
  const { cells } = position;
  const entry = currentStep(position);
  const [step, group] = [cells[entry], cells[entry + 1]];
  const ability = position.pieces[group].ability;
  if (step === DRAW_CARDS) return draw(position, entry);
  if (step === LOOK || step === MILL || step === DREDGE) return turnOver(position, entry);
  if (step === DISCARD && ability?.discard) return discard(position, entry, ability.discard);
  finishStep(position);
  if (step === MILL_HALF) schedule(position, MILL, group, librarySize(position) >> 1);
  else if (step === SEARCH && ability) search(position, group, ability);
  else if (ability?.reanimation) reanimate(position, ability.reanimation.order, ability.reanimation.count);
  return true;
}

/** Gives the current step the card it was waiting for, already taken from wherever it was. */
export function giveCard(position: Position, group: number): void {
  const { cells } = position;
  const entry = currentStep(position);
  const step = cells[entry];
  const sift = siftOf(position, entry);
  cells[entry + 2]--;
  if (sift) siftCard(position, sift, group);
  else if (step === DISCARD) discardCard(position, group);
  else fromLibrary(position, group, step === DRAW_CARDS ? "hand" : "graveyard");
}

function draw(position: Position, entry: number): boolean {
  const { cells, layout } = position;
  if (cells[entry + 2] === 0) {
    finishStep(position);
    return true;
  }
  for (const group of position.plan.dredge) {
    const depth = position.pieces[group].dredge;
    // Dredging needs that many cards in the library (CR 702.52b).
    if (cells[layout.graveyard[group]] === 0 || librarySize(position) < depth) continue;
    cells[entry + 2]--;
    fromGraveyard(position, group);
    toHand(position, group);
    schedule(position, DREDGE, 0, depth);
    return true;
  }
  const known = takeKnownTop(position);
  if (known >= 0) giveCard(position, known);
  else if (position.scope.mostSeen === position.model.librarySize && shuffledCards(position) === 0) {
    throw new LibraryRunsOut(cells[TURN]);
  }
  return known >= 0;
}

function turnOver(position: Position, entry: number): boolean {
  const { cells, layout } = position;
  const sift = siftOf(position, entry);
  const wanted = cells[entry + 2];
  const known = wanted > 0 ? takeKnownTop(position) : -1;
  if (known >= 0) {
    giveCard(position, known);
    return true;
  }
  const there = wanted > 0 ? shuffledCards(position) : 0;
  if (wanted > there && cells[layout.under] > 0) throw new LibraryRunsOut(cells[TURN]);
  if (sift?.blind && layout.buried !== NONE) cells[layout.buried] += Math.min(wanted, there);
  else if (there > 0) return false;
  finishStep(position);
  if (sift) finishSift(position, sift);
  return true;
}

/** The tier that a discard takes from next, or -1 when no card in hand can go. */
export function nextDiscardTier({ cells, layout, plan }: Position, { tier }: Discard): number {
  let lowest = -1;
  for (const group of plan.library) {
    if (cells[layout.hand[group]] > 0 && tier[group] >= 0 && (lowest < 0 || tier[group] < lowest)) lowest = tier[group];
  }
  return lowest;
}

function discard(position: Position, entry: number, rule: Discard): boolean {
  const { cells, layout, plan } = position;
  const tier = cells[entry + 2] > 0 ? nextDiscardTier(position, rule) : -1;
  if (tier < 0) {
    finishStep(position);
    return true;
  }
  const tied = plan.library.filter((group) => rule.tier[group] === tier && cells[layout.hand[group]] > 0);
  const held = tied.reduce((total, group) => total + cells[layout.hand[group]], 0);
  if (tied.length > 1 && held > cells[entry + 2]) return false;
  giveCard(position, tied[0]);
  return true;
}

function discardCard(position: Position, group: number): void {
  fromHand(position, group);
  toGraveyard(position, group);
}

function reanimate(position: Position, order: readonly number[], count: number): void {
  let left = count;
  for (const group of order) {
    for (; left > 0 && position.cells[position.layout.graveyard[group]] > 0; left--) {
      fromGraveyard(position, group);
      toBattlefield(position, group);
    }
  }
}
