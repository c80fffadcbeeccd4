import type { Game, Guide } from "../../rules/game.ts";
import { ALL_PASS, applyGuided } from "../../rules/machine.ts";
import * as S from "../../rules/state.ts";
import { CREATURE, LAND } from "../../rules/traits.ts";
import { planAttack } from "./combat.ts";
import { candidates, Habits } from "./habits.ts";
import { standing } from "./standing.ts";

// A bot finds out what a play does by trying it on its own view, with the opponent not responding.

export interface Answered {
  readonly question: S.Question;
  readonly answer: number;
  /** Others that are worth a try. */
  readonly others: readonly number[];
}

export interface Trial {
  readonly worth: number;
  readonly answers: readonly Answered[];
  /** Straight after the action, and once all that it began is over. */
  readonly paid: Game;
  readonly end: Game;
}

const MOST_STEPS = 40;
/** For each question, and for each play. */
const MOST_OWN = 3;
const MOST_OPPOSING = 5;
const MOST_TRIALS = 9;

/** Those that no rule of thumb answers well. */
export function needsThought(game: Game, { topic, answers, values }: S.Question): boolean {
  if (answers === "options") return topic === "mode" || topic === "may" || (topic === "payment" && values.length === 2);
  return topic === "target" || (topic === "choose" && game.isIn(values[0], "battlefield"));
}

const isFighting = ({ step, attackers }: Game): boolean =>
  attackers.length > 0 && (step === "attackers" || step === "blockers" || step === "first-strike");

/** In a fight, only the creatures in it can change how it goes. */
function fightersFirst(game: Game, refs: readonly number[]): number[] {
  const fights = (ref: S.Ref): boolean =>
    S.isObject(ref) && (game.object(ref).attacking !== S.NOBODY || game.object(ref).blocking !== S.NOBODY);
  return [...refs.filter(fights), ...refs.filter((ref) => !fights(ref))];
}

function alternatives(game: Game, question: S.Question, me: S.Player): readonly number[] {
  if (question.answers === "options") return question.values;
  const ranked = candidates(game, question);
  const all = (isFighting(game) ? fightersFirst(game, ranked) : ranked).filter(
    (ref) => S.isObject(ref) || ref < S.NOBODY,
  );
  // One land is much like another.
  const isLand = (ref: S.Ref): boolean => (game.traits(ref).types & (LAND | CREATURE)) === LAND;
  const things = all.filter((ref) => !isLand(ref) || ref === all.find(isLand));
  const few = [me, S.opponentOf(me)].flatMap((side) =>
    things.filter((ref) => game.controller(ref) === side).slice(0, side === me ? MOST_OWN : MOST_OPPOSING),
  );
  return ranked.filter((ref) => few.includes(ref) || S.isPlayer(ref) || ref === S.NOBODY);
}

/** The trials of one decision, from one view. */
export class Trials {
  readonly #from: Game;
  readonly #me: S.Player;
  #attack: number | undefined;
  #idle: number | undefined;

  constructor(from: Game, me: S.Player) {
    this.#from = from;
    this.#me = me;
  }

  /** What comes of doing nothing. */
  get idle(): number {
    const from = this.#from;
    this.#idle ??=
      from.stack.length > 0 || isFighting(from) ? this.#run(ALL_PASS, S.NONE).worth : standing(from, this.#me, from);
    return this.#idle;
  }

  /** Improves one answer at a time. The first ones, in `given`, are settled already. */
  best(action: S.Choice, given: readonly number[] = S.NONE): Trial {
    let best = this.#run(action, given);
    let left = MOST_TRIALS;
    for (let at = given.length; at < best.answers.length; at++) {
      const { others, answer: first } = best.answers[at];
      const earlier = best.answers.slice(0, at).map(({ answer }) => answer);
      let last = first;
      for (const other of others) {
        if (other === first || (this.#removed(best, last) && this.#isLesser(other, last)) || left-- <= 0) continue;
        const trial = this.#run(action, [...earlier, other]);
        if (trial.worth > best.worth) [best, last] = [trial, other];
      }
    }
    return best;
  }

  #removed({ end }: Trial, ref: S.Ref): boolean {
    const from = this.#from;
    return from.isIn(ref, "battlefield") && from.controller(ref) !== this.#me && !end.isLive(ref) && !isFighting(from);
  }

  /** Candidates come with the most valuable first. */
  #isLesser(ref: S.Ref, than: S.Ref): boolean {
    return this.#from.isIn(ref, "battlefield") && this.#from.controller(ref) === this.#from.controller(than);
  }

  #run(action: S.Choice, given: readonly number[]): Trial {
    const me = this.#me;
    const answers: Answered[] = [];
    const habits = new Habits();
    const guide: Guide = (game, question) => {
      const wanted = given[answers.length];
      const isGiven = question.values.includes(wanted);
      const others =
        !isGiven && question.player === me && needsThought(game, question) ? alternatives(game, question, me) : S.NONE;
      const answer = isGiven
        ? wanted
        : question.answers === "things" && others.length > 0
          ? others[0]
          : habits.answer(() => game, question);
      answers.push({ question, answer, others });
      return answer;
    };
    const playOut = (start: Game): Game => {
      let game = start;
      for (let steps = 0; steps < MOST_STEPS && !game.outcome && (game.stack.length > 0 || isFighting(game)); steps++)
        game = applyGuided(game, ALL_PASS, guide) as Game;
      return game;
    };
    const paid = applyGuided(this.#from, action, guide) as Game;
    if (paid.barred.length > this.#from.barred.length)
      return { worth: Number.NEGATIVE_INFINITY, answers, paid, end: paid };
    const end = playOut(paid);
    const later = !end.outcome && this.#delays(end) ? playOut(toEndStep(end, guide)) : end;
    return { worth: standing(later, me, this.#from) + this.#opening(end), answers, paid, end };
  }

  #delays({ lingering, step }: Game): boolean {
    return (
      step !== "end" && lingering.some((one) => one.effect.triggers.length > 0 && !this.#from.lingering.includes(one))
    );
  }

  /** What passing effects do for the attack that is still to come this turn. */
  #opening(end: Game): number {
    const from = this.#from;
    if (end.outcome || (end.step !== "main1" && end.step !== "combat")) return 0;
    const isTapped = (game: Game, ref: S.Ref): number => game.objects[S.slotOf(ref)].flags & S.TAPPED;
    const taps = from.battlefield.some(
      (ref) => isTapped(from, ref) !== isTapped(end, ref) && from.traits(ref).types & CREATURE && end.isLive(ref),
    );
    if (!taps && end.lingering.every((one) => from.lingering.includes(one))) return 0;
    this.#attack ??= planAttack(from, from.active, false).worth;
    return (planAttack(end, end.active, false).worth - this.#attack) * (end.active === this.#me ? 0.9 : -0.9);
  }
}

function toEndStep(game: Game, guide: Guide): Game {
  const late = game.fork(S.NONE);
  late.step = "main2";
  return applyGuided(late, ALL_PASS, guide) as Game;
}
