import { EVERY_TYPE, type Palette } from "../../cards/mana-cost.ts";
import { DropSchedule } from "./drop-schedule.ts";
import { OR_TWO, type Price } from "./price.ts";

/** Something that makes mana, by how many turns it has been in play. */
export interface Source {
  /** Empty when it pays only generic costs. */
  readonly palette: Palette;
  readonly amount: number;
  /** Turns before its first mana: 1 for a tapped land or a summoning-sick creature. */
  readonly waits: number;
  /** Turns until it is gone: 3 for a Saga, 1 for a ritual, otherwise Infinity. */
  readonly lasts: number;
}

/** The `release` of a source that needs no land drop. */
const IN_PLAY = 0;

/**
 * One turn's mana and its bill. The whole bill is settled afresh with each new cost, so an early spell never
 * takes the land that a later one needed. A source added after a charge opens a new stage: it pays only for
 * what is charged after it, which is why a rock cannot pay for itself.
 */
export class Pool {
  // Sources and pips are parallel arrays, reused from turn to turn, because both engines live in this class.
  private sources = 0;
  private readonly palette: Palette[] = [];
  private readonly amount: number[] = [];
  private readonly left: number[] = [];
  private readonly since: number[] = [];
  private readonly release: number[] = [];
  private readonly tapped: boolean[] = [];
  private pips = 0;
  private readonly pip: number[] = [];
  private readonly pipStage: number[] = [];
  /** By stage: the generic mana charged in it. */
  private readonly generic: number[] = [];
  private stage = 0;
  private total = 0;
  private totalAtStage = 0;
  private turn = 0;
  private colours: Palette = EVERY_TYPE;
  private readonly schedule = new DropSchedule();
  private inPlay = 0;
  private inHand = 0;
  private largestLand = 1;
  /** The most that the lands in hand can make, or -1 before it is worked out. */
  private dropped = -1;
  private tappedLands = 0;
  /** Lands in hand that cannot take the first drop. */
  private lateLands = 0;
  private spareLands = false;

  /** A pip that could be paid with a type outside `colours` is taken as generic. */
  reset(turn: number, colours: Palette = EVERY_TYPE): void {
    this.turn = turn;
    this.colours = colours;
    this.sources = this.inPlay = this.inHand = this.stage = 0;
    this.largestLand = 1;
    this.dropped = -1;
    this.pips = this.total = this.totalAtStage = this.generic[0] = this.tappedLands = this.lateLands = 0;
    this.spareLands = false;
  }

  /** Every drop that no land in hand takes finds an untapped land that pays a generic cost. */
  addSpareLands(): void {
    this.spareLands = true;
  }

  addInPlay(source: Source, age: number): void {
    if (age < source.waits || age >= source.lasts) return;
    if (this.total > this.totalAtStage) {
      this.generic[++this.stage] = 0;
      this.totalAtStage = this.total;
    }
    this.inPlay += source.amount;
    this.add(source, IN_PLAY);
  }

  /** A land held since turn `held`, which pays if some schedule of drops has it in play. Add before any charge. */
  addInHand(source: Source, held: number): void {
    const release = source.lasts <= this.turn - held ? this.turn - source.lasts + 1 : held;
    if (release + source.waits > this.turn) return;
    this.inHand += source.amount;
    this.largestLand = Math.max(this.largestLand, source.amount);
    this.tappedLands += source.waits;
    if (release > 1) this.lateLands++;
    this.dropped = -1;
    this.add(source, release);
  }

  charge(price: Price): void {
    this.total += price.total;
    this.generic[this.stage] += price.generic;
    for (const pip of price.pips) {
      if (pip & EVERY_TYPE & ~this.colours) this.generic[this.stage]++;
      else {
        this.pip[this.pips] = pip;
        this.pipStage[this.pips++] = this.stage;
      }
    }
  }

  /** Whether the bill so far and `price` can be paid together. */
  canPay(price: Price): boolean {
    if (!this.spareLands && this.total + price.total > this.inPlay + this.inHand) return false;
    const slack = this.inPlay + this.mostFromDrops() - this.total - price.total;
    if (slack < 0) return false;
    const pips = this.pips;
    const generic = this.generic[this.stage];
    this.charge(price);
    const payable = this.pips === 0 || this.coloursFit(slack);
    this.pips = pips;
    this.generic[this.stage] = generic;
    this.total -= price.total;
    return payable;
  }

