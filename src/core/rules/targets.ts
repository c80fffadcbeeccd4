import { chooseNumber, chooseOption, pick } from "./choices.ts";
import { copyFrame } from "./copies.ts";
import { closeBatch, emit, eventOf, openBatch } from "./events.ts";
import type { Game } from "./game.ts";
import { kept, plus } from "./lists.ts";
import type { Mode, Program, Target, Test } from "./program.ts";
import { bind, type Frame, frameFor, isPlayer, NONE, type Player, type Ref } from "./state.ts";
import { CREATURE, KEYWORD_BITS, type Traits } from "./traits.ts";

function isShielded(game: Game, frame: Frame, ref: Ref): boolean {
  if (!isPlayer(ref) && !game.isIn(ref, "battlefield")) return ref === frame.source && game.isIn(ref, "stack");
  const shields = KEYWORD_BITS.shroud | (game.controller(ref) === frame.you ? 0 : KEYWORD_BITS.hexproof);
  return (
    game.has(ref, shields) || game.rule("protection", ref, frame.source) || game.rule("be-targeted", ref, frame.source)
  );
}

export function legalFor(game: Game, frame: Frame, target: Target): Ref[] {
  const legal = kept(target.candidates(game, frame), isOpen, game, frame);
  return target.goTogether ? withPartners(game, frame, target, legal) : legal;
}

const isOpen: Test = (game, frame, ref) => ref !== game.guise?.ref && !isShielded(game, frame, ref);

const withPartners = (game: Game, frame: Frame, target: Target, legal: readonly Ref[]): Ref[] =>
  legal.filter((ref) => partnersOf(game, target, ref, legal).length + 1 >= target.least(game, frame));

const partnersOf = (game: Game, { goTogether }: Target, first: Ref, refs: readonly Ref[]): Ref[] =>
  refs.filter((ref) => ref !== first && goTogether?.(game, first, ref));

/** Whether an Aura or an Equipment can be on something (CR 301.5c, 303.4c). */
export function canBear(game: Game, bearer: Ref, attachment: Ref, face: Traits, controller: Player): boolean {
  if (bearer === attachment || face.types & CREATURE || !(isPlayer(bearer) || game.isIn(bearer, "battlefield")))
    return false;
  if (game.rule("protection", bearer, attachment)) return false;
  if (face.subtypes.includes("Equipment")) return (game.traits(bearer).types & CREATURE) !== 0;
  return face.abilities.of("enchant").some(({ target }) => target.fits(game, frameFor(attachment, controller), bearer));
}

/** Looks ahead, since one target can depend on another. */
function canTarget(game: Game, frame: Frame, targets: readonly Target[], from = 0): boolean {
  if (from === targets.length) return true;
  const target = targets[from];
  const least = target.least(game, frame);
  if (least === 0) return canTarget(game, frame, targets, from + 1);
  const legal = legalFor(game, frame, target);
  if (legal.length < least || from === targets.length - 1) return legal.length >= least;
  for (const ref of legal) if (leavesTargets(game, frame, targets, from, ref)) return true;
  return false;
}

function leavesTargets(game: Game, frame: Frame, targets: readonly Target[], at: number, ref: Ref): boolean {
  if (at === targets.length - 1) return true;
  const trial = copyFrame(frame);
  bind(trial, targets[at].slot, [ref]);
  return canTarget(game, trial, targets, at + 1);
}

const canChoose = (game: Game, frame: Frame, { targets, fresh }: Mode): boolean =>
  (!fresh || fresh.can(game, frame)) && canTarget(game, frame, targets);

const countsOf = (game: Game, frame: Frame, program: Program): Pick<Program, "least" | "most"> =>
  program.instead?.holds(game, frame) ? program.instead : program;

/** Whether a spell could be paid for with these modes. */
export type Affords = (modes: readonly Mode[]) => boolean;

export function canAim(game: Game, frame: Frame, program: Program): boolean {
  let open = 0;
  for (const mode of program.modes) if (canChoose(game, frame, mode)) open++;
  return open >= countsOf(game, frame, program).least;
}

/** Chooses modes and targets (CR 601.2b to 601.2d). False when there are not enough. */
export function aim(game: Game, frame: Frame, program: Program, affords?: Affords): boolean {
  if (program.modes.length > 1 && !chooseModes(game, frame, program, affords)) return false;
  if (program.modes.length === 1) frame.modes = ONLY_MODE;
  for (const mode of frame.modes) {
    const { targets } = program.modes[mode];
    for (let at = 0; at < targets.length; at++) if (!chooseTargets(game, frame, targets, at)) return false;
  }
  return true;
}

const ONLY_MODE = [0];

function chooseModes(game: Game, frame: Frame, program: Program, affords: Affords = () => true): boolean {
  const { least, most } = countsOf(game, frame, program);
  let open = program.modes.filter((mode) => canChoose(game, frame, mode) && affords([mode]));
  if (open.length < least) return false;
  const chosen: Mode[] = [];
  while (chosen.length < most && open.length > 0) {
    // In printed order, so that each set of modes is reached once.
    const offered = open.slice(0, open.length - Math.max(0, least - chosen.length - 1));
    const labels = offered.map(({ label }) => label());
    const at = chooseOption(
      game,
      frame.you,
      "mode",
      frame.source,
      chosen.length < least ? labels : [...labels, "No more"],
    );
    if (at === offered.length) break;
    chosen.push(offered[at]);
    offered[at].fresh?.run(game, frame);
    open = open.slice(at + 1).filter((mode) => affords([...chosen, mode]));
  }
  frame.modes = chosen.map((mode) => program.modes.indexOf(mode));
  return true;
}

