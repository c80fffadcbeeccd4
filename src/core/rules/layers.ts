import type { Board } from "./board.ts";
import { copyFrame } from "./copies.ts";
import { countersIn } from "./counter-effects.ts";
import type { Game } from "./game.ts";
import { type Continuous, LAYERS, type Layer, type Linked } from "./program.ts";
import { type Frame, frameFor, NO_COUNTERS, NONE, type Ref, slotOf } from "./state.ts";
import { boosted, type Traits } from "./traits.ts";

interface Applying {
  readonly effect: Continuous;
  readonly timestamp: number;
  readonly source: Ref;
  /** For a static ability. */
  readonly ability?: Linked;
  frame?: Frame;
  /** Fixed in the first layer that it applies in (CR 613.6). */
  affected?: readonly Ref[];
}

/** Fills in the board's characteristics and controllers (CR 613). Effects read it as it stands part-way through. */
export function applyEffects(game: Game, board: Board): void {
  const applying: Applying[] = [];
  for (const ref of game.battlefield) addStatics(game, ref, game.objects[slotOf(ref)].face, applying);
  for (const { effect, frame, timestamp } of game.lingering) {
    if (effect.changes.length > 0)
      applying.push({ effect, frame, timestamp, source: frame.source, ability: undefined, affected: undefined });
  }
  board.layered = applying.length > 0;
  if (board.layered) applyLayers(game, board, applying);
  else {
    applyCounters(game, board, "abilities");
    applyCounters(game, board, "boost");
  }
}

function addStatics(
  game: Game,
  source: Ref,
  { abilities }: Traits,
  applying: Applying[],
  known: readonly Linked[] = NONE,
): void {
  for (const ability of abilities.layered) {
    if (known.includes(ability)) continue;
    const { timestamp } = game.objects[slotOf(source)];
    applying.push({ effect: ability.effect, frame: undefined, timestamp, source, ability, affected: undefined });
  }
}

function applyLayers(game: Game, board: Board, applying: Applying[]): void {
  if (applying.length > 1) applying.sort((a, b) => a.timestamp - b.timestamp);
  let used = layersOf(applying);
  for (let index = 0; index < LAYERS.length; index++) {
    const layer = LAYERS[index];
    if (layer === "abilities" || layer === "boost") applyCounters(game, board, layer);
    if ((used & (1 << index)) === 0) continue;
    const silenced = layer === "abilities" ? stripped(game, board, applying) : NONE;
    const speaking =
      silenced.length === 0
        ? applying
        : applying.filter((one) => !one.ability || one.affected || !silenced.includes(one.source));
    const entangled =
      speaking.length > 1 &&
      (layer === "type" || (layer === "abilities" && speaking.some(({ effect }) => effect.readsKeywords)));
    if (entangled) applyByDependency(game, board, speaking, layer);
    else for (const one of speaking) applyLayer(game, board, one, layer);
    if (layer !== "abilities") continue;
    for (const ref of game.battlefield) {
      const traits = board.traits[slotOf(ref)];
      if (traits) addStatics(game, ref, traits, applying, game.objects[slotOf(ref)].face.abilities.all);
    }
    used = layersOf(applying);
  }
}

/** An effect waits for any other that would change what it applies to. In a loop, the oldest goes first (CR 613.8). */
function applyByDependency(game: Game, board: Board, applying: readonly Applying[], layer: Layer): void {
  const reach = (one: Applying): string => affectedBy(game, board, { ...one }).join();
  const dependsOn = (one: Applying, other: Applying): boolean => {
    const [traits, before] = [board.traits, reach(one)];
    board.traits = traits.slice();
    applyLayer(game, board, { ...other }, layer);
    const after = reach(one);
    board.traits = traits;
    return before !== after;
  };
  for (
    let left = applying.filter(({ effect }) => effect.changes.some((change) => change.layer === layer));
    left.length > 0;
  ) {
    const waits = (one: Applying): boolean =>
      !!one.ability && !one.affected && left.some((other) => other !== one && dependsOn(one, other));
    const next = left.find((one) => !waits(one)) ?? left[0];
    applyLayer(game, board, next, layer);
    left = left.filter((one) => one !== next);
  }
}

function layersOf(applying: readonly Applying[]): number {
  let layers = 0;
  for (const { effect } of applying) for (const { layer } of effect.changes) layers |= 1 << LAYERS.indexOf(layer);
  return layers;
}

/** An ability that is about to be removed depends on what removes it, and so never applies (CR 613.8a). */
function stripped(game: Game, board: Board, applying: readonly Applying[]): readonly Ref[] {
  const stripping = applying.filter(({ effect }) => effect.changes.some(({ strips }) => strips));
  return stripping.length === 0 ? NONE : stripping.flatMap((one) => affectedBy(game, board, one));
}

function affectedBy(game: Game, board: Board, one: Applying): readonly Ref[] {
  if (one.affected) return one.affected;
  const { effect, ability, source } = one;
  if (effect.volatile) board.volatile = true;
  if (effect.readsTapping) board.readsTapping = true;
  one.frame ??= frameFor(source, game.controller(source));
  const present = !ability || game.traits(source).abilities.all.includes(ability);
  const applies = present && (effect.condition?.(game, one.frame) ?? true);
  one.affected = applies ? effect.affects(game, one.frame).filter((ref) => game.isIn(ref, "battlefield")) : NONE;
  return one.affected;
}

function applyLayer(game: Game, board: Board, one: Applying, layer: Layer): void {
  for (const change of one.effect.changes) {
    if (change.layer !== layer) continue;
    for (const ref of affectedBy(game, board, one)) {
      const frame = copyFrame(one.frame as Frame);
      frame.each = ref;
      if (layer === "control") board.controllers = new Map(board.controllers).set(ref, frame.actor);
      else board.traits[slotOf(ref)] = change.apply(game, frame, game.traits(ref));
    }
  }
}

/** Each hone counter on an Equipment gives its bearer +1/+0. */
function hone(game: Game, board: Board, bearer: Ref, count: number): void {
  if (!game.isIn(bearer, "battlefield")) return;
  const traits = game.traits(bearer);
  board.traits[slotOf(bearer)] = boosted(traits, count, 0);
}

/** Keyword counters are taken to be older than any effect. */
function applyCounters(game: Game, board: Board, layer: "abilities" | "boost"): void {
  for (const ref of game.battlefield) {
    const { counters, face, attachedTo } = game.objects[slotOf(ref)];
    if (counters === NO_COUNTERS) continue;
    const { power, toughness, keywords } = countersIn(counters);
    const traits = board.traits[slotOf(ref)] ?? face;
    if (layer === "boost" && counters.hone && traits.subtypes.includes("Equipment"))
      hone(game, board, attachedTo, counters.hone);
    if (layer === "boost") board.traits[slotOf(ref)] = boosted(traits, power, toughness);
    else if (keywords.length > 0) board.traits[slotOf(ref)] = { ...traits, abilities: traits.abilities.with(keywords) };
  }
}
