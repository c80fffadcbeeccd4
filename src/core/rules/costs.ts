import type { ManaCost, Palette } from "../cards/mana-cost.ts";
import { EVERY_TYPE } from "../cards/mana-cost.ts";
import { numbersBetween, pick } from "./choices.ts";
import { copyFrame } from "./copies.ts";
import { setTapped } from "./deeds.ts";
import { together } from "./events.ts";
import { type Game, ILLEGAL } from "./game.ts";
import { canPayMana, manaWithin, type Price, payMana, type Receipt } from "./mana/pay.ts";
import type { Purpose } from "./mana/sources.ts";
import { permanentSources } from "./mana/sources.ts";
import type { Payable, Program, Read } from "./program.ts";
import type { Ref } from "./state.ts";
import { type Frame, LARGEST_NUMBER, NONE, TAPPED } from "./state.ts";
import { canAim } from "./targets.ts";
import { ARTIFACT, CREATURE } from "./traits.ts";

export const FREE: Payable = { mana: undefined, actions: NONE, usesSource: false, hasX: false };
export const NO_MANA: ManaCost = { generic: 0, pips: NONE, x: 0, snow: 0 };

/** No card has a use for an X in the thousands that is paid with something other than mana. */
const LARGEST_OTHER_X = 100;

export function manaCost(mana: ManaCost): Payable {
  return { mana, actions: NONE, usesSource: false, hasX: mana.x > 0 };
}

export function both(a: Payable, b: Payable | undefined): Payable {
  if (!b) return a;
  const [one, two] = [a.mana, b.mana];
  return {
    mana:
      one && two
        ? { generic: one.generic + two.generic, pips: [...one.pips, ...two.pips], x: one.x + two.x, snow: 0 }
        : (one ?? two),
    actions: [...a.actions, ...b.actions],
    usesSource: a.usesSource || b.usesSource,
    hasX: a.hasX || b.hasX,
    bent: (a.bent ?? 0) + (b.bent ?? 0),
  };
}

/** Any mana will do for its symbols of these types (CR 609.4b). */
export function loosened(cost: Payable, types: Palette): Payable {
  const pips = cost.mana?.pips.map((pip) => (pip.palette & types ? { ...pip, palette: EVERY_TYPE } : pip)) ?? NONE;
  return { ...cost, mana: cost.mana && { ...cost.mana, pips } };
}

/** For a cost that was linked on its own: what it picks must not take the place of the spell's targets in the frame. */
export function apart(cost: Payable): Payable {
  return cost.actions.length === 0 ? cost : (setApart.get(cost) ?? makeApart(cost));
}

const setApart = new WeakMap<Payable, Payable>();

function makeApart(cost: Payable): Payable {
  const { actions } = cost;
  const unbound = (frame: Frame): Frame => {
    const copy = copyFrame(frame);
    copy.slots = NONE;
    return copy;
  };
  const can: Read<boolean> = (game, frame) => actions.every((action) => action.can(game, unbound(frame)));
  const run: Read<void> = (game, frame) => perform(game, unbound(frame), actions);
  const made = { ...cost, actions: [{ can, run }] };
  setApart.set(cost, made);
  return made;
}

function perform(game: Game, frame: Frame, actions: Payable["actions"]): void {
  for (const { can, run } of actions) {
    if (!can(game, frame)) throw ILLEGAL;
    run(game, frame);
  }
}

/** A whole cost. `change` raises or lowers its generic mana (CR 601.2f). */
export interface Charge {
  readonly cost: Payable;
  readonly change: number;
  readonly to: Purpose["to"];
  /** The least mana that it can come to. */
  readonly floor?: number;
}

const purposeOf = ({ cost, to }: Charge, { source }: Frame): Purpose => ({ to, source, reserved: cost.usesSource });

/** Nothing if it takes no mana. */
const priceOf = ({ cost, floor }: Charge, { x }: Frame, change: number): Price | undefined =>
  cost.mana || change > 0 || floor ? { cost: cost.mana ?? NO_MANA, x, change, floor } : undefined;

