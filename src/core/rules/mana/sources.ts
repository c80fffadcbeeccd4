import { EVERY_TYPE, type ManaCost, type Palette } from "../../cards/mana-cost.ts";
import type { Game } from "../game.ts";
import { mix } from "../hash.ts";
import { numberOf } from "../lots.ts";
import type { Activation } from "../program.ts";
import { type Floating, type Frame, frameFor, NOBODY, NONE, type Player, type Ref, slotOf, TAPPED } from "../state.ts";
import { ANY_COLOUR, ARTIFACT, CREATURE, countBits, HELPED, KEYWORD_BITS, LAND } from "../traits.ts";

/** In a palette: it pays generic costs, and is no mana. */
export const GENERIC_ONLY: Palette = EVERY_TYPE + 1;

/** One thing that a source can do toward a payment. */
export interface Offer {
  /** Each is one mana, of any type in it. */
  readonly units: readonly Palette[];
  readonly by: Activation | "pool" | "tapping" | "delve";
  /** Mana that it takes, as a Signet does. */
  readonly input?: ManaCost;
  readonly only?: Floating["only"];
  readonly priced: boolean;
}

export interface ManaSource {
  /** For floating mana, its place in the pool. */
  readonly ref: Ref;
  readonly player: Player;
  /** Equal for sources that nothing tells apart. */
  readonly kind: number;
  readonly offers: readonly Offer[];
  /** What else it could be doing. The planner keeps the highest untapped. */
  readonly worth: number;
  /** A hash of all that a plan depends on, by which plans are remembered. */
  readonly shape: number;
  /** The most mana that it can add. */
  readonly most: number;
  /** Some of its mana pays only for certain things. */
  readonly isLimited: boolean;
}

/** Kinds below this are set aside. A land that only makes one mana is known by its palette alone. */
export const PLAIN_LANDS: number = EVERY_TYPE + 1;
export const POOL_KIND = 1000;
export const DELVE_KIND = 999;
const TAPPING_KIND = 256;

export const netOf = ({ units, input }: Offer): number =>
  units.length - (input ? input.generic + input.pips.length : 0);

export function sourceOf(ref: Ref, player: Player, kind: number, offers: readonly Offer[], worth: number): ManaSource {
  let shape = mix(mix(0, kind), Math.round(worth * 10));
  let most = 0;
  for (const offer of offers) most = Math.max(most, netOf(offer));
  for (const { units, by, input, only, priced } of offers) {
    shape = mix(shape, (typeof by === "string" ? by.length : 0) * 4 + (only ? 2 : 0) + (priced ? 1 : 0));
    for (const unit of units) shape = mix(shape, unit + 64);
    if (input)
      for (const part of [input.generic, ...input.pips.map(({ palette }) => palette)]) shape = mix(shape, part + 256);
  }
  return { ref, player, kind, offers, worth, shape, most, isLimited: offers.some(({ only }) => only) };
}

/** What the mana is for. */
export interface Purpose {
  readonly to: "cast" | "activate" | "pay";
  readonly source: Ref;
  /** The source is needed for the rest of the cost. */
  readonly reserved?: boolean;
}

export function canActivate(game: Game, frame: Frame, { allowed, cost }: Activation): boolean {
  if (!allowed(game, frame)) return false;
  for (const { can } of cost.actions) if (!can(game, frame)) return false;
  return !game.rule("activate", frame.source);
}

/** What triggers add when the permanent is tapped for mana (CR 605.1b). */
export function extraMana(game: Game, ref: Ref): readonly Palette[] {
  const rules = game.board.rulesOf("extra-mana");
  let extra: readonly Palette[] = NONE;
  for (const { rule, frame } of rules)
    if (rule.covers(game, frame, ref, NOBODY)) extra = extra.concat(rule.mana(game, frame));
  return extra;
}

function offersOf(game: Game, ref: Ref, player: Player, activated: readonly Activation[]): Offer[] {
  const offers: Offer[] = [];
  const frame = frameFor(ref, player);
  const tapped = (game.objects[slotOf(ref)].flags & TAPPED) !== 0;
  for (const ability of activated) {
    if (!ability.production || (ability.taps && tapped) || !canActivate(game, frame, ability)) continue;
    const { makes, only, priced } = ability.production;
    const extra = ability.taps ? extraMana(game, ref) : NONE;
    for (const made of makes(game, frame)) {
      const units = extra.length > 0 ? [...made, ...extra] : made;
      if (made.length > 0)
        offers.push({ units, by: ability, input: ability.cost.mana, only: only && { rule: only, frame }, priced });
    }
  }
  return offers;
}

function permanentSource(game: Game, ref: Ref, player: Player): ManaSource {
  const { abilities, types, name, power } = game.traits(ref);
  const offers = offersOf(game, ref, player, abilities.activated);
  const hasOtherUse = abilities.activated.some(({ speed, zone }) => speed !== "mana" && zone === "battlefield");
  const [offer] = offers;
  const isPlain =
    (types & (LAND | CREATURE | ARTIFACT)) === LAND &&
    abilities.steady &&
    !hasOtherUse &&
    offers.length === 1 &&
    offer.units.length === 1 &&
    abilities.activated.every(({ speed, production }) => speed !== "mana" || (production && !production.rider)) &&
    abilities.triggered.every(({ trigger }) => !trigger.watch.kinds.some((kind) => kind.endsWith("tapped")));
  const kind = isPlain ? offer.units[0] : (mix(numberOf(name), types & CREATURE ? power : 0) >>> 3) | (1 << 29);
  return sourceOf(ref, player, kind, offers, (types & CREATURE ? 4 : 0) + (hasOtherUse ? 0.6 : 0));
}

