import type { Palette } from "../../cards/mana-cost.ts";
import { ANYTHING, type Bill, match, type Use } from "./matching.ts";
import { type ManaSource, netOf, type Offer } from "./sources.ts";

export type Plan = readonly Use[];

/** These keep a board of many Treasures and painlands from taking long. One that defeats them can be tapped by hand. */
const MOST_PLANS = 400;
const MOST_STEPS = 20_000;

function given(offer: Offer, types: Palette): number {
  if (types === ANYTHING) return netOf(offer);
  let count = 0;
  for (const unit of offer.units) if (unit & types) count++;
  return count;
}

/** The most mana that the source can add of these types. */
function supply({ offers }: ManaSource, types: Palette): number {
  let most = 0;
  for (const offer of offers) most = Math.max(most, given(offer, types));
  return most;
}

export function mostMana(sources: readonly ManaSource[], types = ANYTHING): number {
  let total = 0;
  for (const source of sources) total += types === ANYTHING ? source.most : supply(source, types);
  return total;
}

/** One case of Hall's condition: a set of types, and how much more of them there could be than the bill needs. */
interface Margin {
  readonly types: Palette;
  spare: number;
}

/** Nothing when some margin is already short. */
function marginsOf({ generic, pips }: Bill, sources: readonly ManaSource[]): Margin[] | undefined {
  const margins = [{ types: ANYTHING, spare: mostMana(sources) - generic - pips.length }];
  let wanted = 0;
  for (const pip of pips) wanted |= pip;
  for (let types = wanted; types > 0 && margins[margins.length - 1].spare >= 0; types = (types - 1) & wanted) {
    let needed = 0;
    for (const pip of pips) if ((pip & ~types) === 0) needed++;
    if (needed > 0) margins.push({ types, spare: mostMana(sources, types) - needed });
  }
  return margins[margins.length - 1].spare < 0 ? undefined : margins;
}

export function canCover(bill: Bill, sources: readonly ManaSource[]): boolean {
  if (!marginsOf(bill, sources)) return false;
  const plain = sources.every(({ offers }) => offers.length === 0 || (offers.length === 1 && !offers[0].input));
  return plain || findPlans(bill, sources, 0).length > 0;
}

/**
 * Ways to pay that waste no source. Sources earlier in the list are kept back first. Every combination of the first
 * `branching` is tried, and for each the rest are settled one way.
 */
export function findPlans(bill: Bill, sources: readonly ManaSource[], branching: number): Plan[] {
  const margins = marginsOf(bill, sources);
  const search = margins && new Search(bill, sources, branching, margins);
  search?.from(0);
  return search?.plans ?? [];
}

class Search {
  readonly plans: Plan[] = [];
  private readonly bill: Bill;
  private readonly sources: readonly ManaSource[];
  private readonly branching: number;
  private readonly margins: readonly Margin[];
  private readonly chosen: (Offer | undefined)[] = [];
  private steps = 0;
  /** Each source that is used must pay for something, so no plan has more of them than this. */
  private readonly mostUses: number;

  constructor(bill: Bill, sources: readonly ManaSource[], branching: number, margins: readonly Margin[]) {
    this.bill = bill;
    this.sources = sources;
    this.branching = branching;
    this.margins = margins;
    const inputs = sources.flatMap(({ offers }) => offers.flatMap(({ input }) => input ?? []));
    this.mostUses = [bill, ...inputs].reduce((total, { generic, pips }) => total + generic + pips.length, 0);
  }

  from(at: number, uses = 0): boolean {
    if (at === this.sources.length) return this.finish();
    const source = this.sources[at];
    let found = false;
    for (let index = this.followsTwin(at) ? 0 : -1; index < source.offers.length; index++) {
      const offer = index < 0 ? undefined : source.offers[index];
      if (offer && uses === this.mostUses) break;
      this.chosen[at] = offer;
      if (this.commit(source, offer, 1) && this.from(at + 1, offer ? uses + 1 : uses)) found = true;
      if (found && this.branching === 0) break;
      this.commit(source, offer, -1);
      if ((found && at >= this.branching) || this.plans.length >= MOST_PLANS || ++this.steps > MOST_STEPS) break;
    }
    return found;
  }

  /** Of identical sources the later are used first, so that each number of them is tried once. */
  private followsTwin(at: number): boolean {
    for (let index = 0; index < at; index++)
      if (this.chosen[index] && this.sources[index].kind === this.sources[at].kind) return true;
    return false;
  }

  /** Counts the source for what it gives rather than the most it could. False if that leaves a margin short. */
  private commit(source: ManaSource, offer: Offer | undefined, sign: number): boolean {
    let enough = true;
    if (offer && !offer.input && source.offers.length === 1) return true;
    for (const margin of this.margins) {
      margin.spare += sign * ((offer ? given(offer, margin.types) : 0) - supply(source, margin.types));
      if (margin.spare < 0) enough = false;
    }
    return enough;
  }

  private finish(): boolean {
    const uses: Use[] = [];
    for (const takesMana of [false, true]) {
      this.sources.forEach((source, at) => {
        const offer = this.chosen[at];
        if (offer && (offer.input !== undefined) === takesMana) uses.push({ source, offer, pays: [] });
      });
    }
    if (!match(this.bill, uses) || uses.some(({ pays }) => pays.every((pip) => pip === 0))) return false;
    this.plans.push(uses);
    return true;
  }
}