function pickTargets(
  game: Game,
  { you, source }: Frame,
  target: Target,
  legal: readonly Ref[],
  least: number,
  most: number,
): Ref[] {
  if (!target.goTogether) return pick(game, you, "target", source, legal, least, most);
  const chosen: Ref[] = [];
  for (let left = legal; chosen.length < most; ) {
    const [ref] = pick(game, you, "target", source, left, +(chosen.length < least), 1);
    if (ref === undefined) break;
    chosen.push(ref);
    left = partnersOf(game, target, ref, left);
  }
  return chosen;
}

function chooseTargets(game: Game, frame: Frame, targets: readonly Target[], at: number): boolean {
  const target = targets[at];
  const legal = at === targets.length - 1 ? legalFor(game, frame, target) : leavingTargets(game, frame, targets, at);
  const shared = target.divides?.amount(game, frame) ?? Number.POSITIVE_INFINITY;
  const least = Math.min(target.least(game, frame), shared);
  const most = Math.min(target.most(game, frame), shared);
  if (legal.length < least) return false;
  const chosen = bind(frame, target.slot, pickTargets(game, frame, target, legal, least, most));
  if (target.divides) bind(frame, target.divides.slot, divide(game, frame.you, chosen, shared));
  return true;
}

const leavingTargets = (game: Game, frame: Frame, targets: readonly Target[], at: number): Ref[] =>
  legalFor(game, frame, targets[at]).filter((ref) => leavesTargets(game, frame, targets, at, ref));

/** Pairs of a target and its share. */
function divide(game: Game, player: Player, targets: readonly Ref[], amount: number): number[] {
  let left = amount;
  return targets.flatMap((ref, index) => {
    const later = targets.length - index - 1;
    const share = later === 0 ? left : chooseNumber(game, player, "divide", ref, 1, left - later);
    left -= share;
    return [ref, share];
  });
}

const targetsOfSeveral = (modes: readonly Mode[], chosen: readonly number[]): Target[] =>
  chosen.flatMap((mode) => modes[mode].targets);

export const targetsIn = ({ modes }: Program, frame: Frame): readonly Target[] =>
  frame.modes.length === 1 ? modes[frame.modes[0]].targets : targetsOfSeveral(modes, frame.modes);

export function targeted(program: Program, frame: Frame): Ref[] {
  let refs: Ref[] = [];
  for (const { slot } of targetsIn(program, frame)) for (const ref of frame.slots[slot] ?? NONE) refs = plus(refs, ref);
  return refs;
}

export function announceTargets(game: Game, item: Ref, program: Program, frame: Frame): void {
  const refs = targeted(program, frame);
  if (refs.length === 0) return;
  const batch = openBatch(game);
  for (let at = 0; at < refs.length; at++)
    if (refs.indexOf(refs[at]) === at) emit(game, eventOf("targeted", frame.you, refs[at], item));
  closeBatch(game, batch);
}

function isStillLegal(game: Game, frame: Frame, { fits }: Target, ref: Ref): boolean {
  return game.isLive(ref) && fits(game, frame, ref) && !isShielded(game, frame, ref);
}

/** Drops the targets that have become illegal. False when it had some and none is left (CR 608.2b). */
export function recheck(game: Game, frame: Frame, program: Program): boolean {
  const targets = targetsIn(program, frame);
  for (const target of targets)
    for (const ref of frame.slots[target.slot] ?? NONE)
      if (!isStillLegal(game, frame, target, ref)) return dropIllegal(game, frame, targets);
  return true;
}

function dropIllegal(game: Game, frame: Frame, targets: readonly Target[]): boolean {
  const legal = targets.map((target) =>
    frame.slots[target.slot].filter((ref) => isStillLegal(game, frame, target, ref)),
  );
  for (const [at, { slot }] of targets.entries()) bind(frame, slot, legal[at]);
  return legal.some((refs) => refs.length > 0);
}

/** Each target may be kept, or changed to a legal one (CR 707.10c). */
export function retarget(game: Game, frame: Frame, program: Program): void {
  for (const target of targetsIn(program, frame)) {
    const refs = [...frame.slots[target.slot]];
    const shares = target.divides && frame.slots[target.divides.slot].slice();
    for (const [at, old] of refs.entries()) {
      const others = legalFor(game, frame, target).filter((ref) => !refs.includes(ref));
      refs[at] = game.ask({
        player: frame.you,
        topic: "target",
        source: frame.source,
        answers: "things",
        values: [old, ...others],
      });
      if (shares) shares[at * 2] = refs[at];
    }
    bind(frame, target.slot, refs);
    if (target.divides && shares) bind(frame, target.divides.slot, shares);
  }
}
