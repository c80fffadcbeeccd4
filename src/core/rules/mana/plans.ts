import type { Palette } from "../../cards/mana-cost.ts";
import { mix } from "../hash.ts";
import { scramble } from "../lots.ts";
import type { House } from "../table.ts";
import { type Bill, match, type Use } from "./matching.ts";
import { Memo } from "./memo.ts";
import { canCover, findPlans, type Plan } from "./planner.ts";
import { byWorth, type ManaSource, PLAIN_LANDS } from "./sources.ts";

// Which of the planner's plans are real choices. The same few boards are asked the same few bills over and over, so
// answers are remembered by the shapes of the sources.

export interface Ask {
  readonly bill: Bill;
  readonly sources: readonly ManaSource[];
  readonly floating: readonly ManaSource[];
  /** The index of a source to keep untapped if possible, as a land that animates itself must be to attack, or -1. */
  readonly spared: number;
  readonly payments: Exclude<House["payments"], "deferred">;
}

/** Each use is by its source's index among the sources and then the floating mana. */
type Recipe = readonly { readonly source: number; readonly offer: number; readonly pays: Palette[] }[];

const recipes = new Memo<readonly Recipe[]>();
const coverings = new Memo<boolean>();

function keyOf(
  { generic, pips }: Bill,
  sources: readonly ManaSource[],
  floating: readonly ManaSource[],
  salt: number,
): { low: number; high: number } {
  let low = mix(scramble(generic + 1), salt);
  for (let at = 0; at < pips.length; at++) low = mix(low, pips[at]);
  let high = scramble(low);
  for (let at = 0; at < sources.length + floating.length; at++) {
    const { shape } = at < sources.length ? sources[at] : floating[at - sources.length];
    low = mix(low, shape);
    high = Math.imul(high ^ (high >>> 13), 0x85ebca6b) ^ shape;
  }
  return { low, high: scramble(high) };
}

export function isCovered(bill: Bill, sources: readonly ManaSource[], floating: readonly ManaSource[]): boolean {
  const { low, high } = keyOf(bill, sources, floating, 0);
  return coverings.get(low, high) ?? coverings.set(low, high, canCover(bill, sources.concat(floating)));
}

export function plansFor(ask: Ask): Plan[] {
  const { bill, sources, floating, spared, payments } = ask;
  const { low, high } = keyOf(bill, sources, floating, spared * 16 + payments.length);
  return (recipes.get(low, high) ?? recipes.set(low, high, recipesFor(ask))).map((recipe) =>
    recipe.map(({ source: at, offer, pays }) => {
      const source = at < sources.length ? sources[at] : floating[at - sources.length];
      return { source, offer: source.offers[offer], pays };
    }),
  );
}

const isPriced = ({ offers }: ManaSource): boolean => offers.some(({ priced }) => priced);
const kindsOf = (uses: Plan): string => `${uses.map(({ source }) => source.kind).sort()}`;

function recipesFor({ bill, sources, floating, spared, payments }: Ask): Recipe[] {
  const every = payments !== "best";
  const all = [...sources, ...floating].map((source, at) => ({ ...source, worth: at === spared ? 9 : source.worth }));
  const ranked = byWorth(all.slice(0, sources.length));
  const priced = ranked.filter(isPriced);
  const ordered = [...priced, ...ranked.filter((source) => !isPriced(source)), ...byWorth(all.slice(sources.length))];
  const found = findPlans(bill, ordered, every ? ordered.length : priced.length);
  // A plan is no choice if a cheaper one taps the same sources or, unless all are wanted, one before it costs the same.
  const [tapped, paid] = [new Set<string>(), new Set<string>()];
  const isNew = (seen: Set<string>, uses: Plan): boolean => seen.size < seen.add(kindsOf(uses)).size;
  const plans = found
    .map((plan) => ({ plan, price: plan.filter(({ offer }) => offer.priced) }))
    .sort((a, b) => a.price.length - b.price.length)
    .flatMap(({ plan, price }) =>
      every ? withOtherLeftovers(bill, plan) : isNew(tapped, plan) && isNew(paid, price) ? [plan] : [],
    );
  return (every ? undominated(plans, payments === "all") : plans).map((plan) =>
    plan.map(({ source, offer, pays }) => ({ source: all.indexOf(source), offer: source.offers.indexOf(offer), pays })),
  );
}

/** Where a plan makes more mana than it spends, the same sources can often leave another type floating. */
function withOtherLeftovers(bill: Bill, plan: Plan): Plan[] {
  const plans = [plan];
  if (plan.every(({ pays }) => !pays.includes(0))) return plans;
  plan.forEach(({ offer }, use) => {
    for (let unit = 0; unit < offer.units.length && offer.units.length > 1; unit++) {
      if (offer.units.indexOf(offer.units[unit]) < unit) continue;
      // A unit of no type can pay for nothing, and so is left over.
      const barred = { ...offer, units: offer.units.with(unit, 0) };
      const trial = plan.map((one, at) => ({ ...one, offer: at === use ? barred : one.offer, pays: [] }));
      if (match(bill, trial)) plans.push(trial.map((one, at) => ({ ...one, offer: plan[at].offer })));
    }
  });
  return plans;
}

interface Spending {
  readonly plan: Plan;
  /** All that it uses and leaves, but for plain lands and floating mana. */
  readonly others: string;
  readonly price: number;
  /** Plain lands and floating mana. An untapped land is worth more than the same mana floating. */
  readonly units: readonly { readonly palette: Palette; readonly lasts: boolean }[];
}

function spendingOf(plan: Plan): Spending {
  const isPlain = ({ source, offer }: Use): boolean =>
    source.kind < PLAIN_LANDS || (offer.by === "pool" && !offer.only);
  const others = plan.filter((use) => !isPlain(use));
  const spare = others.flatMap(({ offer, pays }) => offer.units.filter((_, at) => pays[at] === 0));

  return {
    plan,
    others: `${kindsOf(others)} ${spare.sort()}`,
    price: others.filter(({ offer }) => offer.priced).length,
    units: plan.filter(isPlain).map(({ offer }) => ({ palette: offer.units[0], lasts: offer.by !== "pool" })),
  };
}

/** Whether each of `less` can be paired with one of `more` that could have done all that it can. */
function fitsWithin(less: Spending["units"], more: Spending["units"]): boolean {
  const partners = more.map(() => -1);
  const place = (at: number, tried: Set<number>): boolean =>
    more.some(({ palette, lasts }, other) => {
      if (tried.has(other) || less[at].palette & ~palette || (less[at].lasts && !lasts)) return false;
      tried.add(other);
      if (partners[other] >= 0 && !place(partners[other], tried)) return false;
      partners[other] = at;
      return true;
    });
  return less.every((_, at) => place(at, new Set()));
}

/** With `onlyByPrice`, a plan gives way only to a cheaper one that taps the same. */
function undominated(plans: readonly Plan[], onlyByPrice: boolean): Plan[] {
  let kept: Spending[] = [];
  for (const spending of plans.map(spendingOf)) {
    const isNoWorse = (a: Spending, b: Spending): boolean =>
      a.others === b.others &&
      a.price <= b.price &&
      fitsWithin(a.units, b.units) &&
      (!onlyByPrice || fitsWithin(b.units, a.units));
    if (!kept.some((one) => isNoWorse(one, spending)))
      kept = [...kept.filter((one) => !isNoWorse(spending, one)), spending];
  }
  return kept.map(({ plan }) => plan);
}
