import type { Demand, Goal } from "./goals.ts";
import { THEIR_LIFE } from "./interest-bits.ts";

/**
 * What damage to the opponent is worth to the goals that are still open. Under `harmful` none reads it, so all that it
 * can do is end the game too soon. Under `helpful` each is met by the opponent's death, if not before.
 */
export type Damage = "harmful" | "helpful" | "unclear";

const statOf = ({ subject }: Demand): string => (subject.kind === "stat" ? subject.stat : "");

const readsDamage = (demand: Demand): boolean => ["opponent_life", "opponent_poison", "won"].includes(statOf(demand));

function isMetByDeath(demand: Demand): boolean {
  const { min, max } = demand;
  if (statOf(demand) === "won") return min <= 1 && max >= 1;
  return statOf(demand) === "opponent_life" && min === Number.NEGATIVE_INFINITY && max >= 0;
}

/** By the set of open goals. */
export function damageFor(goals: readonly Goal[], interests: number): (open: number) => Damage {
  const having = (test: (demand: Demand) => boolean): number =>
    goals.reduce((bits, { routes }, at) => bits | (routes.flat().some(test) ? 1 << at : 0), 0);
  const [reading, other] = [having(readsDamage), having((demand) => !isMetByDeath(demand))];
  if (interests & THEIR_LIFE) return () => "unclear";
  return (open) => ((open & reading) === 0 ? "harmful" : (open & other) === 0 ? "helpful" : "unclear");
}
