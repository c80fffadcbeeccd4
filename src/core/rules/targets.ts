import { chooseNumber, chooseOption, pick } from "./choices.ts";
import { emit, eventOf, together } from "./events.ts";
import type { Game } from "./game.ts";
import type { Mode, Program, Target } from "./program.ts";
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
  const legal = target
    .candidates(game, frame)
    .filter((ref) => ref !== game.guise?.ref && !isShielded(game, frame, ref));
  const { goTogether, least } = target;
  if (!goTogether) return legal;
  return legal.filter((ref) => partnersOf(game, target, ref, legal).length + 1 >= least(game, frame));
}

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
  return legal.some((ref) => leavesTargets(game, frame, targets, from, ref));
}

function leavesTargets(game: Game, frame: Frame, targets: readonly Target[], at: number, ref: Ref): boolean {
  if (at === targets.length - 1) return true;
  const trial = { ...frame };
  bind(trial, targets[at].slot, [ref]);
  return canTarget(game, trial, targets, at + 1);
}

const openModes = (game: Game, frame: Frame, { modes }: Program): Mode[] =>
  modes.filter(({ targets, fresh }) => (!fresh || fresh.can(game, frame)) && canTarget(game, frame, targets));

const countsOf = (game: Game, frame: Frame, program: Program): Pick<Program, "least" | "most"> =>
  program.instead?.holds(game, frame) ? program.instead : program;

/** Whether a spell could be paid for with these modes. */
export type Affords = (modes: readonly Mode[]) => boolean;

export function canAim(game: Game, frame: Frame, program: Program): boolean {
  return openModes(game, frame, program).length >= countsOf(game, frame, program).least;
}

/** Chooses modes and targets (CR 601.2b to 601.2d). False when there are not enough. */
export function aim(game: Game, frame: Frame, program: Program, affords?: Affords): boolean {
  if (program.modes.length > 1 && !chooseModes(game, frame, program, affords)) return false;
  if (program.modes.length === 1) frame.modes = ONLY_MODE;
  return frame.modes.every((mode) => {
    const { targets } = program.modes[mode];
    return targets.every((_, at) => chooseTargets(game, frame, targets, at));
  });
}

const ONLY_MODE = [0];

function chooseModes(game: Game, frame: Frame, program: Program, affords: Affords = () => true): boolean {
  const { least, most } = countsOf(game, frame, program);
  let open = openModes(game, frame, program).filter((mode) => affords([mode]));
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
  const legal = legalFor(game, frame, target).filter((ref) => leavesTargets(game, frame, targets, at, ref));
  let left = target.divides?.amount(game, frame) ?? Number.POSITIVE_INFINITY;
  const [least, most] = [target.least(game, frame), target.most(game, frame)].map((count) => Math.min(count, left));
  if (legal.length < least) return false;
  const chosen = bind(frame, target.slot, pickTargets(game, frame, target, legal, least, most));
  if (!target.divides) return true;
  const shares = chosen.flatMap((ref, index) => {
    const later = chosen.length - index - 1;
    const share = later === 0 ? left : chooseNumber(game, frame.you, "divide", ref, 1, left - later);
    left -= share;
    return [ref, share];
  });
  bind(frame, target.divides.slot, shares);
  return true;
}

export const targetsIn = ({ modes }: Program, frame: Frame): readonly Target[] =>
  frame.modes.length === 1 ? modes[frame.modes[0]].targets : frame.modes.flatMap((mode) => modes[mode].targets);

export const targeted = (program: Program, frame: Frame): Ref[] =>
  targetsIn(program, frame).flatMap(({ slot }) => frame.slots[slot] ?? NONE);

export function announceTargets(game: Game, item: Ref, program: Program, frame: Frame): void {
  const refs = targetsIn(program, frame).length === 0 ? NONE : targeted(program, frame);
  if (refs.length === 0) return;
  together(game, () => {
    for (const ref of new Set(refs)) emit(game, eventOf("targeted", frame.you, ref, item));
  });
}

/** Drops the targets that have become illegal. False when it had some and none is left (CR 608.2b). */
export function recheck(game: Game, frame: Frame, program: Program): boolean {
  const targets = targetsIn(program, frame);
  if (targets.every(({ slot }) => !frame.slots[slot]?.length)) return true;
  const legal = targets.map(({ slot, fits }) =>
    frame.slots[slot].filter((ref) => game.isLive(ref) && fits(game, frame, ref) && !isShielded(game, frame, ref)),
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
