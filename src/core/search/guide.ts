import { goldfishAnswer } from "../goldfish/opponent.ts";
import type { Game, Guide } from "../rules/game.ts";
import { COMMANDER, isObject, NOBODY, type Question, type Ref } from "../rules/state.ts";
import { KEYWORD_BITS, LEGENDARY } from "../rules/traits.ts";
import type { Bearing } from "./bearing.ts";
import * as I from "./interest-bits.ts";
import { COMBAT_KINDS } from "./interests.ts";
import type { Damage } from "./stakes.ts";
import { unknownIn } from "./worlds.ts";

/** With this many cards above them, the order of those on the bottom is taken not to matter. */
const DEEP = 20;

/** Leaves out the answers that another answer is sure to match or better. */
class Narrower {
  readonly #bearing: Bearing;
  readonly #damage: Damage;

  constructor(bearing: Bearing, damage: Damage) {
    this.#bearing = bearing;
    this.#damage = damage;
  }

  values(game: Game, question: Question): readonly number[] {
    const { topic, values, source, owners } = question;
    if (topic === "target") return this.#targets(game, question);
    if (topic === "attack" && values.length === 2 && values[1] === NOBODY) return this.#attacks(game, source, values);
    const isIdle = owners ? this.#commute(game, owners) : topic === "bottom-order" && unknownIn(game) >= DEEP;
    return isIdle ? values.slice(0, 1) : values;
  }

  /** Its card's, and those of all that it has been granted. */
  #interestsOf(game: Game, ref: Ref): number {
    return this.#bearing.of(game, ref).all | this.#bearing.ofAbilities(game.traits(ref).abilities).all;
  }

  #isHeeded(game: Game, bits: number): boolean {
    return this.#bearing.heeds(game, true, bits);
  }

  /** A creature whose attack only deals damage always attacks, or never does. */
  #attacks(game: Game, ref: Ref, values: readonly number[]): readonly number[] {
    const { abilities } = game.traits(ref);
    const isPlain =
      (abilities.bits & KEYWORD_BITS.infect) === 0 &&
      (game.object(ref).flags & COMMANDER) === 0 &&
      game.total("toxic", ref) === 0 &&
      abilities.activated.every(({ taps, cost }) => !taps && !cost.usesSource);
    if (this.#damage === "unclear" || !isPlain) return values;
    const triggers = abilities.triggered.some(({ trigger }) =>
      trigger.watch.kinds.some((kind) => COMBAT_KINDS.includes(kind)),
    );
    const gains = (abilities.bits & KEYWORD_BITS.lifelink) !== 0;
    if (this.#damage === "harmful")
      return triggers || gains || this.#isHeeded(game, I.COMBAT | I.DAMAGE) ? values : [NOBODY];
    const mayHarm = triggers && (this.#bearing.ofAbilities(abilities).later & I.HARMS) !== 0;
    return mayHarm || this.#isHeeded(game, I.COMBAT | (gains ? I.OWN_LIFE : 0)) ? values : [values[0]];
  }

  /** Where only damage is wanted, burn is not aimed at the player, or at a permanent that nothing gains by losing. */
  #targets(game: Game, { source, values }: Question): readonly number[] {
    if (this.#damage !== "helpful" || !values.includes(1) || !isObject(source)) return values;
    if (this.#interestsOf(game, source) & I.AIMS || this.#isHeeded(game, I.HURT)) return values;
    return values.filter((ref) => {
      if (!isObject(ref)) return ref !== 0 || this.#isHeeded(game, I.OWN_LIFE);
      const { abilities, types } = game.traits(ref);
      const matters = (this.#bearing.ofAbilities(abilities).all & (I.HARMS | I.OWN_DEATH | I.HURT)) !== 0;
      const isRecast = (game.object(ref).flags & COMMANDER) !== 0 || (types & LEGENDARY) !== 0;
      return matters || isRecast || game.controller(ref) === 1 || this.#isHeeded(game, I.DEATHS | I.OWN_DEATH);
    });
  }

  #commute(game: Game, owners: readonly Ref[]): boolean {
    const sensitive = owners.map((ref) => this.#interestsOf(game, ref)).filter((bits) => bits & I.SENSITIVE);
    return (
      sensitive.length === 0 || (sensitive.length === 1 && (sensitive[0] & I.SENSITIVE & ~(I.DIGS | I.FETCHES)) === 0)
    );
  }
}

/** Answers for the opponent. With `damage`, it also settles the player's questions that are no real choice. */
export function guideFor(bearing: Bearing, damage: Damage | undefined): Guide {
  const narrower = damage && new Narrower(bearing, damage);
  return (game, question) => {
    if (question.player === 1) return goldfishAnswer(game, question);
    const values = narrower?.values(game, question) ?? question.values;
    return game.await(values === question.values ? question : { ...question, values });
  };
}
