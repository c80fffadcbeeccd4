import type { ManaCost } from "../cards/mana-cost.ts";
import { type Charge, canPropose, chooseX, FREE, loosened, NO_MANA, pay } from "./costs.ts";
import { emit, eventOf } from "./events.ts";
import { type Game, ILLEGAL } from "./game.ts";
import { addMana, chooseType } from "./mana/pay.ts";
import { canActivate, extraMana } from "./mana/sources.ts";
import type { Activation } from "./program.ts";
import { perform, stackAbility } from "./stack.ts";
import { type Frame, frameFor, NOBODY, NONE, type Player, type Ref } from "./state.ts";
import { aim } from "./targets.ts";
import { ANY_COLOUR } from "./traits.ts";

/** A symbol takes away one of its own type, or else one generic mana (CR 118.7). */
function reduced(cost: ManaCost, by: ManaCost): ManaCost {
  const pips = [...cost.pips];
  let generic = cost.generic - by.generic;
  for (const { palette } of by.pips) {
    const at = pips.findIndex((pip) => pip.palette & palette);
    if (at < 0) generic--;
    else pips.splice(at, 1);
  }
  // Generic mana below zero comes off X.
  return { ...cost, pips, generic: cost.x > 0 ? generic : Math.max(0, generic) };
}

function chargeFor(game: Game, frame: Frame, { cost: printed, discount, speed, poweredUp }: Activation): Charge {
  const cost =
    printed.mana && poweredUp?.(game, frame)
      ? { ...printed, mana: reduced(printed.mana, game.traits(frame.source).cost ?? NO_MANA) }
      : printed;

  return {
    cost: cost.mana && game.rule("any-colour", frame.source, frame.you) ? loosened(cost, ANY_COLOUR) : cost,
    change: -(discount?.(game, frame) ?? 0),
    to: speed === "special" ? "pay" : "activate",
  };
}

export function canUse(game: Game, player: Player, source: Ref, ability: Activation): boolean {
  const frame = frameFor(source, player);
  // What a cost with an X takes cannot be tested until X has a value.
  const plain = ability.cost.hasX ? { ...ability, cost: FREE } : ability;
  return canActivate(game, frame, plain) && canPropose(game, frame, chargeFor(game, frame, ability), ability.program);
}

/** CR 602.2. Throws `ILLEGAL` if the choices made leave no way to finish. */
export function activate(game: Game, player: Player, source: Ref, ability: Activation): void {
  const { program, speed, remembers } = ability;
  const frame = frameFor(source, player);
  if (ability.cost.hasX) chooseX(game, frame, chargeFor(game, frame, ability), program);
  if (!aim(game, frame, program)) throw ILLEGAL;
  if (remembers) game.remember(source, { used: { ...game.object(source).memory.used, [remembers]: game.turn } });
  const extra = speed === "mana" && ability.taps ? extraMana(game, source) : NONE;
  pay(game, frame, chargeFor(game, frame, ability));
  if (speed === "stack") stackAbility(game, "activated", program, frame);
  else perform(game, program, frame);
  for (const palette of extra)
    addMana(game, player, game.table.payments === "deferred" ? palette : chooseType(game, player, source, palette), 1);
  if (ability.exhausts) emit(game, eventOf("does", player, source, NOBODY, 1, "exhaust"));
}
