import type { Mana } from "../../abilities/script/effect.ts";
import { OWN, partsOf } from "../../abilities/script/walk.ts";
import { type Palette, parseManaCost } from "../../cards/mana-cost.ts";
import type { Game } from "../game.ts";
import type { Linked } from "../program.ts";
import { frameFor, type Ref } from "../state.ts";
import { ANY_COLOUR } from "../traits.ts";

/** It is of a kind that other permanents could produce, as Reflecting Pool's is. */
export const isMirrored = (mana: Mana): boolean =>
  mana.makes === "colours" && (mana.among === "colours-made" || mana.among === "types-made");

/** Those asked so far. Each is asked once, since lands can ask it of each other. */
const asking: Ref[] = [];

/** Of an ability that the planner cannot use, and so has no list of what it makes. */
function named({ script }: Linked, chosen: Palette): Palette {
  let palette = 0;
  for (const made of partsOf(script, "do", ["add"], OWN).flatMap(({ mana }) => mana)) {
    if (made.makes === "symbols") for (const pip of parseManaCost(made.symbols).pips) palette |= pip.palette;
    else if (made.makes === "colours")
      palette |= made.among === "any" ? ANY_COLOUR : made.among === "chosen" ? chosen : 0;
  }
  return palette;
}

function producedBy(game: Game, ref: Ref): Palette {
  let palette = 0;
  asking.push(ref);
  for (const ability of game.traits(ref).abilities.activated) {
    if (ability.production)
      for (const units of ability.production.makes(game, frameFor(ref, game.controller(ref))))
        for (const unit of units) palette |= unit;
    else if (ability.speed === "mana") palette |= named(ability, game.object(ref).memory.chosenColour);
  }
  return palette;
}

/** Those of the `wanted` types that these permanents could make, whatever it would cost (CR 106.7). */
export function couldProduce(game: Game, refs: readonly Ref[], wanted: Palette): Palette {
  const isFirst = asking.length === 0;
  let palette = 0;
  try {
    for (const ref of refs) {
      if (!asking.includes(ref)) palette |= producedBy(game, ref) & wanted;
      if (palette === wanted) break;
    }
  } finally {
    if (isFirst) asking.length = 0;
  }
  return palette;
}
