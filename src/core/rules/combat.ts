import { chooseNumber, pick } from "./choices.ts";
import type { Charge } from "./costs.ts";
import { canPay, FREE, pay } from "./costs.ts";
import { type Blow, dealDamage, removeFromCombat, setTapped } from "./deeds.ts";
import { emit, eventOf, together } from "./events.ts";
import type { Game } from "./game.ts";
import { plus } from "./lists.ts";
import * as S from "./state.ts";
import { CREATURE, KEYWORD_BITS as HAS } from "./traits.ts";
import { defenders } from "./zones.ts";

export function untappedCreatures(game: Game, player: S.Player): S.Ref[] {
  const creatures: S.Ref[] = [];
  for (const ref of game.battlefield) {
    const object = game.objects[S.slotOf(ref)];
    if (object.flags & S.TAPPED || (game.board.traitsOf(object).types & CREATURE) === 0) continue;
    if (game.controller(ref) === player) creatures.push(ref);
  }
  return creatures;
}

export function isSick(game: Game, ref: S.Ref): boolean {
  return (
    (game.object(ref).flags & S.SICK) !== 0 && (game.traits(ref).types & CREATURE) !== 0 && !game.has(ref, HAS.haste)
  );
}

export function canAttack(game: Game, ref: S.Ref): boolean {
  return (
    !isSick(game, ref) &&
    (!game.has(ref, HAS.defender) || game.rule("ignores-defender", ref)) &&
    !game.rule("attack", ref)
  );
}

function askToAttack(game: Game, source: S.Ref, targets: readonly S.Ref[], must: boolean): S.Ref {
  const values = must ? targets : plus(targets, S.NOBODY);
  return game.ask({ player: game.active, topic: "attack", source, answers: "things", values });
}

/** CR 508.1h to 508.1j. A creature that has to be tapped for the mana stays at home. */
function paidAttacks(game: Game, able: readonly S.Ref[], targets: readonly S.Ref[]): { ref: S.Ref; target: S.Ref }[] {
  const tollOn = (target: S.Ref): number =>
    game.board
      .rulesOf("toll")
      .reduce(
        (sum, { rule, frame }) => sum + (rule.covers(game, frame, target, S.NOBODY) ? rule.amount(game, frame) : 0),
        0,
      );
  const frame = S.frameFor(able[0], game.active);
  const charge = (change: number): Charge => ({ cost: FREE, change, to: "pay" });
  let due = 0;
  const attacks = able.flatMap((ref) => {
    const open = targets.filter((target) => canPay(game, frame, charge(due + tollOn(target))));
    // No one has to pay in order to obey "attacks if able" (CR 508.1d).
    const target = askToAttack(game, ref, open, game.rule("must-attack", ref) && open.some((one) => tollOn(one) === 0));
    if (target === S.NOBODY) return [];
    due += tollOn(target);
    return { ref, target };
  });
  pay(game, frame, charge(due));
  return attacks.filter(({ ref }) => game.isLive(ref) && (game.object(ref).flags & S.TAPPED) === 0);
}

/** CR 508.1. Each creature is asked what it attacks, if anything. */
export function declareAttackers(game: Game): void {
  const player = game.active;
  const able = untappedCreatures(game, player).filter((ref) => canAttack(game, ref));
  if (able.length === 0) return;
  const targets = defenders(game);
  const attacks =
    game.board.rulesOf("toll").length > 0
      ? paidAttacks(game, able, targets)
      : able
          .map((ref) => ({ ref, target: askToAttack(game, ref, targets, game.rule("must-attack", ref)) }))
          .filter(({ target }) => target !== S.NOBODY);
  if (attacks.length === 0) return;
  game.attackers = attacks.map(({ ref }) => ref);
  const tapping = game.attackers.filter((ref) => !game.has(ref, HAS.vigilance));
  together(game, () => {
    for (const ref of tapping) setTapped(game, ref, true);
    for (const { ref, target } of attacks) {
      game.update(ref, { attacking: target });
      emit(game, eventOf("attack", player, ref, target));
    }
  });
}

export function canBlock(game: Game, blocker: S.Ref, attacker: S.Ref): boolean {
  if (game.has(attacker, HAS.flying) && !game.has(blocker, HAS.flying | HAS.reach)) return false;
  return (
    !game.rule("block", blocker, attacker) &&
    !game.rule("be-blocked", attacker, blocker) &&
    !game.rule("protection", attacker, blocker)
  );
}

const stillAttacking = (game: Game): S.Ref[] =>
  game.attackers.filter((ref) => game.isLive(ref) && game.object(ref).attacking !== S.NOBODY);
const blockersOf = (game: Game, attacker: S.Ref): S.Ref[] =>
  game.battlefield.filter((ref) => game.objects[S.slotOf(ref)].blocking === attacker);

/** One, or more for menace and its like. */
export function leastBlockers(game: Game, attacker: S.Ref): number {
  const needs = game.board
    .rulesOf("needs-blockers")
    .filter(({ rule, frame }) => rule.covers(game, frame, attacker, S.NOBODY));
  return Math.max(1, ...needs.map(({ rule, frame }) => rule.amount(game, frame)));
}

