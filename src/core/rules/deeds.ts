import { addCounters, removeCounters, tallied } from "./counters.ts";
import { closeBatch, type EventKind, emit, eventOf, openBatch, replace } from "./events.ts";
import type { Game } from "./game.ts";
import { plus } from "./lists.ts";
import * as S from "./state.ts";
import { CREATURE, KEYWORD_BITS, PLANESWALKER } from "./traits.ts";
import { move, moveOne } from "./zones.ts";

// The things that both cards and the rules themselves do.

export function draw(game: Game, player: S.Player, cards: number, reason = ""): S.Ref[] {
  let drawn: S.Ref[] = [];
  while (drawn.length < cards) {
    const library = game.zone("library", player);
    if (library.length === 0) {
      if (game.rule("wins-by-drawing", player)) game.end({ kind: "won", winner: player });
      game.updatePlayer(player, { lost: true });
      break;
    }
    const card = moveOne(game, library[library.length - 1], "hand");
    drawn = plus(drawn, card);
    emit(game, eventOf("draws", player, card, S.NOBODY, 1, reason));
  }
  return drawn;
}

/** Moves them to their graveyards, as a deed that triggers can tell from any other move. */
export function giveUp(
  game: Game,
  refs: readonly S.Ref[],
  kind: Extract<EventKind, "discards" | "sacrifices">,
): S.Ref[] {
  const batch = openBatch(game);
  const players = refs.map((ref) => game.controller(ref));
  // CR 702.35a.
  const isMad = (ref: S.Ref): boolean => kind === "discards" && game.object(ref).face.abilities.hasMadness;
  const arrived = refs.some(isMad)
    ? refs.map((ref) => moveOne(game, ref, isMad(ref) ? "exile" : "graveyard"))
    : move(game, refs, "graveyard");
  for (let at = 0; at < refs.length; at++) emit(game, eventOf(kind, players[at], refs[at], arrived[at]));
  closeBatch(game, batch);
  return arrived;
}

export function gainLife(game: Game, player: S.Player, amount: number): void {
  if (amount <= 0 || game.rule("no-life-gain", player)) return;
  const event = eventOf("gains", player, S.NOBODY, S.NOBODY, amount);
  replace(game, event, player);
  if (event.amount <= 0) return;
  game.editPlayer(player).life += event.amount;
  emit(game, event);
}

export function loseLife(game: Game, player: S.Player, amount: number): void {
  if (amount <= 0) return;
  game.editPlayer(player).life -= amount;
  emit(game, eventOf("loses", player, S.NOBODY, S.NOBODY, amount));
}

export function setTapped(game: Game, ref: S.Ref, tapped: boolean): void {
  const { flags, counters } = game.object(ref);
  if (((flags & S.TAPPED) !== 0) === tapped) return;
  if (!tapped && game.rule("be-untapped", ref)) return;
  // CR 122.1d.
  if (!tapped && counters.stun) removeCounters(game, ref, "stun", 1);
  else {
    game.flag(ref, S.TAPPED, tapped);
    // These would be most events, and nothing looks back on them.
    const kind = tapped ? "tapped" : "untapped";
    if (game.board.watches(kind)) emit(game, eventOf(kind, game.controller(ref), ref));
  }
}

export function removeFromCombat(game: Game, ref: S.Ref): void {
  const { flags } = game.object(ref);
  game.update(ref, { attacking: S.NOBODY, blocking: S.NOBODY, flags: flags & ~(S.BLOCKED | S.STRUCK) });
}

/** Whether it lives through being destroyed. Asking uses up a regeneration shield (CR 701.19). */
export function survives(game: Game, ref: S.Ref, regenerates = true): boolean {
  if (game.has(ref, KEYWORD_BITS.indestructible)) return true;
  const { memory, flags } = game.object(ref);
  if (!regenerates || memory.shields === 0 || game.rule("be-regenerated", ref)) return false;
  game.update(ref, { damage: 0, flags: flags & ~S.DEATHTOUCHED, memory: { ...memory, shields: memory.shields - 1 } });
  setTapped(game, ref, true);
  removeFromCombat(game, ref);
  return true;
}

export interface Blow {
  readonly source: S.Ref;
  readonly target: S.Ref;
  readonly amount: number;
}

/** Deals them at once (CR 120.4), and returns how much each dealt. */
export function dealDamage(game: Game, blows: readonly Blow[], combat: boolean): number[] {
  const batch = openBatch(game);
  const dealt = blows.map((blow) => strike(game, blow, combat));
  if (blows.some(({ source }) => game.has(source, KEYWORD_BITS.lifelink))) linkLife(game, blows, dealt);
  closeBatch(game, batch);
  return dealt;
}

/** Each source gains once, for all that it dealt (CR 702.15e). */
function linkLife(game: Game, blows: readonly Blow[], dealt: readonly number[]): void {
  const bySource = new Map<S.Ref, number>();
  for (const [at, { source }] of blows.entries()) bySource.set(source, (bySource.get(source) ?? 0) + dealt[at]);
  for (const [source, amount] of bySource)
    if (game.has(source, KEYWORD_BITS.lifelink)) gainLife(game, game.controller(source), amount);
}

function strike(game: Game, { source, target, amount }: Blow, combat: boolean): number {
  const { types } = game.traits(target);
  if (amount <= 0 || !(S.isPlayer(target) || (game.isIn(target, "battlefield") && types & (CREATURE | PLANESWALKER))))
    return 0;
  if (game.rule("protection", target, source) && !game.rule("no-prevention", source)) return 0;
  const event = eventOf("damage", game.controller(source), source, target, amount, combat ? "combat" : "noncombat");
  replace(game, event, game.controller(target));
  const dealt = event.amount;
  if (dealt <= 0) return 0;
  if (S.isPlayer(target)) hurt(game, source, target, dealt, combat);
  if (types & PLANESWALKER) removeCounters(game, target, "loyalty", dealt);
  if (types & CREATURE) {
    if (game.has(source, KEYWORD_BITS.infect | KEYWORD_BITS.wither))
      addCounters(game, target, "-1/-1", dealt, event.player, !combat);
    else game.update(target, { damage: game.object(target).damage + dealt });
    if (game.has(source, KEYWORD_BITS.deathtouch)) game.flag(target, S.DEATHTOUCHED, true);
  }
  emit(game, event);
  return dealt;
}

function hurt(game: Game, source: S.Ref, player: S.Player, dealt: number, combat: boolean): void {
  if (game.has(source, KEYWORD_BITS.infect)) addCounters(game, player, "poison", dealt);
  else loseLife(game, player, dealt);
  if (!combat) return;
  addCounters(game, player, "poison", game.total("toxic", source));
  if (game.object(source).flags & S.COMMANDER) {
    game.updatePlayer(player, {
      commanderDamage: tallied(game.players[player].commanderDamage, S.slotOf(source), dealt),
    });
  }
}