/** The untapped artifacts and creatures that could pay toward a waterbend cost. */
function benders(game: Game, { actor, source }: Frame, { usesSource }: Payable): Ref[] {
  return game.battlefield.filter(
    (ref) =>
      game.traits(ref).types & (ARTIFACT | CREATURE) &&
      (game.object(ref).flags & TAPPED) === 0 &&
      game.controller(ref) === actor &&
      !(usesSource && ref === source),
  );
}

/** How much mana they could save. Those that make mana are already counted for that. */
function mostBent(game: Game, frame: Frame, cost: Payable): number {
  const sources = permanentSources(game, frame.actor);
  const idle = benders(game, frame, cost).filter((ref) => !sources.some((source) => source.ref === ref));
  return Math.min(cost.bent ?? 0, idle.length);
}

/** Taps at least as many as the mana falls short by, and returns how many. */
function bend(game: Game, frame: Frame, charge: Charge): number {
  const { cost, change } = charge;
  const most = cost.bent ?? 0;
  let least = 0;
  while (
    least < most &&
    !canPay(game, frame, { ...charge, cost: { ...cost, actions: NONE, bent: 0 }, change: change - least })
  )
    least++;
  const chosen = pick(game, frame.actor, "payment", frame.source, benders(game, frame, cost), least, most);
  together(game, () => chosen.map((ref) => setTapped(game, ref, true)));
  return chosen.length;
}

export function canPay(game: Game, frame: Frame, charge: Charge): boolean {
  const { cost } = charge;
  const change = cost.bent ? charge.change - mostBent(game, frame, cost) : charge.change;
  for (const { can } of cost.actions) if (!can(game, frame)) return false;
  const price = priceOf(charge, frame, change);
  return !price || canPayMana(game, frame.actor, price, purposeOf(charge, frame));
}

const manaOnly = (charge: Charge): Charge => ({ ...charge, cost: { ...charge.cost, actions: NONE } });

function mostManaForX(game: Game, frame: Frame, charge: Charge): number {
  const ceiling = manaWithin(game, frame.actor, purposeOf(charge, frame)) + Math.abs(charge.change);
  let [most, above] = [0, 1 + Math.min(ceiling, LARGEST_NUMBER)];
  while (above - most > 1) {
    const middle = (most + above) >> 1;
    [most, above] = canPay(game, { ...frame, x: middle }, manaOnly(charge)) ? [middle, above] : [most, middle];
  }
  return most;
}

/** Those that can be paid for and leave enough targets. "With mana value X" makes gaps among them. */
function valuesOfX(game: Game, frame: Frame, charge: Charge, program: Program): number[] {
  const { mana, actions } = charge.cost;
  const fits = (x: number): boolean =>
    actions.every(({ can }) => can(game, { ...frame, x })) && canAim(game, { ...frame, x }, program);
  let most = mana?.x ? mostManaForX(game, frame, charge) : LARGEST_OTHER_X;
  while (most > 0 && !fits(most)) most--;
  return numbersBetween(0, most).filter(fits);
}

/** Whether it can be paid for and has its targets, with some X if there is one. */
export function canPropose(game: Game, frame: Frame, charge: Charge, program: Program): boolean {
  if (canPay(game, frame, charge) && canAim(game, frame, program)) return true;
  return (
    charge.cost.hasX && canPay(game, frame, manaOnly(charge)) && valuesOfX(game, frame, charge, program).length > 0
  );
}

export function chooseX(game: Game, frame: Frame, charge: Charge, program: Program): void {
  if (!charge.cost.hasX) return;
  const values = valuesOfX(game, frame, charge, program);
  if (values.length === 0) throw ILLEGAL;
  frame.x = game.ask({ player: frame.actor, topic: "x", source: frame.source, answers: "numbers", values });
}

/** Mana comes first, so that a land can be tapped and then sacrificed (CR 601.2g). */
export function pay(game: Game, frame: Frame, charge: Charge): Receipt | undefined {
  const { cost } = charge;
  const change = cost.bent ? charge.change - bend(game, frame, charge) : charge.change;
  const price = priceOf(charge, frame, change);
  const receipt = price && payMana(game, frame.actor, price, purposeOf(charge, frame));
  perform(game, frame, cost.actions);
  return receipt;
}
