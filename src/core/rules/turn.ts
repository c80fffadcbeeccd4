import { pick } from "./choices.ts";
import { anyStrikesFirst, dealCombatDamage, declareAttackers, declareBlockers, endCombat } from "./combat.ts";
import { addCounters, tallied } from "./counters.ts";
import { draw, giveUp, setTapped } from "./deeds.ts";
import { closeBatch, emit, eventOf, openBatch, together, useLingering } from "./events.ts";
import type { Game } from "./game.ts";
import { minus } from "./lists.ts";
import type { Continuous } from "./program.ts";
import { settle } from "./settle.ts";
import * as S from "./state.ts";

/** Goes on to the next step in which someone gets priority. */
export function nextStep(game: Game): void {
  if (game.players[0].mana.length > 0) emptyPool(game, 0);
  if (game.players[1].mana.length > 0) emptyPool(game, 1);
  if (game.step === "end-combat") {
    endCombat(game);
    expire(game, "combat");
  }
  const leap = leapFrom(game);
  if (leap) game.step = leap;
  else game.stepNumber++;
  if (game.step !== "cleanup") beginStep(game);
  else if (!cleanUp(game)) startTurn(game, game.extraTurns.at(-1) ?? S.opponentOf(game.active));
}

function emptyPool(game: Game, player: S.Player): void {
  const { step } = game;
  const isKept = ({ only }: S.Floating): boolean =>
    only?.rule.keeps !== undefined &&
    step !== "end" &&
    step !== "cleanup" &&
    (step !== "end-combat" || only.rule.keeps === "turn");
  const { mana } = game.players[player];
  game.editPlayer(player).mana = mana.some(isKept) ? mana.filter(isKept) : S.NONE;
}

/** Uses one up, if any is due (CR 500.8). */
function takesExtraCombat(game: Game): boolean {
  const [due] = game.board.rulesOf("extra-combat");
  return due !== undefined && useLingering(game, due.lingers, 1) > 0;
}

/** The next step, where that is not simply the one that follows. */
function leapFrom(game: Game): S.Step | undefined {
  const { step } = game;
  if (step === "attackers" && game.attackers.length === 0) return "end-combat";
  if (step === "end-combat" && game.lingering.length > 0 && takesExtraCombat(game)) return "combat";
  if (step === "blockers" && !anyStrikesFirst(game)) return "damage";
  if (step === "upkeep" && game.turn === 1 && game.table.players === 2) return "main1";
  return step === "cleanup" ? step : undefined;
}

function beginStep(game: Game): void {
  const { step, active } = game;
  if (step === "draw") draw(game, active, 1, "turn");
  else if (step === "main1") advanceSagas(game);
  else if (step === "attackers") declareAttackers(game);
  else if (step === "blockers") declareBlockers(game);
  else if (step === "first-strike" || step === "damage") dealCombatDamage(game, step === "first-strike");
  else if (step === "end") expire(game, "your-end-step", isActives);
  const { watchedElsewhere } = game.table;
  if (game.board.watches("step") || (watchedElsewhere.size > 0 && watchedElsewhere.has("step")))
    emit(game, eventOf("step", active, S.NOBODY, S.NOBODY, 1, step));
}

function advanceSagas(game: Game): void {
  for (const ref of game.battlefield) {
    if (game.traits(ref).abilities.hasChapters && game.controller(ref) === game.active)
      addCounters(game, ref, "lore", 1, game.active, false);
  }
}

type Due = (one: S.Lingering, game: Game) => boolean;

const isActives: Due = ({ frame }, game) => frame.you === game.active;
const isActivesOlder: Due = (one, game) => isActives(one, game) && one.turn < game.turn;
const isAboutActive: Due = ({ frame }, game) => frame.actor === game.active;

function expire(game: Game, until: Continuous["until"], due?: Due): void {
  let left = game.lingering;
  for (const one of game.lingering)
    if (one.effect.until === until && (due?.(one, game) ?? true)) left = minus(left, one);
  if (left !== game.lingering) game.setLingering(left);
}

/** CR 514. True if something triggered, so that there is priority and then another cleanup step. */
function cleanUp(game: Game): boolean {
  const { active } = game;
  const hand = game.zone("hand", active);
  const { handLimit } = game.table;
  const surplus = hand.length > handLimit && !game.rule("no-hand-limit", active) ? hand.length - handLimit : 0;
  if (surplus > 0) giveUp(game, pick(game, active, "discard", S.NOBODY, hand, surplus, surplus), "discards");
  for (const ref of game.battlefield) {
    const { damage, memory } = game.objects[S.slotOf(ref)];
    if (damage > 0 || memory.shields > 0) game.update(ref, { damage: 0, memory: { ...memory, shields: 0 } });
    if (memory.marks.saddled) game.remember(ref, { marks: tallied(memory.marks, "saddled", -memory.marks.saddled) });
  }
  expire(game, "turn");
  expire(game, "your-turn-ends", isActivesOlder);
  settle(game);
  return game.stack.length > 0;
}

export function startTurn(game: Game, player: S.Player): void {
  const spells = [0, 0];
  for (let past = game.history; past; past = past.earlier) if (past.event.kind === "casts") spells[past.event.player]++;
  game.spellsLastTurn = Math.max(spells[0], spells[1]);
  if (game.extraTurns.length > 0) game.extraTurns = game.extraTurns.slice(0, -1);
  game.history = undefined;
  game.resolutions = 0;
  game.turn++;
  game.active = player;
  game.step = "untap";
  if (game.players[player].landsPlayed > 0) game.editPlayer(player).landsPlayed = 0;
  expire(game, "your-turn", isActives);
  untap(game);
  game.step = "upkeep";
  beginStep(game);
}

function untap(game: Game): void {
  const own: S.Ref[] = [];
  for (const ref of game.battlefield)
    if (game.objects[S.slotOf(ref)].flags & (S.TAPPED | S.SICK) && game.controller(ref) === game.active) own.push(ref);
  if (own.length > 0) untapAll(game, own);
  if (game.board.rulesOf("always-untaps").length > 0) untapOthers(game);
  expire(game, "next-untap", isAboutActive);
}

function untapOthers(game: Game): void {
  const theirs = game.battlefield.filter(
    (ref) => game.controller(ref) !== game.active && game.rule("always-untaps", ref),
  );
  together(game, () => theirs.map((ref) => setTapped(game, ref, false)));
}

function untapAll(game: Game, own: readonly S.Ref[]): void {
  let untapping = own;
  for (const ref of own) if (game.rule("untap", ref)) untapping = minus(untapping, ref);
  const batch = openBatch(game);
  for (const ref of own) if (game.objects[S.slotOf(ref)].flags & S.SICK) game.flag(ref, S.SICK, false);
  for (const ref of untapping) setTapped(game, ref, false);
  closeBatch(game, batch);
}
