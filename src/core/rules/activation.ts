import { EVERY_TYPE, type Pip } from "../cards/mana-cost.ts";
import { type Charge, canPropose, chooseX, FREE, pay } from "./costs.ts";
import { type Game, ILLEGAL } from "./game.ts";
import { addMana } from "./mana/pay.ts";
import { canActivate, extraMana } from "./mana/sources.ts";
import type { Activation } from "./program.ts";
import { perform, stackAbility } from "./stack.ts";
import { type Frame, frameFor, NONE, type Player, type Ref } from "./state.ts";
import { aim } from "./targets.ts";
import { ANY_COLOUR } from "./traits.ts";

const anyColour = (pip: Pip): Pip => (pip.palette & ANY_COLOUR ? { ...pip, palette: EVERY_TYPE } : pip);

function chargeFor(game: Game, frame: Frame, { cost, discount, speed }: Activation): Charge {
  const mana =
    cost.mana && game.rule("any-colour", frame.source, frame.you)
      ? { ...cost.mana, pips: cost.mana.pips.map(anyColour) }
      : undefined;
  return {
    cost: mana ? { ...cost, mana } : cost,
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
  chooseX(game, frame, chargeFor(game, frame, ability), program);
  if (!aim(game, frame, program)) throw ILLEGAL;
  if (remembers) game.remember(source, { used: { ...game.object(source).memory.used, [remembers]: game.turn } });
  const extra = speed === "mana" && ability.taps ? extraMana(game, source) : NONE;
  pay(game, frame, chargeFor(game, frame, ability));
  if (speed === "stack") stackAbility(game, "activated", program, frame);
  else perform(game, program, frame);
  for (const palette of extra) addMana(game, player, palette, 1);
}
