import { copyFrame } from "./copies.ts";
import type { Game } from "./game.ts";
import { minus, plus, without } from "./lists.ts";
import type { Program } from "./program.ts";
import * as S from "./state.ts";
import { aim, announceTargets, recheck, retarget, targeted } from "./targets.ts";
import { PERMANENT } from "./traits.ts";
import { conjure, moveOne, shuffle } from "./zones.ts";

/** A turn with more resolutions than this is taken to be a loop that nobody will stop. */
export const MOST_RESOLUTIONS = 5000;

export function perform(game: Game, { modes }: Program, frame: S.Frame): void {
  for (const mode of frame.modes) modes[mode].run(game, frame);
}

export function stackAbility(game: Game, kind: "activated" | "triggered", program: Program, frame: S.Frame): void {
  const ref = -++game.clock;
  frame.since ||= game.clock;
  game.stack = plus(game.stack, { ref, kind, program, frame });
  announceTargets(game, ref, program, frame);
}

function chooseTrigger(game: Game, player: S.Player, triggers: readonly S.Pending[]): S.Pending {
  const owners = triggers.map(({ frame }) => frame.source);
  const labels = triggers.map(({ program }, at) => `${game.traits(owners[at]).name}: ${program.modes[0].label()}`);
  const values = triggers.map((_, at) => at);
  return triggers[game.ask({ player, topic: "order", source: S.NOBODY, answers: "options", values, labels, owners })];
}

/** The active player's first, each in the order that its controller likes (CR 603.3b). */
export function stackTriggers(game: Game): void {
  const { pending } = game;
  game.pending = S.NONE;
  if (pending.length === 1) stackTrigger(game, pending[0]);
  else for (const player of [game.active, S.opponentOf(game.active)]) stackOwnTriggers(game, player, pending);
}

function stackOwnTriggers(game: Game, player: S.Player, pending: readonly S.Pending[]): void {
  for (let own: readonly S.Pending[] = pending.filter(({ frame }) => frame.you === player); own.length > 0; ) {
    const kinds = own.filter((one, at, all) => all.findIndex(({ program }) => program.id === one.program.id) === at);
    const next = kinds.length === 1 ? kinds[0] : chooseTrigger(game, player, kinds);
    own = minus(own, next);
    stackTrigger(game, next);
  }
}

function stackTrigger(game: Game, { program, frame: stored }: S.Pending): void {
  const frame = copyFrame(stored);
  if (aim(game, frame, program)) stackAbility(game, "triggered", program, frame);
  // It may have been all that kept a finished Saga in play.
  else game.unsettled = true;
}

export function resolveTop(game: Game): void {
  if (++game.resolutions > MOST_RESOLUTIONS)
    game.end({ kind: "bound", reason: `more than ${MOST_RESOLUTIONS} resolutions in a turn` });
  const { ref, kind, program, frame: stored } = game.stack[game.stack.length - 1];
  const frame = copyFrame(stored);
  const resolves = (program.condition?.(game, frame) ?? true) && recheck(game, frame, program);
  game.stack = without(game.stack, game.stack.length - 1);
  game.unsettled = true;
  const { types, subtypes, abilities } = game.traits(ref);
  if (resolves && types & PERMANENT)
    moveOne(game, ref, "battlefield", { controller: frame.you, attachedTo: targeted(program, frame)[0] });
  else if (resolves) {
    for (const { run } of abilities.resolving) run(game, S.frameFor(ref, frame.you));
    perform(game, program, frame);
  }
  for (const { run } of resolves ? abilities.resolved : S.NONE)
    if (game.isLive(ref)) run(game, S.frameFor(ref, frame.you));
  if (kind !== "spell" || !game.isLive(ref)) return;
  if (resolves && subtypes.includes("Omen")) {
    // CR 720.3d.
    const { owner } = game.object(ref);
    moveOne(game, ref, "library");
    shuffle(game, owner);
  } else if (!resolves || !subtypes.includes("Adventure")) moveOne(game, ref, "graveyard");
  else {
    // CR 715.3d.
    const card = moveOne(game, ref, "exile");
    game.remember(card, { marks: { adventure: 1 } });
  }
}

export function canBeCountered(game: Game, ref: S.Ref): boolean {
  if (!S.isObject(ref)) return true;
  const { memory, face } = game.object(ref);
  return (
    !memory.marks.uncounterable && face.abilities.of("uncounterable").length === 0 && !game.rule("be-countered", ref)
  );
}

/** CR 707.10. The copy keeps the choices made for the original, but was not cast. */
export function copySpell(game: Game, original: S.Ref, controller: S.Player, newTargets: boolean): void {
  const { card, face, memory } = game.object(original);
  if (!memory.item) return;
  const ref = moveOne(game, conjure(game, card, face, controller, S.TOKEN), "stack", { controller, face: () => face });
  const { kind, program } = memory.item;
  const frame = copyFrame(memory.item.frame);
  frame.source = ref;
  frame.you = frame.actor = controller;
  if (newTargets) retarget(game, frame, program);
  const item = { ref, kind, program, frame };
  game.remember(ref, { item, x: memory.x, marks: copiedMarks(memory.marks) });
  game.stack = plus(game.stack, item);
  announceTargets(game, ref, program, frame);
}

function copiedMarks(marks: S.Tally): S.Tally {
  const copied: Record<string, number> = {};
  for (const mark in marks)
    if (mark !== "cast" && mark !== "uncounterable" && mark !== "banished" && !mark.startsWith("from "))
      copied[mark] = marks[mark];
  return copied;
}
