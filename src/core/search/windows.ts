import type { Game } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { type ManaSource, permanentSources } from "../rules/mana/sources.ts";
import { choicesAtPriority } from "../rules/priority.ts";
import { type Choice, isObject, NOBODY, NONE, type Ref, SICK, type Step, TAPPED, TOKEN } from "../rules/state.ts";
import { targeted } from "../rules/targets.ts";
import { KEYWORD_BITS, LAND } from "../rules/traits.ts";
import type { Bearing } from "./bearing.ts";
import { timeOf } from "./goals.ts";
import * as I from "./interest-bits.ts";
import type { Referee } from "./referee.ts";

// Between two steps in which nothing happens, an instant does the same in either. So of each run of steps that no
// card can tell apart, one is opened. Likewise, a response is offered only where it could differ from acting just
// before or just after.

/** What the line has done lately. */
export interface Stir {
  /** Something was on the stack in this step. */
  inStep: boolean;
  /** Since the first main phase, something has attacked, resolved or been discarded. */
  sinceMain: boolean;
}

const { STEP, DISTURBS, SENSITIVE } = I;

const OPENED_BY: Readonly<Partial<Record<Step, number>>> = {
  upkeep: I.DIGS | I.FETCHES | I.HAND | STEP.upkeep | STEP.draw,
  draw: STEP.draw | STEP.main1,
  combat: STEP.combat,
  blockers: I.COMBAT,
  damage: STEP["end-combat"],
  "end-combat": I.COMBAT | STEP["end-combat"],
  main2: STEP.combat | STEP["end-combat"] | STEP.main2,
  end: STEP.end,
};

const OPENED_IN_THEIR_TURN_BY: Readonly<Partial<Record<Step, number>>> = {
  upkeep: I.THEIR_STEPS,
  end: I.DIGS | I.BRINGS | I.HAND | I.TURNS | I.THEIR_CARDS | I.THEIR_STEPS | STEP.upkeep | STEP.end,
};

/** The card or permanent that a choice uses, or else `NOBODY`. */
export const subjectOf = (choice: Choice): Ref =>
  "card" in choice ? choice.card : "source" in choice ? choice.source : NOBODY;

/** Once declared, it can still be tapped, or it no longer needs whatever gave it haste. */
function changesByAttacking(state: GameState, ref: Ref): boolean {
  const { flags, face } = state.object(ref);
  return (flags & TAPPED) === 0 || ((flags & SICK) !== 0 && (face.abilities.bits & KEYWORD_BITS.haste) === 0);
}

/** Which choices are worth trying when the player has priority. */
export class Windows {
  readonly #bearing: Bearing;
  readonly #referee: Referee;
  /** A goal can be met by having less of something, and so in passing, with spells still on the stack. */
  readonly #wantsLess: boolean;
  readonly #readsMana: boolean;

