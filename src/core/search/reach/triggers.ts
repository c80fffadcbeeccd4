import type { Happening } from "../../abilities/script/condition.ts";
import type { Things } from "../../abilities/script/things.ts";
import * as G from "./gains.ts";

/** Whether the words can only mean permanents of this type under the player's control. */
function areOwn(things: Things, type: string): boolean {
  if (things.is !== "some" && things.is !== "all" && things.is !== "each") return false;
  const { any, after = [] } = things.what;
  return (
    any.every(({ words }) => words.some((word) => word.has === "type" && word.name === type)) &&
    after.some((word) => word.has === "controller" && word.who.is === "you")
  );
}

/**
 * A trigger's gains, for as often as it could go off before the player's next turn. One permanent enters, attacks and
 * leaves only once, since whatever would bring it back or give it another combat is unbounded.
 */
export function whenever(when: Happening, gains: G.Gains, isArriving: boolean): G.Gains {
  const isOwn = "what" in when && when.what?.is === "self";
  switch (when.on) {
    case "any":
      return G.allOf(when.each.map((one) => whenever(one, gains, isArriving)));
    case "either":
      return G.allOf(when.each.map((one) => whenever({ ...one, what: when.what }, gains, isArriving)));
    case "first":
    case "while":
      return whenever(when.event, gains, isArriving);
    case "step":
      return G.scaled(gains, when.whose?.is !== "you" ? 2 : when.step === "upkeep" ? 0 : 1);
    case "blocks":
    case "blocked":
      return G.NO_GAINS;
    case "casts":
      return isOwn ? gains : G.atRate(gains, G.RATE.spell);
    case "enters":
      if (isOwn) return isArriving ? gains : G.NO_GAINS;
      if (areOwn(when.what, "Land")) return G.atRate(gains, G.RATE.land);
      return areOwn(when.what, "Creature") ? G.atRate(gains, G.RATE.creature) : G.scaled(gains, G.ENDLESS);
    case "attacks-alone":
      return gains;
    case "deals":
      return G.scaled(gains, isOwn && when.kind === "combat" ? 2 : G.ENDLESS);
    case "moves":
      return G.scaled(gains, isOwn && when.from?.zone === "battlefield" ? 1 : G.ENDLESS);
    case "dies":
    case "leaves":
    case "attacks":
    case "unblocked":
    case "sacrifices":
    case "cycles":
      return G.scaled(gains, isOwn ? 1 : G.ENDLESS);
    default:
      return G.scaled(gains, G.ENDLESS);
  }
}
