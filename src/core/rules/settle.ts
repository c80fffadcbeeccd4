import { confirm, pick } from "./choices.ts";
import { countersIn } from "./counter-effects.ts";
import { removeCounters, tallied } from "./counters.ts";
import { giveUp, removeFromCombat, survives } from "./deeds.ts";
import { together } from "./events.ts";
import type { Game } from "./game.ts";
import { minus, plus } from "./lists.ts";
import { stackTriggers } from "./stack.ts";
import * as S from "./state.ts";
import { canBear } from "./targets.ts";
import { CREATURE, ENCHANTMENT, LEGENDARY, PLANESWALKER, type Traits } from "./traits.ts";
import { move } from "./zones.ts";

/** Everything that happens before a player gets priority (CR 117.5). */
export function settle(game: Game): void {
  for (;;) {
    checkPlayers(game);
    if (game.lingering.length > 0) checkLingering(game);
    if (game.unsettled) {
      game.unsettled = false;
      checkDesignations(game);
      checkPermanents(game);
    } else if (game.table.commanders.length === 0 || !checkCommanders(game)) {
      if (game.pending.length === 0) return;
      stackTriggers(game);
    }
  }
}

function hasLost({ lost, life, counters, commanderDamage }: S.PlayerState): boolean {
  if (lost || life <= 0 || (counters !== S.NO_COUNTERS && counters.poison >= 10)) return true;
  return commanderDamage !== S.NO_COUNTERS && Object.values(commanderDamage).some((damage) => damage >= 21);
}

function checkPlayers(game: Game): void {
  const { players } = game;
  const first = hasLost(players[0]);
  const second = hasLost(players[1]);
  if (first || second) game.end(first && second ? { kind: "drawn" } : { kind: "won", winner: first ? 1 : 0 });
  checkSize(game, Math.max(players[0].life, players[1].life));
}

function checkSize(game: Game, number: number): void {
  if (number > S.LARGEST_NUMBER) game.end({ kind: "bound", reason: `a number above ${S.LARGEST_NUMBER}` });
}

function checkLingering(game: Game): void {
  let over: readonly S.Lingering[] = S.NONE;
  for (const one of game.lingering) if (one.effect.lasts?.(game, one.frame) === false) over = plus(over, one);
  if (over.length === 0) return;
  game.setLingering(over.reduce(minus, game.lingering));
  for (const { effect, frame } of over) effect.ends?.(game, frame);
}

/** CR 702.179a and 702.195a. */
function checkDesignations(game: Game): void {
  for (const { rule, frame } of game.board.rulesOf("designation"))
    if (!game.players[frame.you].counters[rule.counter] && rule.covers(game, frame, frame.you, S.NOBODY))
      rule.run(game, { ...frame });
}

/** CR 704.5. */
function checkPermanents(game: Game): void {
  let doomed: readonly S.Ref[] = S.NONE;
  let finished: readonly S.Ref[] = S.NONE;
  let legends = 0;
  for (const ref of game.battlefield) {
    const object = game.objects[S.slotOf(ref)];
    const { board } = game;
    const traits = board.traitsOf(object);
    if (traits.types & LEGENDARY) legends++;
    checkSize(game, Math.max(traits.power, traits.toughness));
    if (object.counters !== S.NO_COUNTERS) checkSize(game, countersIn(object.counters).most);
    if (!board.controllers && isUntouched(object, traits)) continue;
    if (isDoomed(game, ref, traits)) doomed = plus(doomed, ref);
    else if (isFinishedSaga(game, ref, traits)) finished = plus(finished, ref);
    else tidy(game, ref, traits);
  }
  if (legends > 1) for (const ref of surplusLegends(game)) if (!doomed.includes(ref)) doomed = plus(doomed, ref);
  if (doomed.length + finished.length > 0) bury(game, doomed, finished);
}

function bury(game: Game, doomed: readonly S.Ref[], finished: readonly S.Ref[]): void {
  const arrived = together(game, () => {
    const fallen = move(game, doomed, "graveyard");
    const sagas = finished.filter((ref) => game.isLive(ref));
    giveUp(game, sagas, "sacrifices");
    return fallen;
  });
  // An Aura's trigger can find the card that it became by falling off (CR 400.7f).
  game.pending = game.pending.map((one) => {
    const at = doomed.indexOf(one.frame.source);
    const fell = at >= 0 && game.traits(doomed[at]).subtypes.includes("Aura");
    return fell ? { ...one, frame: { ...one.frame, moved: [...one.frame.moved, doomed[at], arrived[at]] } } : one;
  });
}

