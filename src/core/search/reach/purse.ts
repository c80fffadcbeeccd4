import type { Traits } from "../../rules/traits.ts";
import * as G from "./gains.ts";

/** With more mana than this, every play is taken to be free. */
const MOST_MANA = 24;
/** Gains that still feed each other after this many rounds are taken to do so for ever. */
const MOST_ROUNDS = 24;

const { YIELD, RATE } = G;

// By mana spent. They are shared, since a purse reads them only while it settles or answers.
const BEST = new Float64Array(MOST_MANA + 1);
const DEPTHS = new Float64Array(MOST_MANA + 1);

const bitsOf = (what: number, also: number): number => (1 << what) | (also < 0 ? 0 : 1 << also);

/** A play that may come within reach. */
interface Prospect {
  readonly play: G.Play;
  /** How far down the library its card lies. */
  readonly depth: number;
  readonly needs: number;
  /** The play that has to be made first. */
  readonly after: G.Play | undefined;
}

/**
 * The plays that the player's mana could stretch to, and the most of each yield that any affordable set of them brings.
 * It admits plays until no more mana, cards or powers come of them, which covers every order of making them.
 */
export class Purse {
  powers = 0;
  /** All that could be made, less what making it costs. */
  mana = 0;
  /** How far down the library the player could get. */
  depth = 0;
  readonly #plays: G.Play[] = [];
  readonly #given: G.Gains[] = [];
  readonly #lands: G.Gains[] = [];
  readonly #waiting: Prospect[] = [];
  /** A bit for each yield that any of those bring. Most bring few, and the rest need no adding up. */
  #yields = 0;
  #varies = false;
  readonly #counts = G.newCounts();
  readonly #start: Start;
  #discount = 0;
  #drops: number;
  #landsOpened = 0;
  /** Used cards can come round again, so every play can be repeated. */
  #repeats = false;
  #grew = true;

  constructor(start: Start) {
    this.#start = start;
    this.#drops = start.drops;
  }