/** The player's permanents that the planner can use. */
export function permanentSources(game: Game, player: Player): readonly ManaSource[] {
  const { cachedSources } = game;
  return (cachedSources.length > 0 && cachedSources[player]) || findSources(game, player);
}

function findSources(game: Game, player: Player): readonly ManaSource[] {
  const { guise } = game;
  game.guise = undefined;
  const sources: ManaSource[] = [];
  const { board } = game;
  const unruled = board.rulesOf("activate").length + board.rulesOf("extra-mana").length === 0;
  game.lookedAround = false;
  for (const ref of game.battlefield) {
    const object = game.objects[slotOf(ref)];
    const { abilities, types } = board.traitsOf(object);
    if (!abilities.makesMana || (abilities.steady && object.flags & TAPPED)) continue;
    if (board.controllerOf(object) !== player) continue;
    const steady = unruled && (types & CREATURE) === 0 && abilities.steady;
    const known = steady ? abilities.source : undefined;
    const source = known ?? permanentSource(game, ref, player);
    if (steady) abilities.source = source;
    const { kind, offers, worth, shape, most, isLimited } = source;
    if (offers.length > 0) sources.push({ ref, player, kind, offers, worth, shape, most, isLimited });
  }
  game.guise = guise;
  game.sourcesLook = game.lookedAround || (game.sourcesLook && game.cachedSources.length > 0);
  game.cachedSources = player === 0 ? [sources, game.cachedSources[1]] : [game.cachedSources[0], sources];
  return sources;
}

export function allows(game: Game, only: Floating["only"], { to, source }: Purpose): boolean {
  return (
    !only || only.rule.keeps !== undefined || (to !== "pay" && (only.rule[to]?.(game, only.frame, source) ?? false))
  );
}

const offering = ({ ref, player, kind, worth }: ManaSource, offers: readonly Offer[]): ManaSource =>
  sourceOf(ref, player, kind, offers, worth);

/** Everything but floating mana that could go toward this purpose. */
export function sourcesFor(game: Game, player: Player, purpose: Purpose): readonly ManaSource[] {
  const sources = permanentSources(game, player);
  const bits = purpose.to === "cast" ? game.traits(purpose.source).abilities.bits & HELPED : 0;
  let isSpecial = bits !== 0;
  for (const { ref, isLimited } of sources)
    isSpecial ||= isLimited || (ref === purpose.source && purpose.reserved === true);
  return isSpecial ? adjusted(game, player, sources, purpose, bits) : sources;
}

function adjusted(
  game: Game,
  player: Player,
  usual: readonly ManaSource[],
  purpose: Purpose,
  bits: number,
): readonly ManaSource[] {
  let sources = purpose.reserved ? usual.filter(({ ref }) => ref !== purpose.source) : usual;
  if (sources.some(({ isLimited }) => isLimited)) {
    sources = sources.map((source) =>
      offering(
        source,
        source.offers.filter(({ only }) => allows(game, only, purpose)),
      ),
    );
  }
  if (bits & KEYWORD_BITS.convoke) sources = withHelpers(game, player, sources, CREATURE);
  if (bits & KEYWORD_BITS.improvise) sources = withHelpers(game, player, sources, ARTIFACT);
  if ((bits & KEYWORD_BITS.delve) === 0) return sources;
  const offers = [{ units: [GENERIC_ONLY], by: "delve", priced: true }] as const;
  const cards = game.zone("graveyard", player).filter((ref) => ref !== purpose.source);
  return [...sources, ...cards.map((ref) => sourceOf(ref, player, DELVE_KIND, offers, 0))];
}

/** Convoke and improvise (CR 702.51, 702.126). */
function withHelpers(game: Game, player: Player, sources: readonly ManaSource[], type: number): ManaSource[] {
  const all = [...sources];
  for (const ref of game.battlefield) {
    const { types, colours } = game.traits(ref);
    if ((types & type) === 0 || game.objects[slotOf(ref)].flags & TAPPED || game.controller(ref) !== player) continue;
    const unit = GENERIC_ONLY | (type === CREATURE ? colours : 0);
    const offer: Offer = { units: [unit], by: "tapping", priced: true };
    const at = all.findIndex((source) => source.ref === ref);
    if (at >= 0) all[at] = offering(all[at], [...all[at].offers, offer]);
    else all.push(sourceOf(ref, player, TAPPING_KIND + unit, [offer], 0));
  }
  return all;
}

/** The most worth keeping first: a colour counts for less with each source that already keeps it open. */
export function byWorth(sources: readonly ManaSource[]): readonly ManaSource[] {
  if (sources.length < 2) return sources;
  const kept = [0, 0, 0, 0, 0];
  const rated: { source: ManaSource; worth: number }[] = [];
  const palettes = sources.map(coloursOf);
  // The most flexible are rated first. An insertion sort, since `sort` is slow to call on so few.
  for (let colours = 5; colours >= 0; colours--) {
    sources.forEach((source, index) => {
      if (countBits(palettes[index]) !== colours) return;
      let { worth } = source;
      for (let colour = 0; colour < 5; colour++) if (palettes[index] & (1 << colour)) worth += 1 / ++kept[colour];
      let at = rated.length;
      for (; at > 0 && rated[at - 1].worth < worth; at--) rated[at] = rated[at - 1];
      rated[at] = { source, worth };
    });
  }
  return rated.map(({ source }) => source);
}

function coloursOf({ offers }: ManaSource): Palette {
  let palette = 0;
  for (const { units } of offers) for (const unit of units) palette |= unit;
  return palette & ANY_COLOUR;
}
