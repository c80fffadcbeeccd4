import { EVERY_TYPE, MANA_TYPES, type ManaCost, type Palette, symbolsOf } from "../../cards/mana-cost.ts";
import { chooseOption, pick } from "../choices.ts";
import { loseLife, setTapped } from "../deeds.ts";
import { type Game, ILLEGAL } from "../game.ts";
import { plus, replaced, without } from "../lists.ts";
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
  /** The least mana that it can come to. */
  readonly floor?: number;
}

export interface Receipt {
  /** By type of mana. */
  readonly spent: number[];
  uncounterable: boolean;
}

/** Floating mana beyond this much of one type goes straight to generic costs, so a huge pool is no slower. */
const LOOSE_MANA = 8;
const NOTHING_SPENT: readonly number[] = MANA_TYPES.map(() => 0);

export function addMana(game: Game, player: Player, palette: Palette, count: number, only?: Floating["only"]): void {
  const draft = game.editPlayer(player);
  const { mana } = draft;
  let at = 0;
  while (at < mana.length && !isSameMana(mana[at], palette, only)) at++;
  if (at === mana.length) draft.mana = count > 0 ? plus(mana, { palette, count, only }) : mana;
  else if (mana[at].count + count <= 0) draft.mana = without(mana, at);
  else draft.mana = replaced(mana, at, { palette, count: mana[at].count + count, only: mana[at].only });
}

const isSameMana = (one: Floating, palette: Palette, only: Floating["only"]): boolean =>
  one.palette === palette && one.only?.rule === only?.rule && one.only?.frame.source === only?.frame.source;

/** With the life that stands in for some of its symbols. */
interface WholeBill extends Bill {
  readonly life: number;
}

function isPlain({ pips }: ManaCost): boolean {
  for (const { or } of pips) if (or) return false;
  return true;
}

function plainBill({ cost, x, change, floor = 0 }: Price): WholeBill {
  const generic = Math.max(0, floor - cost.pips.length, cost.generic + cost.x * x + change);
  return { generic, pips: cost.pips.map(({ palette }) => palette), life: 0 };
}

/** Each way to settle its Phyrexian and two-brid symbols, least life first. */
function billsOf({ cost, x, change, floor = 0 }: Price): WholeBill[] {
  let bills = [{ generic: cost.generic + cost.x * x, pips: [] as Palette[], life: 0 }];
  for (const { palette, or } of cost.pips) {
    const others = or
      ? bills.map((bill) => (or === "life" ? { ...bill, life: bill.life + 2 } : { ...bill, generic: bill.generic + 2 }))
      : [];
    bills = [...bills.map((bill) => ({ ...bill, pips: [...bill.pips, palette] })), ...others];
    if (or) bills = [...new Map(bills.map((bill) => [JSON.stringify(bill), bill])).values()];
  }
  return change === 0 && floor === 0
    ? bills
    : bills.map((bill) => ({ ...bill, generic: Math.max(0, floor - bill.pips.length, bill.generic + change) }));
}

interface Means {
  readonly bill: Bill;
  readonly floating: readonly ManaSource[];
  readonly bulk: readonly (readonly [Floating, number])[];
}

/** The same for every pool, by place in it and palette. */
const looseSources: ManaSource[] = [];

function floatingSource({ palette, only }: Floating, place: number, player: Player): ManaSource {
  const at = (place * 2 + player) * (EVERY_TYPE + 1) + palette;
  if (!only && looseSources[at]) return looseSources[at];
  const offers = [{ units: [palette], by: "pool", only, priced: false }] as const;
  const source = sourceOf(place, player, POOL_KIND + place, offers, only ? -9 : 0);
  if (!only) looseSources[at] = source;
  return source;
}

function meansFor(game: Game, player: Player, bill: Bill, purpose: Purpose): Means {
  const { mana } = game.players[player];
  if (mana.length === 0) return { bill, floating: NONE, bulk: NONE };
  const floating: ManaSource[] = [];
  const bulk: [Floating, number][] = [];
  let left = bill.generic;
  for (let place = 0; place < mana.length; place++) {
    const entry = mana[place];
    if (!allows(game, entry.only, purpose)) continue;
    const loose = Math.min(entry.count, Math.max(LOOSE_MANA, bill.pips.length));
    const taken = Math.min(left, entry.count - loose);
    left -= taken;
    if (taken > 0) bulk.push([entry, taken]);
    const source = floatingSource(entry, place, player);
    for (let unit = 0; unit < loose; unit++) floating.push(source);
  }
  return { bill: { generic: left, pips: bill.pips }, floating, bulk };
}

function canAfford(
  game: Game,
  player: Player,
  whole: WholeBill,
  sources: readonly ManaSource[],
  purpose: Purpose,
): boolean {
  if (whole.life > Math.max(0, game.players[player].life)) return false;
  const { bill, floating } = meansFor(game, player, whole, purpose);
  return isCovered(bill, sources, floating);
}