  /** Gains that cost nothing more. */
  give(gains: G.Gains): void {
    if (gains === G.NO_GAINS) return;
    if (this.#note(gains)) this.#given.push(gains);
    this.#open(gains, 0, undefined);
  }

  offer(play: G.Play, depth = 0, needs = 0): void {
    this.#waiting.push({ play, depth, needs: needs | play.needs, after: undefined });
    this.#grew = true;
  }

  /** Each land drop is taken to be the best of those offered. */
  offerLand(gains: G.Gains): void {
    if (gains.plays.length === 0 && this.#lands.includes(gains)) return;
    this.#note(gains);
    this.#lands.push(gains);
    this.#grew = true;
  }

  repeatAll(): void {
    this.#repeats = this.#grew = true;
  }

  /** `extend` offers whatever the plays so far have brought in sight. False if there is no ceiling. */
  settle(extend: () => void): boolean {
    for (let round = 0; this.#grew; round++) {
      if (this.powers & G.WILD) return false;
      this.#grew = false;
      this.#count();
      extend();
      this.#admit();
      if (round === MOST_ROUNDS) return false;
    }
    return true;
  }

  /** Of one yield, or of two together. */
  most(what: number, also = -1): number {
    return this.#yields & bitsOf(what, also) ? this.#spend(what, also, BEST) : 0;
  }

  timesCast(test: (face: Traits) => boolean): number {
    let times = 0;
    for (const play of this.#plays) if (play.face && test(play.face)) times += this.#times(play);
    return times;
  }

  /** False if it yields nothing. */
  #note({ yields, varies }: G.Gains): boolean {
    this.#yields |= yields;
    this.#varies ||= varies;
    return yields !== 0;
  }

  #open({ powers, plays }: G.Gains, depth: number, after: G.Play | undefined): void {
    this.powers |= powers;
    for (let at = 0; at < plays.length; at++)
      this.#waiting.push({ play: plays[at], depth, needs: plays[at].needs, after });
    this.#grew = true;
  }

  #count(): void {
    const counts = this.#counts;
    const before = this.#fingerprint();
    if (this.#yields & (1 << YIELD.discount)) this.#countDiscount();
    let mana = this.#start.mana + this.#free(YIELD.mana, -1);
    for (const play of this.#plays)
      if (play.gains.yields & (1 << YIELD.mana)) mana += G.product(Math.max(0, -this.#loss(play)), this.#times(play));
    this.mana = mana;
    this.#drops = this.#start.drops + this.most(YIELD.drops);
    if (this.#drops > 0)
      while (this.#landsOpened < this.#lands.length) this.#open(this.#lands[this.#landsOpened++], 0, undefined);
    if (this.#varies) {
      counts[RATE.spell] = this.most(YIELD.spells);
      counts[RATE.storm] = Math.max(0, this.#start.spells + counts[RATE.spell] - 1);
      counts[RATE.land] = this.most(YIELD.lands);
      counts[RATE.creature] = this.#start.creatures + this.most(YIELD.creatures);
    }
    if (this.#yields & (1 << YIELD.depth)) this.depth = this.#spend(YIELD.depth, -1, DEPTHS);
    this.#grew ||= this.#fingerprint() !== before;
  }

  #countDiscount(): void {
    this.#discount = this.#free(YIELD.discount, -1);
    for (const play of this.#plays)
      this.#discount += G.product(G.amountOf(play.gains, YIELD.discount, this.#counts), this.#times(play));
  }

  /** It grows with anything that the next count would read. */
  #fingerprint(): number {
    let sum = Math.min(this.#drops, 1e6);
    for (let rate = 1; this.#varies && rate < this.#counts.length; rate++) sum += Math.min(this.#counts[rate], 1e6);
    return sum;
  }

  /** What an admitted play opens up waits for the next round. */
  #admit(): void {
    const waiting = this.#waiting;
    const { length } = waiting;
    let left = 0;
    for (let at = 0; at < waiting.length; at++) {
      const prospect = waiting[at];
      if (at < length && this.#isInReach(prospect)) {
        this.#note(prospect.play.gains);
        this.#plays.push(prospect.play);
        this.#open(prospect.play.gains, prospect.depth, prospect.play);
      } else waiting[left++] = prospect;
    }
    while (waiting.length > left) waiting.pop();
  }

  #isInReach({ play, depth, needs, after }: Prospect): boolean {
    if (needs & ~this.powers || depth > this.depth) return false;
    const spare = this.mana - this.#cost(play) - (after ? Math.max(0, this.#loss(after)) : 0);
    return spare >= 0 && (depth === 0 || depth <= DEPTHS[Math.min(spare, this.#budget)]);
  }

  get #budget(): number {
    return this.mana > MOST_MANA ? 0 : this.mana;
  }

  #times({ times }: G.Play): number {
    return this.#repeats ? G.ENDLESS : times;
  }

  #cost({ cost, generic }: G.Play): number {
    return cost - Math.min(generic, this.#discount);
  }

  #loss(play: G.Play): number {
    return this.#cost(play) - G.amountOf(play.gains, YIELD.mana, this.#counts);
  }

  #worth(gains: G.Gains, what: number, also: number): number {
    return G.amountOf(gains, what, this.#counts) + (also < 0 ? 0 : G.amountOf(gains, also, this.#counts));
  }

  #free(what: number, also: number): number {
    const bits = bitsOf(what, also);
    let given = 0;
    let land = 0;
    for (const gains of this.#given) if (gains.yields & bits) given += this.#worth(gains, what, also);
    for (const gains of this.#lands) if (gains.yields & bits) land = Math.max(land, this.#worth(gains, what, also));
    return given + G.product(land, this.#drops);
  }

  /** A knapsack. It fills `best` with the most to be had for each amount of mana. */
  #spend(what: number, also: number, best: Float64Array): number {
    const budget = this.#budget | 0;
    const bits = bitsOf(what, also);
    let free = this.#free(what, also);
    for (let mana = 0; mana <= budget; mana++) best[mana] = 0;
    for (const play of this.#plays) {
      const worth = play.gains.yields & bits ? this.#worth(play.gains, what, also) : 0;
      if (worth === 0) continue;
      const loss = this.mana > MOST_MANA ? 0 : this.#loss(play);
      const times = this.#times(play);
      if (loss <= 0) free += worth * times;
      for (let time = 0; loss > 0 && time < times && time * loss < budget; time++)
        for (let mana = budget; mana >= loss; mana--) best[mana] = Math.max(best[mana], best[mana - loss] + worth);
    }
    for (let mana = 0; mana <= budget; mana++) best[mana] += free;
    return best[budget];
  }
}

/** What the player has before any play. */
export interface Start {
  /** Floating. */
  readonly mana: number;
  readonly drops: number;
  /** Cast so far this turn. */
  readonly spells: number;
  readonly creatures: number;
}
