import { leastMana } from "../../cards/mana-cost.ts";
import { chargeFor, supposing } from "../../rules/casting.ts";
import { manaCost } from "../../rules/costs.ts";
import type { Game } from "../../rules/game.ts";
import { canPayMana } from "../../rules/mana/pay.ts";
import { mostMana } from "../../rules/mana/planner.ts";
import { permanentSources } from "../../rules/mana/sources.ts";
import { frameFor, NONE, type Ref } from "../../rules/state.ts";
import type { Traits } from "../../rules/traits.ts";
import { ASSUMED_X } from "../due.ts";
import { purposeOf } from "./purpose.ts";

/** The deck's player. The goldfish is the other. */
export const ME = 0;

/** Floating, or to be had from untapped sources. A Signet counts for what it adds. */
export function manaAtHand(game: Game): number {
  let mana = mostMana(permanentSources(game, ME));
  for (const { count } of game.players[ME].mana) mana += count;
  return mana;
}

/** Signets and filter lands make nothing without this. */
export const hasFirstMana = (game: Game): boolean =>
  game.players[ME].mana.length > 0 ||
  permanentSources(game, ME).some(({ offers }) => offers.some(({ input }) => !input));

/** A quick test that rules out most cards. */
export function isBeyond(game: Game, face: Traits, mana: number): boolean {
  const { cost } = face;
  if (!cost || leastMana(cost) + cost.x * ASSUMED_X <= mana) return false;
  return game.board.rulesOf("costs").length === 0 && !purposeOf(face).discounted;
}

/** Whether its mana cost can be paid now, targets and other costs apart. With `anyColour`, whether there is enough mana. */
export function canAfford(game: Game, card: Ref, face: Traits, anyColour = false): boolean {
  const printed = face.cost;
  if (!printed) return false;
  const cost = anyColour ? { ...printed, generic: leastMana(printed), pips: NONE } : printed;
  return supposing(game, card, face, ME, () => {
    const { change } = chargeFor(game, frameFor(card, ME), manaCost(cost), false, 0);
    return canPayMana(game, ME, { cost, x: ASSUMED_X, change }, { to: "cast", source: card });
  });
}