function affordable(game: Game, player: Player, price: Price, purpose: Purpose): WholeBill[] {
  const sources = sourcesFor(game, player, purpose);
  return billsOf(price).filter((whole) => canAfford(game, player, whole, sources, purpose));
}

function manaOf(game: Game, player: Player, sources: readonly ManaSource[]): number {
  let total = mostMana(sources);
  for (const { count } of game.players[player].mana) total += count;
  return total;
}

export function manaWithin(game: Game, player: Player, purpose: Purpose): number {
  return manaOf(game, player, sourcesFor(game, player, purpose));
}

export function canPayMana(game: Game, player: Player, price: Price, purpose: Purpose): boolean {
  let least = price.cost.generic + price.cost.x * price.x + price.change;
  for (const { or } of price.cost.pips) if (or !== "life") least++;
  const sources = sourcesFor(game, player, purpose);
  if (least > manaOf(game, player, sources)) return false;
  return isPlain(price.cost)
    ? canAfford(game, player, plainBill(price), sources, purpose)
    : affordable(game, player, price, purpose).length > 0;
}

export function payMana(game: Game, player: Player, price: Price, purpose: Purpose): Receipt {
  const payments = paymentsFor(game, purpose);
  if (payments === "all") settleTypes(game, player, purpose.source);
  const whole = isPlain(price.cost)
    ? plainBill(price)
    : chooseAmong(game, player, purpose, affordable(game, player, price, purpose), describeBill);
  const { bill, floating, bulk } = meansFor(game, player, whole, purpose);
  const sources = sourcesFor(game, player, purpose);
  let spared = sources.length - 1;
  while (spared >= 0 && sources[spared].ref !== purpose.source) spared--;
  const plan = chooseAmong(
    game,
    player,
    purpose,
    plansFor({ bill, sources, floating, spared, payments }),
    describePlan,
  );
  const receipt: Receipt = { spent: NOTHING_SPENT.slice(), uncounterable: false };
  const pool = game.players[player].mana;
  for (const [entry, count] of bulk) spendFloating(game, player, entry, count, receipt);
  for (const use of plan) {
    if (use.offer.by === "pool")
      spendFloating(game, player, pool[use.source.ref], 1, use.pays[0] > 0 ? receipt : undefined);
    else tapFor(game, player, use, receipt);
  }
  if (plan.some(isHelping)) useHelpers(game, player, plan, purpose);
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

export function chooseType(game: Game, player: Player, source: Ref, palette: Palette): Palette {
  const types = MANA_TYPES.map((_, at) => 1 << at).filter((type) => palette & type);
  return types[chooseOption(game, player, "colour", source, symbolsOf(palette))];
}

function chooseAmong<T>(
  game: Game,
  player: Player,
  { source }: Purpose,
  ways: readonly T[],
  describe: (way: T, game: Game) => string,
): T {
  if (ways.length === 0) throw ILLEGAL;
  if (ways.length === 1) return ways[0];
  const labels = ways.map((way) => describe(way, game));
  return ways[chooseOption(game, player, "payment", source, labels)];
}

const TYPES_IN = Array.from({ length: EVERY_TYPE + 1 }, (_, palette) => symbolsOf(palette).join("/"));
const typesIn = (palette: Palette): string => TYPES_IN[palette & EVERY_TYPE];

function describeBill({ generic, pips, life }: WholeBill): string {
  return `{${generic}}${pips.map(typesIn).join("")}${life ? ` and ${life} life` : ""}`;
}

function describePlan(plan: Plan, game: Game): string {
  let used = "";
  let spare = "";
  for (const { source, offer, pays } of plan) {
    const { by, units } = offer;
    const name =
      by === "pool" ? `floating ${typesIn(units[0])}` : typeof by === "string" ? by : game.traits(source.ref).name;
    used += used === "" ? name : `, ${name}`;
    for (let at = 0; at < units.length; at++) if (pays[at] === 0) spare += typesIn(units[at]);
  }
  return game.table.payments === "best" || spare === "" ? used : `${used}, leaving ${spare}`;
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
  for (let at = 0; at < offer.units.length; at++) {
    const unit = offer.units[at];
    if (pays[at] === 0) addMana(game, player, leftOver(game, source, unit), 1, offer.only);
    if (pays[at] <= 0) continue;
    // A colour not yet spent never does harm, and converge wants it.
    const usable = unit & pays[at] & EVERY_TYPE;
    const fresh = receipt.spent.reduce((types, count, type) => (count > 0 ? types & ~(1 << type) : types), usable);
    receipt.spent[typeOf(fresh || usable)]++;
    receipt.uncounterable ||= offer.only?.rule.uncounterable ?? false;
  }
}

const isHelping = ({ offer }: Use): boolean => offer.by === "tapping" || offer.by === "delve";

/** The plan says how many of each kind are tapped or delved away, and the player says which. */
function useHelpers(game: Game, player: Player, plan: Plan, purpose: Purpose): void {
  const helping = plan.filter(isHelping);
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
