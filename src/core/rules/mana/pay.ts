import { EVERY_TYPE, MANA_TYPES, type ManaCost, type Palette, symbolsOf } from "../../cards/mana-cost.ts";
import { chooseOption, pick } from "../choices.ts";
import { loseLife, setTapped } from "../deeds.ts";
import { type Game, ILLEGAL } from "../game.ts";
import { type Floating, frameFor, NONE, type Player, type Ref } from "../state.ts";
import { countBits } from "../traits.ts";
import { move } from "../zones.ts";
import type { Bill, Use } from "./matching.ts";
import { mostMana, type Plan } from "./planner.ts";
import { type Ask, isCovered, plansFor } from "./plans.ts";
import { allows, DELVE_KIND, type ManaSource, POOL_KIND, type Purpose, sourceOf, sourcesFor } from "./sources.ts";

import { readsSpending } from "./spending.ts";

/** A cost, with X fixed and the generic part raised or lowered. */
export interface Price {
  readonly cost: ManaCost;
  readonly x: number;
  readonly change: number;
}

export interface Receipt {
  /** By type of mana. */
  readonly spent: number[];
  uncounterable: boolean;
}

/** Floating mana beyond this much of one type goes straight to generic costs, so a huge pool is no slower. */
const LOOSE_MANA = 8;

export function addMana(game: Game, player: Player, palette: Palette, count: number, only?: Floating["only"]): void {
  const { mana } = game.players[player];
  const at = mana.findIndex(
    (one) => one.palette === palette && one.only?.rule === only?.rule && one.only?.frame.source === only?.frame.source,
  );
  const entries =
    at < 0 ? [...mana, { palette, count, only }] : mana.with(at, { ...mana[at], count: mana[at].count + count });
  game.updatePlayer(player, { mana: entries.filter((one) => one.count > 0) });
}

/** Each way to settle its Phyrexian and two-brid symbols, least life first. */
function billsOf({ cost, x, change }: Price): (Bill & { life: number })[] {
  if (cost.pips.every(({ or }) => !or)) {
    return [
      {
        generic: Math.max(0, cost.generic + cost.x * x + change),
        pips: cost.pips.map(({ palette }) => palette),
        life: 0,
      },
    ];
  }
  let bills = [{ generic: cost.generic + cost.x * x, pips: [] as Palette[], life: 0 }];
  for (const { palette, or } of cost.pips) {
    const others = or
      ? bills.map((bill) => (or === "life" ? { ...bill, life: bill.life + 2 } : { ...bill, generic: bill.generic + 2 }))
      : [];
    bills = [...bills.map((bill) => ({ ...bill, pips: [...bill.pips, palette] })), ...others];
    if (or) bills = [...new Map(bills.map((bill) => [JSON.stringify(bill), bill])).values()];
  }
  return change === 0 ? bills : bills.map((bill) => ({ ...bill, generic: Math.max(0, bill.generic + change) }));
}

interface Means {
  readonly bill: Bill;
  readonly floating: readonly ManaSource[];
  readonly bulk: readonly (readonly [Floating, number])[];
}

function meansFor(game: Game, player: Player, { generic, pips }: Bill, purpose: Purpose): Means {
  const floating: ManaSource[] = [];
  const bulk: [Floating, number][] = [];
  let left = generic;
  game.players[player].mana.forEach((entry, ref) => {
    if (!allows(game, entry.only, purpose)) return;
    const loose = Math.min(entry.count, Math.max(LOOSE_MANA, pips.length));
    const taken = Math.min(left, entry.count - loose);
    left -= taken;
    if (taken > 0) bulk.push([entry, taken]);
    const offers = [{ units: [entry.palette], by: "pool", only: entry.only, priced: false }] as const;
    const source = sourceOf(ref, player, POOL_KIND + ref, offers, entry.only ? -9 : 0);
    for (let unit = 0; unit < loose; unit++) floating.push(source);
  });
  return { bill: { generic: left, pips }, floating, bulk };
}

function affordable(game: Game, player: Player, price: Price, purpose: Purpose): (Bill & { life: number })[] {
  const sources = sourcesFor(game, player, purpose);
  return billsOf(price).filter((whole) => {
    if (whole.life > Math.max(0, game.players[player].life)) return false;
    if (game.players[player].mana.length === 0) return isCovered(whole, sources, NONE);
    const { bill, floating } = meansFor(game, player, whole, purpose);
    return isCovered(bill, sources, floating);
  });
}

export function manaWithin(game: Game, player: Player, purpose: Purpose): number {
  return game.players[player].mana.reduce(
    (total, { count }) => total + count,
    mostMana(sourcesFor(game, player, purpose)),
  );
}

export function canPayMana(game: Game, player: Player, price: Price, purpose: Purpose): boolean {
  let least = price.cost.generic + price.cost.x * price.x + price.change;
  for (const { or } of price.cost.pips) if (or !== "life") least++;
  return least <= manaWithin(game, player, purpose) && affordable(game, player, price, purpose).length > 0;
}

