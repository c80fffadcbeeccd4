import type { Traits } from "../../rules/traits.ts";
import * as G from "./gains.ts";

/** With more mana than this, every play is taken to be free. */
const MOST_MANA = 24;
/** Gains that still feed each other after this many rounds are taken to do so for ever. */
const MOST_ROUNDS = 24;

const { YIELD, RATE } = G;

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
  #waiting: Prospect[] = [];
  readonly #counts = [1, 0, 0, 0, 0];
  readonly #start: Start;
  #discount = 0;
  #drops: number;
  #landsOpened = 0;
  /** Used cards can come round again, so every play can be repeated. */
  #repeats = false;
  #grew = true;
  /** By mana spent. */
  readonly #depths: number[] = [];

  constructor(start: Start) {
    this.#start = start;
    this.#drops = start.drops;
  }

  /** Gains that cost nothing more. */
  give(gains: G.Gains): void {
    if (gains === G.NO_GAINS) return;
    this.#given.push(gains);
    this.#open(gains, 0, undefined);
  }

  offer(play: G.Play, depth = 0, needs = 0): void {
    this.#waiting.push({ play, depth, needs: needs | play.needs, after: undefined });
    this.#grew = true;
  }

  /** Each land drop is taken to be the best of those offered. */
  offerLand(gains: G.Gains): void {
    this.#lands.push(gains);
    this.#grew = true;
  }

  repeatAll(): void {
    this.#repeats = this.#grew = true;
  }

  /** `extend` offers whatever the plays so far have brought in sight. False if there is no ceiling. */
  settle(extend: () => void): boolean {
    for (let round = 0; this.#grew; round++) {
      this.#grew = false;
      this.#count();
      extend();
      this.#admit();
      if (this.powers & G.WILD || round === MOST_ROUNDS) return false;
    }
    return true;
  }

  /** Of one yield, or of two together. */
  most(what: number, also = -1): number {
    return this.#spend(what, also, []);
  }

  timesCast(test: (face: Traits) => boolean): number {
    let times = 0;
    for (const play of this.#plays) if (play.face && test(play.face)) times += this.#times(play);
    return times;
  }

  #open({ powers, plays }: G.Gains, depth: number, after: G.Play | undefined): void {
    this.powers |= powers;
    for (const play of plays) this.#waiting.push({ play, depth, needs: play.needs, after });
    this.#grew = true;
  }

  #count(): void {
    const counts = this.#counts;
    const before = this.#fingerprint();
    this.#discount = this.#free(YIELD.discount, -1);
    for (const { gains, times } of this.#plays)
      this.#discount += G.product(G.amountOf(gains, YIELD.discount, counts), this.#repeats ? G.ENDLESS : times);
    this.mana = this.#start.mana + this.#free(YIELD.mana, -1);
    for (const play of this.#plays) this.mana += G.product(Math.max(0, -this.#loss(play)), this.#times(play));
    this.#drops = this.#start.drops + this.most(YIELD.drops);
    if (this.#drops > 0)
      while (this.#landsOpened < this.#lands.length) this.#open(this.#lands[this.#landsOpened++], 0, undefined);
    if (this.#varies()) {
      counts[RATE.spell] = this.most(YIELD.spells);
      counts[RATE.storm] = Math.max(0, this.#start.spells + counts[RATE.spell] - 1);
      counts[RATE.land] = this.most(YIELD.lands);
      counts[RATE.creature] = this.#start.creatures + this.most(YIELD.creatures);
    }
    this.depth = this.#spend(YIELD.depth, -1, this.#depths);
    this.#grew ||= this.#fingerprint() !== before;
  }

  #varies(): boolean {
    const varies = (gains: G.Gains): boolean => gains.varies;
    return this.#given.some(varies) || this.#lands.some(varies) || this.#plays.some(({ gains }) => gains.varies);
  }

  /** It grows with anything that the next count would read. */
  #fingerprint(): number {
    let sum = Math.min(this.#drops, 1e6);
    for (const count of this.#counts) sum += Math.min(count, 1e6);
    return sum;
  }

  #admit(): void {
    const waiting = this.#waiting;
    this.#waiting = [];
    for (const prospect of waiting) {
      const { play, depth, needs, after } = prospect;
      const spare = this.mana - this.#cost(play) - (after ? Math.max(0, this.#loss(after)) : 0);
      const isInReach = spare >= 0 && (depth === 0 || depth <= this.#depths[Math.min(spare, this.#depths.length - 1)]);
      if (isInReach && (needs & ~this.powers) === 0) {
        this.#plays.push(play);
        this.#open(play.gains, depth, play);
      } else this.#waiting.push(prospect);
    }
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
    let [given, land] = [0, 0];
    for (const gains of this.#given) given += this.#worth(gains, what, also);
    for (const gains of this.#lands) land = Math.max(land, this.#worth(gains, what, also));
    return given + G.product(land, this.#drops);
  }

  /** A knapsack. It fills `best` with the most to be had for each amount of mana. */
  #spend(what: number, also: number, best: number[]): number {
    const budget = this.mana > MOST_MANA ? 0 : this.mana;
    let free = this.#free(what, also);
    for (let mana = 0; mana <= budget; mana++) best[mana] = 0;
    if (best.length > budget + 1) best.length = budget + 1;
    for (const play of this.#plays) {
      const worth = this.#worth(play.gains, what, also);
      if (worth === 0) continue;
      const [loss, times] = [this.mana > MOST_MANA ? 0 : this.#loss(play), this.#times(play)];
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
