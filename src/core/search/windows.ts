import type { Game } from "../rules/game.ts";
import { without } from "../rules/lists.ts";
import type { GameState } from "../rules/machine.ts";
import { choicesAtPriority } from "../rules/priority.ts";
import { type Choice, isObject, NONE, type Ref, SICK, STEPS, type Step, TAPPED } from "../rules/state.ts";
import { targeted } from "../rules/targets.ts";
import { KEYWORD_BITS } from "../rules/traits.ts";
import type { Bearing } from "./bearing.ts";
import { floatable } from "./floating.ts";
import { timeAt, timeOf } from "./goals.ts";
import * as I from "./interest-bits.ts";
import type { Referee } from "./referee.ts";
import { subjectOf } from "./subject.ts";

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

const byStepNumber = (bits: Partial<Record<Step, number>>): readonly number[] => STEPS.map((step) => bits[step] ?? 0);

const OPENED_BY = byStepNumber({
  upkeep: I.DIGS | I.FETCHES | I.HAND | STEP.upkeep | STEP.draw,
  draw: STEP.draw | STEP.main1,
  combat: STEP.combat,
  blockers: I.COMBAT,
  damage: STEP["end-combat"],
  "end-combat": I.COMBAT | STEP["end-combat"],
  main2: STEP.combat | STEP["end-combat"] | STEP.main2,
  end: STEP.end,
});

const OPENED_IN_THEIR_TURN_BY = byStepNumber({
  upkeep: I.THEIR_STEPS,
  end: I.DIGS | I.BRINGS | I.HAND | I.TURNS | I.THEIR_CARDS | I.THEIR_STEPS | STEP.upkeep | STEP.end,
});

/** What `#responses` gives where every response is worth trying. */
const ANY = -1;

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
    const wanted = state.stack.length === 0 ? ANY : this.#responses(state);
    if (wanted === 0 && floatable(this.#bearing, state, NONE).length === 0) return NONE;
    const all = choicesAtPriority(state as Game, 0);
    let left: readonly Choice[] = all;
    for (let at = all.length - 1; at > 0; at--) {
      const isWorthIt =
        all[at].kind === "float"
          ? floatable(this.#bearing, state, all).length > 0
          : wanted === ANY || (this.#bearing.of(state, subjectOf(all[at])).all & wanted) !== 0;
      if (!isWorthIt) left = without(left, at);
    }
    return left;
  }

  #isOpen(state: GameState, turn: number, stir: Stir): boolean {
    const { step, stepNumber, attackers } = state;
    if (stir.inStep) return true;
    if (state.active === 1) {
      if (step === "end" && (stir.sinceMain || this.#isDue(turn, "end"))) return true;
      return this.#bearing.heeds(state, false, OPENED_IN_THEIR_TURN_BY[stepNumber]);
    }
    if (step === "main1" || step === "first-strike" || (step === "main2" && stir.sinceMain)) return true;
    if (step === "blockers") for (const ref of attackers) if (changesByAttacking(state, ref)) return true;
    if (this.#isBesideDeadline(turn, state)) return true;
    const bits = OPENED_BY[stepNumber] & (attackers.length === 0 ? ~I.COMBAT : ~0);
    return this.#bearing.heeds(state, step === "main2", bits);
  }

  #isDue(turn: number, step: Step): boolean {
    return this.#referee.isDue(timeOf(turn, step));
  }

  /** A deadline parts the steps before it from those after. */
  #isBesideDeadline(turn: number, { step, stepNumber }: GameState): boolean {
    if (step === "main2")
      return (
        this.#isDue(turn, "main1") || this.#isDue(turn, "end-combat") || (this.#readsMana && this.#isDue(turn, step))
      );
    if (step === "end") return this.#isDue(turn, "main2") || (this.#readsMana && this.#isDue(turn, step));
    // The first draw step may be skipped.
    if (step === "upkeep" && turn === 1 && this.#isDue(turn, "draw")) return true;
    return step !== "cleanup" && this.#referee.isDue(timeAt(turn, stepNumber));
  }

  /** The interests that make a response worth trying. */
  #responses(state: GameState): number {
    const { stack } = state;
    const top = stack[stack.length - 1];
    if (this.#wantsLess) return ANY;
    let waiting = 0;
    let paid = 0;
    let aimsAtObject = false;
    for (const { program, frame } of stack) {
      const { all, costs } = this.#bearing.of(state, frame.source);
      waiting |= all;
      paid |= costs;
      aimsAtObject ||= frame.slots.length > 0 && targeted(program, frame).some(isObject);
    }
    // There was no acting just before a trigger, or just after a cost was paid.
    const castingMattered =
      top.kind === "triggered" || (paid & (DISTURBS | I.DEATHS)) !== 0 || state.board.watches("casts");
    if (waiting & SENSITIVE && (castingMattered || waiting & I.STACK)) return ANY;
    const wanted = I.STACK | (waiting & SENSITIVE || aimsAtObject || top.kind === "triggered" ? DISTURBS : 0);
    return this.#bearing.heeds(state, false, wanted) ? wanted : 0;
  }
}