export function payMana(game: Game, player: Player, price: Price, purpose: Purpose): Receipt {
  const payments = paymentsFor(game, purpose);
  if (payments === "all") settleTypes(game, player, purpose.source);
  const every = billsOf(price);
  const bills = every.length === 1 ? every : affordable(game, player, price, purpose);
  const whole = chooseAmong(game, player, purpose, bills, describeBill);
  const { bill, floating, bulk } = meansFor(game, player, whole, purpose);
  const sources = sourcesFor(game, player, purpose);
  const spared = sources.findIndex(({ ref }) => ref === purpose.source);
  const plans = plansFor({ bill, sources, floating, spared, payments });
  const plan = chooseAmong(game, player, purpose, plans, (one) => describePlan(game, one));
  const receipt: Receipt = { spent: MANA_TYPES.map(() => 0), uncounterable: false };
  const pool = game.players[player].mana;
  for (const [entry, count] of bulk) spendFloating(game, player, entry, count, receipt);
  for (const use of plan) {
    if (use.offer.by === "pool")
      spendFloating(game, player, pool[use.source.ref], 1, use.pays[0] > 0 ? receipt : undefined);
    else tapFor(game, player, use, receipt);
  }
  useHelpers(game, player, plan, purpose);
  loseLife(game, player, whole.life);
  return receipt;
}

/** A spell that reads what was spent on it can tell apart payments that leave the same. */
function paymentsFor(game: Game, { to, source }: Purpose): Ask["payments"] {
  const { payments } = game.table;
  if (payments === "best" || payments === "all") return payments;
  return to === "cast" && readsSpending(game.traits(source).abilities) ? "all" : "undominated";
}

function settleTypes(game: Game, player: Player, source: Ref): void {
  for (const { palette, count, only } of game.players[player].mana) {
    if (countBits(palette) === 1) continue;
    addMana(game, player, palette, -count, only);
    for (let left = count; left > 0; left--) addMana(game, player, chooseType(game, player, source, palette), 1, only);
  }
}

function chooseType(game: Game, player: Player, source: Ref, palette: Palette): Palette {
  const types = MANA_TYPES.map((_, at) => 1 << at).filter((type) => palette & type);
  return types[chooseOption(game, player, "colour", source, symbolsOf(palette))];
}

function chooseAmong<T>(
  game: Game,
  player: Player,
  { source }: Purpose,
  ways: readonly T[],
  describe: (way: T) => string,
): T {
  if (ways.length === 0) throw ILLEGAL;
  return ways.length === 1 ? ways[0] : ways[chooseOption(game, player, "payment", source, ways.map(describe))];
}

function describeBill({ generic, pips, life }: Bill & { life: number }): string {
  return `{${generic}}${pips.map((pip) => symbolsOf(pip).join("/")).join("")}${life ? ` and ${life} life` : ""}`;
}

function describePlan(game: Game, plan: Plan): string {
  const nameOf = ({ source, offer }: Use): string =>
    offer.by === "pool"
      ? `floating ${symbolsOf(offer.units[0]).join("/")}`
      : typeof offer.by === "string"
        ? offer.by
        : game.traits(source.ref).name;
  const spare = plan.flatMap(({ offer, pays }) => offer.units.filter((_, at) => pays[at] === 0));
  const leaving =
    game.table.payments === "best" || spare.length === 0
      ? ""
      : `, leaving ${spare.map((unit) => symbolsOf(unit).join("/")).join("")}`;
  return `${plan.map(nameOf).join(", ")}${leaving}`;
}

const typeOf = (palette: Palette): number => 31 - Math.clz32(palette & -palette);

function spendFloating(
  game: Game,
  player: Player,
  { palette, only }: Floating,
  count: number,
  receipt: Receipt | undefined,
): void {
  addMana(game, player, palette, -count, only);
  if (!receipt) return;
  receipt.spent[typeOf(palette)] += count;
  receipt.uncounterable ||= only?.rule.uncounterable ?? false;
}

/** Which type a spare mana is, where it could be one of several. */
function leftOver(game: Game, { player, ref }: ManaSource, unit: Palette): Palette {
  const { payments } = game.table;
  return payments === "best" ? unit & -unit : payments === "deferred" ? unit : chooseType(game, player, ref, unit);
}

function tapFor(game: Game, player: Player, { source, offer, pays }: Use, receipt: Receipt): void {
  if (typeof offer.by === "string") return;
  const frame = frameFor(source.ref, player);
  for (const { can, run } of offer.by.cost.actions) {
    if (!can(game, frame)) throw ILLEGAL;
    run(game, frame);
  }
  offer.by.production?.rider?.(game, frame);
  offer.units.forEach((unit, at) => {
    if (pays[at] === 0) addMana(game, player, leftOver(game, source, unit), 1, offer.only);
    if (pays[at] <= 0) return;
    // A colour not yet spent never does harm, and converge wants it.
    const usable = unit & pays[at] & EVERY_TYPE;
    const fresh = receipt.spent.reduce((types, count, type) => (count > 0 ? types & ~(1 << type) : types), usable);
    receipt.spent[typeOf(fresh || usable)]++;
    receipt.uncounterable ||= offer.only?.rule.uncounterable ?? false;
  });
}

/** The plan says how many of each kind are tapped or delved away, and the player says which. */
function useHelpers(game: Game, player: Player, plan: Plan, purpose: Purpose): void {
  const helping = plan.filter(({ offer }) => offer.by === "tapping" || offer.by === "delve");
  if (helping.length === 0) return;
  for (const kind of new Set(helping.map(({ source }) => source.kind))) {
    const planned = helping.filter(({ source }) => source.kind === kind);
    const alike: Ref[] = sourcesFor(game, player, purpose).flatMap((source) =>
      source.kind === kind ? source.ref : [],
    );
    const chosen = pick(game, player, "payment", purpose.source, alike, planned.length, planned.length);
    if (kind === DELVE_KIND) move(game, chosen, "exile");
    else for (const ref of chosen) setTapped(game, ref, true);
  }
}
