import { goldfishAnswer } from "../goldfish/opponent.ts";
import type { Game, Guide } from "../rules/game.ts";
import { COMMANDER, NOBODY, type Question, type Ref } from "../rules/state.ts";
import { KEYWORD_BITS } from "../rules/traits.ts";
import type { Bearing } from "./bearing.ts";
import { COMBAT, COMBAT_KINDS } from "./interests.ts";
import type { Damage } from "./stakes.ts";

/** All that its attack does is deal damage, and it has no other use for being untapped. */
function onlyDealsDamage(game: Game, ref: Ref): boolean {
  const { abilities } = game.traits(ref);
  return (
    (abilities.bits & (KEYWORD_BITS.lifelink | KEYWORD_BITS.infect)) === 0 &&
    (game.object(ref).flags & COMMANDER) === 0 &&
    game.total("toxic", ref) === 0 &&
    abilities.activated.every(({ taps, cost }) => !taps && !cost.usesSource) &&
    abilities.triggered.every(({ trigger }) => !trigger.watch.kinds.some((kind) => COMBAT_KINDS.includes(kind)))
  );
}

const isAttackOrNot = ({ topic, values }: Question): boolean =>
  topic === "attack" && values.length === 2 && values[1] === NOBODY;

/** Answers for the opponent, and settles the attacks that are no real choice. */
export function guideFor(bearing: Bearing, damage: Damage): Guide {
  return (game, question) => {
    if (question.player === 1) return goldfishAnswer(game, question);
    const isSettled =
      damage !== "unclear" &&
      isAttackOrNot(question) &&
      onlyDealsDamage(game, question.source) &&
      ((bearing.everything & COMBAT) === 0 || (bearing.on(game, true) & COMBAT) === 0);
    return isSettled ? question.values[damage === "helpful" ? 0 : 1] : game.await(question);
  };
}