  constructor(bearing: Bearing, referee: Referee) {
    this.#bearing = bearing;
    this.#referee = referee;
    const demands = referee.goals.flatMap(({ routes }) => routes.flat());
    const stats = demands.map(({ subject }) => (subject.kind === "stat" ? subject.stat : subject.kind));
    const passing = referee.goals.flatMap(({ kind, routes }) => (kind === "by" ? routes.flat() : []));
    this.#wantsLess = passing.some(
      (demand) => demand.max < Number.POSITIVE_INFINITY && !stats[demands.indexOf(demand)].startsWith("opponent"),
    );
    this.#readsMana = stats.includes("mana_available") || stats.includes("can-cast");
  }

  /** Passing is always among them, and first, unless there are none. */
  choices(state: GameState, turn: number, stir: Stir): readonly Choice[] {
    if (state.stack.length === 0 && !this.#isOpen(state, turn, stir)) return NONE;
    const allows = state.stack.length === 0 ? undefined : this.#responses(state);
    if (allows === false && this.floatable(state, NONE).length === 0) return NONE;
    const all = choicesAtPriority(state as Game, 0);
    if (all.length === 1) return all;
    return all.filter((choice) =>
      choice.kind === "float"
        ? this.floatable(state, all).length > 0
        : choice.kind === "pass" || allows === undefined || (allows !== false && allows(choice)),
    );
  }

  #isOpen(state: GameState, turn: number, stir: Stir): boolean {
    const { step, attackers } = state;
    if (stir.inStep) return true;
    if (state.active === 1) {
      const bits = OPENED_IN_THEIR_TURN_BY[step];
      if (step === "end" && (stir.sinceMain || this.#isDue(turn, "end"))) return true;
      return bits !== undefined && this.#bearing.heeds(state, false, bits);
    }
    if (step === "main1" || step === "first-strike" || (step === "main2" && stir.sinceMain)) return true;
    if (step === "blockers" && attackers.some((ref) => changesByAttacking(state, ref))) return true;
    if (this.#isBesideDeadline(turn, step)) return true;
    const bits = (OPENED_BY[step] ?? 0) & (attackers.length === 0 ? ~I.COMBAT : ~0);
    return this.#bearing.heeds(state, step === "main2", bits);
  }

  #isDue(turn: number, step: Step): boolean {
    return this.#referee.isDue(timeOf(turn, step));
  }

  /** A deadline parts the steps before it from those after. */
  #isBesideDeadline(turn: number, step: Step): boolean {
    if (step === "main2")
      return (
        this.#isDue(turn, "main1") || this.#isDue(turn, "end-combat") || (this.#readsMana && this.#isDue(turn, step))
      );
    if (step === "end") return this.#isDue(turn, "main2") || (this.#readsMana && this.#isDue(turn, step));
    // The first draw step may be skipped.
    if (step === "upkeep" && turn === 1 && this.#isDue(turn, "draw")) return true;
    return step !== "cleanup" && this.#isDue(turn, step);
  }

  /** A test of each response, nothing if all are worth trying, and false if none can be. */
  #responses(state: GameState): ((choice: Choice) => boolean) | undefined | false {
    const { stack } = state;
    const top = stack[stack.length - 1];
    if (this.#wantsLess) return undefined;
    let [waiting, paid, aimsAtObject] = [0, 0, false];
    for (const { program, frame } of stack) {
      const { all, costs } = this.#bearing.of(state, frame.source);
      waiting |= all;
      paid |= costs;
      aimsAtObject ||= frame.slots.length > 0 && targeted(program, frame).some(isObject);
    }
    // There was no acting just before a trigger, or just after a cost was paid.
    const castingMattered =
      top.kind === "triggered" || (paid & (DISTURBS | I.DEATHS)) !== 0 || state.board.watchers.has("casts");
    if (waiting & SENSITIVE && (castingMattered || waiting & I.STACK)) return undefined;
    const wanted = I.STACK | (waiting & SENSITIVE || aimsAtObject || top.kind === "triggered" ? DISTURBS : 0);
    if (!this.#bearing.heeds(state, false, wanted)) return false;
    return (choice) => (this.#bearing.of(state, subjectOf(choice)).all & wanted) !== 0;
  }

  /**
   * The sources worth tapping before their mana is needed: those that are about to be lost or untapped, and those whose
   * use does something else that matters.
   */
  floatable(state: GameState, choices: readonly Choice[]): Ref[] {
    const top = state.stack.at(-1);
    let spoils = top ? this.#bearing.of(state, top.frame.source).all : 0;
    for (const choice of choices) spoils |= this.#bearing.of(state, subjectOf(choice)).costs;
    const threatened: readonly Ref[] = top ? [top.frame.source, ...top.frame.slots.flat()] : NONE;
    const isWorthIt = (source: ManaSource): boolean => {
      const { ref } = source;
      const { types, abilities } = state.traits(ref);
      if (spoils & (types & LAND ? I.SPOILS_LANDS : I.SPOILS_OTHERS) || threatened.includes(ref)) return true;
      const isGivenUp = (choice: Choice): boolean => {
        const ability =
          choice.kind === "activate" && choice.source === ref ? abilities.activated[choice.ability] : undefined;
        return ability?.cost.usesSource === true && !ability.taps;
      };
      return this.#doesMore(state, source) || (abilities.activated.length > 1 && choices.some(isGivenUp));
    };
    const refs: Ref[] = [];
    for (const source of permanentSources(state as Game, 0)) if (isWorthIt(source)) refs.push(source.ref);
    return refs;
  }

  #doesMore(state: GameState, { ref, offers }: ManaSource): boolean {
    if (state.board.watchers.has("tapped")) return true;
    const hasRider = offers.some(({ by }) => typeof by !== "string" && by.production?.rider);
    if (!hasRider && offers.every(({ priced }) => !priced)) return false;
    const { flags } = state.object(ref);
    if (this.#bearing.of(state, ref).later & I.OWN_DEATH) return true;
    const bits = this.#bearing.on(state, true);
    const { watchers } = state.board;
    if (bits & I.OWN_LIFE || (hasRider && (bits & I.THEIR_LIFE || watchers.has("gains")))) return true;
    if (hasRider) return offers.every(({ priced }) => !priced);
    const isNoticed = watchers.has("sacrifices") || watchers.has("move") || this.#bearing.recalled.size > 0;
    return (bits & I.DEATHS) !== 0 && ((flags & TOKEN) === 0 || isNoticed);
  }
}