  private add(source: Source, release: number): void {
    const index = this.sources++;
    this.palette[index] = source.palette;
    this.amount[index] = this.left[index] = source.amount;
    this.since[index] = this.stage;
    this.release[index] = release;
    this.tapped[index] = source.waits > 0;
  }

  private mostFromDrops(): number {
    if (this.spareLands) return this.turn;
    if (this.inHand === 0) return 0;
    if (this.largestLand === 1 && this.lateLands <= 1) {
      return Math.min(this.turn, this.inHand - Math.max(0, this.tappedLands - this.turn + 1));
    }
    if (this.dropped < 0) {
      this.schedule.reset(this.turn);
      this.dropped = this.extend(0, this.largestLand);
    }
    return this.dropped;
  }

  /** The mana that unused lands can add to those already booked, largest first. Leaves the schedule as it was. */
  private extend(from: number, size: number): number {
    for (let index = from; index < this.sources; index++) {
      const release = this.release[index];
      if (release === IN_PLAY || this.amount[index] !== size || this.left[index] !== size) continue;
      if (!this.schedule.book(release, this.tapped[index])) continue;
      const more = size + this.extend(index + 1, size);
      this.schedule.cancel(release, this.tapped[index]);
      return more;
    }
    return size > 1 ? this.extend(0, size - 1) : 0;
  }

  /** `slack` is the mana to spare if every pip is paid with one. */
  private coloursFit(slack: number): boolean {
    let flags = 0;
    for (let index = 0; index < this.pips; index++) flags |= this.pip[index];
    if (!this.enoughOfEach(flags & EVERY_TYPE)) return false;
    const uneven = this.stage > 0 || (flags & OR_TWO) !== 0;
    const everyLandFits = !this.spareLands && this.mostFromDrops() === this.inHand;
    const anyChoiceFits = this.largestLand === 1 && this.lateLands <= 1 && this.pips < this.turn;
    if (!uneven && (everyLandFits || anyChoiceFits)) return true;
    this.schedule.reset(this.turn);
    return this.assign(0, 0, slack, this.stage > 0 || this.largestLand > 1);
  }

  /** Hall's condition. It is the whole answer unless stages, drops or `{2/W}` come into it. */
  private enoughOfEach(wanted: Palette): boolean {
    for (let types = wanted; types > 0; types = (types - 1) & wanted) {
      let short = 0;
      for (let index = 0; index < this.pips; index++) if ((this.pip[index] & ~types) === 0) short++;
      for (let index = 0; index < this.sources && short > 0; index++) {
        if (this.palette[index] & types) short -= this.amount[index];
      }
      if (short > 0) return false;
    }
    return true;
  }

  /** Tries each source for each pip. Equal pips take sources in order, so no assignment is tried twice. */
  private assign(at: number, first: number, slack: number, checkGeneric: boolean): boolean {
    if (at === this.pips) return !checkGeneric || this.genericFits();
    const pip = this.pip[at];
    const stage = this.pipStage[at];
    const repeats = at + 1 < this.pips && this.pip[at + 1] === pip && this.pipStage[at + 1] === stage;
    for (let index = first; index < this.sources && this.since[index] <= stage; index++) {
      if (this.left[index] === 0 || (this.palette[index] & pip) === 0) continue;
      const drops = this.release[index] !== IN_PLAY && this.left[index] === this.amount[index];
      if (drops && !this.schedule.book(this.release[index], this.tapped[index])) continue;
      this.left[index]--;
      const fits = this.assign(at + 1, repeats ? index : 0, slack, checkGeneric);
      this.left[index]++;
      if (drops) this.schedule.cancel(this.release[index], this.tapped[index]);
      if (fits) return true;
    }
    if ((pip & OR_TWO) === 0 || slack === 0) return false;
    this.generic[stage] += 2;
    const fits = this.assign(at + 1, repeats ? this.sources : 0, slack - 1, checkGeneric);
    this.generic[stage] -= 2;
    return fits;
  }

  private genericFits(): boolean {
    let spare = this.spareLands ? this.schedule.unbooked() : this.extend(0, this.largestLand);
    let index = 0;
    for (let stage = 0; stage <= this.stage; stage++) {
      for (; index < this.sources && this.since[index] === stage; index++) {
        if (this.release[index] === IN_PLAY || this.left[index] < this.amount[index]) spare += this.left[index];
      }
      spare -= this.generic[stage];
      if (spare < 0) return false;
    }
    return true;
  }
}
