import { EVERY_TYPE, type ManaCost, type Palette } from "../../cards/mana-cost.ts";
import { GENERIC_ONLY, type ManaSource, type Offer } from "./sources.ts";

/** A mana cost with every choice made. */
export interface Bill {
  readonly generic: number;
  readonly pips: readonly Palette[];
}

export interface Use {
  readonly source: ManaSource;
  readonly offer: Offer;
  /** By unit: what it pays, as the pip's palette. 0 for one left over, and negative where it feeds another source. */
  readonly pays: readonly Palette[];
}

export type Plan = readonly Use[];

const ANYTHING = EVERY_TYPE | GENERIC_ONLY;
/** Keeps a board of many Treasures and painlands from taking long. The first plan found is the cheapest. */
const MOST_PLANS = 48;

const sizeOf = (input: ManaCost | undefined): number => (input ? input.generic + input.pips.length : 0);

/** The most mana that the source can add of these types. */
function supply({ offers }: ManaSource, types: Palette): number {
  let most = 0;
  for (const { units, input } of offers) {
    let count = types === ANYTHING ? -sizeOf(input) : 0;
    for (const unit of units) if (unit & types) count++;
    if (count > most) most = count;
  }
  return most;
}

export function mostMana(sources: readonly ManaSource[]): number {
  let total = 0;
  for (const source of sources) total += supply(source, ANYTHING);
  return total;
}

/** Hall's condition, as the sets of types that need checking and how much each needs. */
function demands({ generic, pips }: Bill): { types: Palette; needed: number }[] {
  const all = [{ types: ANYTHING, needed: generic + pips.length }];
  const wanted = pips.reduce((a, b) => a | b, 0);
  for (let types = wanted; types > 0; types = (types - 1) & wanted) {
    let needed = 0;
    for (const pip of pips) if ((pip & ~types) === 0) needed++;
    if (needed > 0) all.push({ types, needed });
  }
  return all;
}

export function canCover(bill: Bill, sources: readonly ManaSource[]): boolean {
  if (mostMana(sources) < bill.generic + bill.pips.length) return false;
  for (const { types, needed } of bill.pips.length > 0 ? demands(bill) : []) {
    let there = 0;
    for (const source of sources) there += supply(source, types);
    if (there < needed) return false;
  }
  const plain = sources.every(({ offers }) => offers.length <= 1 && !offers[0]?.input);
  return plain || findPlans(bill, sources, 0).length > 0;
}

/**
 * Ways to pay that waste no source. Sources earlier in the list are kept back first. Every combination of the first
 * `branching` is tried, and for each the rest are settled one way.
 */
export function findPlans(bill: Bill, sources: readonly ManaSource[], branching: number): Plan[] {
  const sets = demands(bill);
  const supplies = sources.map((source) => sets.map(({ types }) => supply(source, types)));
  const twins = sources.map(({ kind }, at) =>
    sources.findLastIndex((other, index) => index < at && other.kind === kind),
  );
  const chosen: (Offer | undefined)[] = [];
  const plans: Plan[] = [];

  const search = (at: number, spare: readonly number[]): boolean => {
    if (spare.some((left) => left < 0)) return false;
    if (at === sources.length) {
      const used = sources.flatMap((source, index) => (chosen[index] ? { source, offer: chosen[index] } : []));
      const plan = assign(bill, used);
      const wasteful = plan?.some(({ pays }) => pays.every((pip) => pip === 0));
      if (plan && !wasteful) plans.push(plan);
      return plan !== undefined && !wasteful;
    }
    let found = false;
    // Of identical sources the later are used first, so that each number of them is tried once.
    for (const offer of chosen[twins[at]] ? sources[at].offers : [undefined, ...sources[at].offers]) {
      chosen[at] = offer;
      const given = (types: Palette): number => (offer ? supply({ ...sources[at], offers: [offer] }, types) : 0);
      found =
        search(
          at + 1,
          spare.map((left, set) => left - supplies[at][set] + given(sets[set].types)),
        ) || found;
      if ((found && at >= branching) || plans.length >= MOST_PLANS || ++steps > MOST_STEPS) break;
    }
    chosen[at] = undefined;
    return found;
  };
  let steps = 0;
  search(
    0,
    sets.map(({ needed }, set) => supplies.reduce((total, one) => total + one[set], -needed)),
  );
  return plans;
}

/** A board that defeats the search can still be tapped by hand. */
const MOST_STEPS = 5000;

/** Matches mana to costs by augmenting paths. A source that takes mana is fed only by those that come before it. */
function assign(bill: Bill, chosen: readonly Omit<Use, "pays">[]): Plan | undefined {
  const used = [...chosen.filter(({ offer }) => !offer.input), ...chosen.filter(({ offer }) => offer.input)];
  const units = used.flatMap(({ offer }, use) =>
    offer.units.map((palette) => ({ palette, use, feeds: !offer.only && offer.by !== "tapping", wants: -1 })),
  );
  const wantsOf = (generic: number, pips: readonly Palette[], before: number): { palette: Palette; before: number }[] =>
    [...pips, ...Array<Palette>(generic).fill(before < used.length ? EVERY_TYPE : ANYTHING)].map((palette) => ({
      palette,
      before,
    }));
  const wants = [
    ...wantsOf(bill.generic, bill.pips, used.length),
    ...used.flatMap(({ offer: { input } }, use) =>
      input
        ? wantsOf(
            input.generic,
            input.pips.map(({ palette }) => palette),
            use,
          )
        : [],
    ),
  ];
  if (wants.length > units.length) return undefined;
  const satisfy = (want: number, tried: Set<unknown>): boolean => {
    const { palette, before } = wants[want];
    const fits = (unit: (typeof units)[number]): boolean =>
      (unit.palette & palette) !== 0 && unit.use < before && (unit.feeds || before === used.length);
    const unit =
      units.find((one) => one.wants < 0 && fits(one)) ??
      units.find((one) => fits(one) && !tried.has(one) && satisfy(one.wants, tried.add(one)));
    if (unit) unit.wants = want;
    return unit !== undefined;
  };
  if (!wants.every((_, want) => satisfy(want, new Set()))) return undefined;
  const paid = ({ wants: want }: (typeof units)[number]): Palette =>
    want < 0 ? 0 : wants[want].palette * (wants[want].before < used.length ? -1 : 1);
  return used.map((use, at) => ({ ...use, pays: units.filter((unit) => unit.use === at).map(paid) }));
}
