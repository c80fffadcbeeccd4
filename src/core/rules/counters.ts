import { emit, eventOf, replace } from "./events.ts";
import type { Game } from "./game.ts";
import { isPlayer, NO_COUNTERS, NOBODY, type Ref, type Tally } from "./state.ts";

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

export function addCounters(game: Game, ref: Ref, counter: string, count: number): void {
  const event = eventOf("counters", game.controller(ref), ref, NOBODY, count, counter);
  replace(game, event, event.player);
  if (event.amount <= 0) return;
  removeCounters(game, ref, counter, -event.amount);
  emit(game, event);
}
