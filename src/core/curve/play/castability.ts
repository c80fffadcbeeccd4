import type { Game } from "../../rules/game.ts";
import type { Definition } from "../../rules/program.ts";
import { slotOf } from "../../rules/state.ts";
import type { Traits } from "../../rules/traits.ts";
import { type CardTally, observe } from "../tally.ts";
import { canAfford, isBeyond, ME } from "./purse.ts";

/** A card whose castability is measured. */
export interface Watched {
  /** Its place in the tally. */
  readonly index: number;
  readonly face: Traits;
  readonly due: number;
}

interface Waiting {
  readonly card: Watched;
  readonly slot: number;
  /** The first turn whose main phase began with it in hand. */
  readonly arrived: number;
  /** The turn on which it could first be paid for, or 0. */
  paid: number;
  /** On its own turn there was enough mana, colours apart. */
  hadEnough: boolean;
}

/**
 * Follows the first copy of each card in one game, from its arrival until its cost could be paid. One that is
 * discarded meanwhile is still followed, or the games in which it was stuck longest would drop out.
 */
export class Castability {
  readonly #watched: ReadonlyMap<Definition, Watched>;
  readonly #followed: Waiting[] = [];
  readonly #isFollowed: boolean[] = [];
  #waiting: Waiting[] = [];
  /** What had been looked at when the hand was last searched for new cards. */
  #hand: readonly number[] | undefined;

  constructor(watched: ReadonlyMap<Definition, Watched>) {
    this.#watched = watched;
  }

  /** At each moment of a main phase. `begun` at its first. */
  look(game: Game, turn: number, mana: number, begun: boolean): void {
    const hand = game.zone("hand", ME);
    if (!this.#hand) this.#follow(game, game.zone("command", ME), turn);
    if (hand !== this.#hand) this.#follow(game, hand, begun ? turn : turn + 1);
    this.#hand = hand;
    let anyPaid = false;
    for (const one of this.#waiting) {
      const { face, due } = one.card;
      if (isBeyond(game, face, mana)) continue;
      const { ref } = game.objects[one.slot];
      if (canAfford(game, ref, face)) [one.paid, anyPaid] = [turn, true];
      else if (turn === due) one.hadEnough ||= canAfford(game, ref, face, true);
    }
    if (anyPaid) this.#waiting = this.#waiting.filter(({ paid }) => paid === 0);
  }

  /** A card that was never paid for is counted as if it were on the turn after the last. */
  record(tallies: readonly CardTally[], turns: number): void {
    for (const { card, arrived, paid, hadEnough } of this.#followed) {
      if (arrived > turns) continue;
      const [tally, turn] = [tallies[card.index], paid || turns + 1];
      observe(tally.wait, Math.max(0, turn - arrived));
      if (!paid) tally.waitsForGood++;
      if (arrived > card.due || card.due > turns) continue;
      observe(tally.delay, Math.max(0, turn - card.due));
      if (turn > card.due) tally[hadEnough ? "colour" : "amount"]++;
      if (!paid) tally.lateForGood++;
    }
  }

  #follow(game: Game, refs: readonly number[], arrived: number): void {
    for (const ref of refs) {
      const card = this.#watched.get(game.objects[slotOf(ref)].card);
      if (!card || this.#isFollowed[card.index]) continue;
      this.#isFollowed[card.index] = true;
      const one = { card, slot: slotOf(ref), arrived, paid: 0, hadEnough: false };
      this.#followed.push(one);
      this.#waiting.push(one);
    }
  }
}