/** `bound` are those that must block, and have no later attacker to block. */
function chooseBlockers(
  game: Game,
  player: S.Player,
  attacker: S.Ref,
  able: readonly S.Ref[],
  bound: readonly S.Ref[],
): S.Ref[] {
  const least = leastBlockers(game, attacker);
  const most = game.rule("one-blocker", attacker) ? 1 : able.length;
  if (least > Math.min(most, able.length)) return [];
  const first =
    bound.length > 0
      ? bound.slice(0, most)
      : pick(game, player, "block", attacker, able, +game.rule("must-be-blocked", attacker), 1);
  if (first.length === 0) return first;
  const others = able.filter((ref) => !first.includes(ref));
  return [
    ...first,
    ...pick(game, player, "block", attacker, others, Math.max(0, least - first.length), most - first.length),
  ];
}

/** CR 509.1. For each attacker, the defender picks its blockers. */
export function declareBlockers(game: Game): void {
  const player = S.opponentOf(game.active);
  let free = untappedCreatures(game, player);
  const attackers = stillAttacking(game);
  // Those that must be blocked come first, while there are blockers to be had (CR 509.1c).
  if (game.board.rulesOf("must-be-blocked").length > 0)
    attackers.sort((a, b) => +game.rule("must-be-blocked", b) - +game.rule("must-be-blocked", a));
  const blocks = attackers.map((attacker, at) => {
    const able = free.filter((ref) => canBlock(game, ref, attacker));
    const bound =
      game.board.rulesOf("must-block").length === 0
        ? S.NONE
        : able.filter(
            (ref) =>
              game.rule("must-block", ref) && !attackers.slice(at + 1).some((later) => canBlock(game, ref, later)),
          );
    const blockers = chooseBlockers(game, player, attacker, able, bound);
    free = free.filter((ref) => !blockers.includes(ref));
    return { attacker, blockers };
  });
  together(game, () => {
    for (const { attacker, blockers } of blocks) {
      if (blockers.length > 0) game.flag(attacker, S.BLOCKED, true);
      emit(game, eventOf(blockers.length > 0 ? "blocked" : "unblocked", game.active, attacker));
      for (const blocker of blockers) {
        game.update(blocker, { blocking: attacker });
        emit(game, eventOf("block", player, blocker, attacker));
      }
    }
  });
}

function combatants(game: Game): S.Ref[] {
  const refs = stillAttacking(game);
  for (const ref of game.battlefield) if (game.objects[S.slotOf(ref)].blocking !== S.NOBODY) refs.push(ref);
  return refs;
}

export function anyStrikesFirst(game: Game): boolean {
  return combatants(game).some((ref) => game.has(ref, HAS["first strike"] | HAS["double strike"]));
}

/** CR 510. */
export function dealCombatDamage(game: Game, first: boolean): void {
  const strikes = (ref: S.Ref): boolean =>
    game.has(ref, HAS["double strike"]) ||
    (first ? game.has(ref, HAS["first strike"]) : (game.object(ref).flags & S.STRUCK) === 0);
  const striking = combatants(game).filter(strikes);
  const blows: Blow[] = [];
  for (const ref of striking) for (const blow of assignDamage(game, ref)) blows.push(blow);
  if (first) for (const ref of striking) game.flag(ref, S.STRUCK, true);
  dealDamage(game, blows, true);
}

/** How much it assigns. */
export function combatDamageOf(game: Game, ref: S.Ref): number {
  return game.rule("by-toughness", ref) ? game.traits(ref).toughness : game.traits(ref).power;
}

function assignDamage(game: Game, source: S.Ref): Blow[] {
  const { attacking, blocking, flags } = game.object(source);
  let left = combatDamageOf(game, source);
  if (left <= 0) return [];
  if (blocking !== S.NOBODY)
    return stillAttacking(game).includes(blocking) ? [{ source, target: blocking, amount: left }] : [];
  // A planeswalker that has changed sides is out of combat (CR 506.4).
  const defending = game.controller(attacking) !== game.active;
  if ((flags & S.BLOCKED) === 0) return defending ? [{ source, target: attacking, amount: left }] : [];
  const blockers = blockersOf(game, source);
  const lethal = blockers.map((ref) =>
    Math.min(
      Math.max(0, game.traits(ref).toughness - game.object(ref).damage),
      game.has(source, HAS.deathtouch) ? 1 : left,
    ),
  );
  const spare = defending && game.has(source, HAS.trample) ? left - lethal.reduce((a, b) => a + b, 0) : 0;
  const through =
    blockers.length === 0 ? spare : chooseNumber(game, game.active, "divide", attacking, 0, Math.max(0, spare));
  left -= through;
  const blows = blockers.map((target, at) => {
    // Once any damage tramples over, every blocker must be dealt its lethal share (CR 702.19b).
    const [least, reserved] = through > 0 ? [lethal[at], lethal.slice(at + 1).reduce((a, b) => a + b, 0)] : [0, 0];
    const amount =
      at === blockers.length - 1 ? left : chooseNumber(game, game.active, "divide", target, least, left - reserved);
    left -= amount;
    return { source, target, amount };
  });
  return [...blows, { source, target: attacking, amount: through }];
}

export function endCombat(game: Game): void {
  if (game.attackers.length === 0) return;
  for (const ref of combatants(game)) removeFromCombat(game, ref);
  game.attackers = S.NONE;
}
