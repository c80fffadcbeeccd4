import { emit, eventOf, type GameEvent, replace } from "./events.ts";
import type { Game } from "./game.ts";
import type { Player } from "./state.ts";
import { isPlayer, NO_COUNTERS, type Ref, type Tally } from "./state.ts";

export function countersOn(game: Game, ref: Ref): Tally {
  return isPlayer(ref) ? game.players[ref].counters : game.object(ref).counters;
}

export function tallied({ ...tally }: Record<string, number>, key: string | number, by: number): Tally {
  tally[key] = (tally[key] ?? 0) + by;
  if (tally[key] <= 0) delete tally[key];
  return Object.keys(tally).length > 0 ? tally : NO_COUNTERS;
}

export function removeCounters(game: Game, ref: Ref, counter: string, count: number): void {
  const counters = tallied(countersOn(game, ref), counter, -count);
  if (isPlayer(ref)) game.updatePlayer(ref, { counters });
  else game.update(ref, { counters });
}

/** A player's designations are kept among their counters, but no card counts or adds to them as such. */
export const isDesignation = (counter: string): boolean => counter === "speed" || counter === "enduring story";

export const kindsOn = (game: Game, ref: Ref): string[] =>
  Object.keys(countersOn(game, ref)).filter((kind) => !isDesignation(kind));

/** Of one kind or, with none, of all. */
export function countOf(game: Game, ref: Ref, counter?: string): number {
  const counters = countersOn(game, ref);
  return counter ? (counters[counter] ?? 0) : kindsOn(game, ref).reduce((total, kind) => total + counters[kind], 0);
}

/** `by` is who puts them, which unless an effect says is the controller of what gets them (CR 122.6a). */
export function addCounters(
  game: Game,
  ref: Ref,
  counter: string,
  count: number,
  by: Player = game.controller(ref),
  isEffect = true,
): void {
  const event = eventOf("counters", game.controller(ref), ref, by, count, counter);
  if (!isDesignation(counter) && game.board.rulesOf("replacement").length > 0) {
    const proposed: GameEvent = isEffect ? event : { ...event, isNoEffect: true };
    replace(game, proposed, event.player);
    event.amount = proposed.amount;
  }
  if (event.amount <= 0) return;
  removeCounters(game, ref, counter, -event.amount);
  emit(game, event);
}