/** Most permanents have had nothing happen to them. */
function isUntouched(object: S.GameObject, { types, toughness }: Traits): boolean {
  const { counters, heldBy, controller, attacking, blocking, attachedTo, damage, flags } = object;
  if (
    counters !== S.NO_COUNTERS ||
    heldBy !== controller ||
    attachedTo !== S.NOBODY ||
    types & (ENCHANTMENT | PLANESWALKER)
  )
    return false;
  return types & CREATURE
    ? toughness > damage && (flags & S.DEATHTOUCHED) === 0
    : attacking === S.NOBODY && blocking === S.NOBODY;
}

function isDoomed(game: Game, ref: S.Ref, traits: Traits): boolean {
  const { damage, flags, counters, attachedTo } = game.objects[S.slotOf(ref)];
  if (traits.types & PLANESWALKER && !counters.loyalty) return true;
  if (traits.types & CREATURE) {
    if (traits.toughness <= 0) return true;
    if ((damage >= traits.toughness || flags & S.DEATHTOUCHED) && !survives(game, ref)) return true;
    if (flags & S.DEATHTOUCHED) game.flag(ref, S.DEATHTOUCHED, false);
  }
  if (!traits.subtypes.includes("Aura")) return false;
  return (
    !canBear(game, attachedTo, ref, traits, game.controller(ref)) ||
    (traits.subtypes.includes("Role") && isOlderRole(game, ref))
  );
}

/** CR 704.5y. */
function isOlderRole(game: Game, role: S.Ref): boolean {
  const { attachedTo, timestamp } = game.object(role);
  return game.battlefield.some(
    (ref) =>
      game.object(ref).attachedTo === attachedTo &&
      game.object(ref).timestamp > timestamp &&
      game.traits(ref).subtypes.includes("Role") &&
      game.controller(ref) === game.controller(role),
  );
}

function isFinishedSaga(game: Game, ref: S.Ref, { abilities }: Traits): boolean {
  const { counters } = game.objects[S.slotOf(ref)];
  const lore = counters === S.NO_COUNTERS ? 0 : counters.lore;
  if (!lore) return false;
  const last = Math.max(0, ...abilities.triggered.map(({ chapter = 0 }) => chapter));
  const isOwn = ({ frame }: S.Pending): boolean => frame.source === ref;
  return last > 0 && lore >= last && !game.stack.some(isOwn) && !game.pending.some(isOwn);
}

function tidy(game: Game, ref: S.Ref, traits: Traits): void {
  const { attachedTo, counters, heldBy, flags, attacking, blocking } = game.objects[S.slotOf(ref)];
  const controller = game.controller(ref);
  if (attachedTo !== S.NOBODY && !canBear(game, attachedTo, ref, traits, controller))
    game.update(ref, { attachedTo: S.NOBODY });
  const cancelled = counters === S.NO_COUNTERS ? 0 : Math.min(counters["+1/+1"] ?? 0, counters["-1/-1"] ?? 0);
  if (cancelled > 0) for (const counter of ["+1/+1", "-1/-1"]) removeCounters(game, ref, counter, cancelled);
  if (controller !== heldBy) {
    game.update(ref, { heldBy: controller, flags: flags | S.SICK });
    // CR 702.30a: its new controller owes the echo too.
    const { marks } = game.object(ref).memory;
    if (marks.echoed) game.remember(ref, { marks: tallied(marks, "echoed", -marks.echoed) });
  }
  const fighting = attacking !== S.NOBODY || blocking !== S.NOBODY;
  if (fighting && (controller !== heldBy || (traits.types & CREATURE) === 0)) removeFromCombat(game, ref);
}

function surplusLegends(game: Game): S.Ref[] {
  const legends = game.battlefield.filter((ref) => game.traits(ref).types & LEGENDARY);
  const alike = (a: S.Ref, b: S.Ref): boolean =>
    game.traits(a).name === game.traits(b).name && game.controller(a) === game.controller(b);
  return legends.flatMap((ref) => {
    const same = legends.filter((other) => alike(ref, other));
    if (same.length === 1 || same[0] !== ref) return [];
    const [kept] = pick(game, game.controller(ref), "choose", ref, same, 1, 1);
    return same.filter((other) => other !== kept);
  });
}

/** CR 903.9a. True if one was asked about. */
function checkCommanders(game: Game): boolean {
  for (const slot of game.table.commanders) {
    const { ref, zone, owner, flags } = game.objects[slot];
    if ((zone !== "graveyard" && zone !== "exile") || flags & S.STAYS) continue;
    if (confirm(game, owner, ref)) move(game, [ref], "command");
    else game.flag(ref, S.STAYS, true);
    return true;
  }
  return false;
}
