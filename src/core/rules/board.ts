import type { EventKind } from "./events.ts";
import type { Game } from "./game.ts";
import {
  type Continuous,
  LAYERS,
  type Layer,
  type Linked,
  type Rule,
  type RuleKind,
  type RuleOf,
  type Trigger,
} from "./program.ts";
import { type Frame, frameFor, NO_COUNTERS, NONE, type Player, type Ref, slotOf, type Tally } from "./state.ts";
import { type Abilities, KEYWORD_BITS, type Traits } from "./traits.ts";

export interface InForce<R = Rule> {
  readonly rule: R;
  readonly frame: Frame;
  /** For one that lingers, its timestamp. Otherwise 0. */
  readonly lingers: number;
}

export interface Watcher {
  readonly trigger: Trigger;
  readonly frame: Frame;
  readonly lingers: number;
}

const NO_LISTS = new Map<never, never>();

/** The battlefield with every continuous effect applied (CR 613), and the rules and triggers in force. */
export class Board {
  /** By slot. Absent where nothing changes the permanent. */
  readonly traits: (Traits | undefined)[] = [];
  controllers: Map<Ref, Player> | undefined;
  /** Some effect applies in the layers. */
  layered = false;
  volatile = false;
  readsTapping = false;
  readsSurroundings = false;
  rules: Map<RuleKind, InForce[]> = NO_LISTS;
  watchers: Map<EventKind, Watcher[]> = NO_LISTS;
  /** What those two were gathered from: the lingering effects, then each holder's ref, controller and abilities. */
  origins: readonly unknown[] = NONE;
  /** Protection makes Auras fall off, so one that comes and goes must be watched as a layer is. */
  shifting = false;

  rulesOf<K extends RuleKind>(kind: K): readonly InForce<RuleOf<K>>[] {
    return (this.rules.get(kind) ?? NONE) as readonly InForce<RuleOf<K>>[];
  }
}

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

export function workOutBoard(game: Game): Board {
  const board = new Board();
  // Effects read the board as it stands part-way through the layers.
  game.cachedBoard = board;
  const { guise } = game;
  game.guise = undefined;
  const applying: Applying[] = [];
  for (const ref of game.battlefield) addStatics(game, ref, game.objects[slotOf(ref)].face, applying);
  for (const { effect, frame, timestamp } of game.lingering) {
    if (effect.changes.length > 0)
      applying.push({ effect, frame, timestamp, source: frame.source, ability: undefined, affected: undefined });
  }
  game.lookedAround = false;
  board.layered = applying.length > 0;
  if (board.layered) applyLayers(game, board, applying);
  else for (const ref of game.battlefield) applyCounters(game, board, ref);
  board.readsSurroundings = board.volatile && game.lookedAround;
  gatherRules(game, board);
  game.guise = guise;
  return board;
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
    if (layer === "switch") for (const ref of game.battlefield) applyCounters(game, board, ref);
    if ((used & (1 << index)) === 0) continue;
    const silenced = layer === "abilities" ? stripped(game, board, applying) : NONE;
    for (const one of applying) {
      if (one.ability && !one.affected && silenced.includes(one.source)) continue;
      applyLayer(game, board, one, layer);
    }
    if (layer !== "abilities") continue;
    for (const ref of game.battlefield) {
      const traits = board.traits[slotOf(ref)];
      if (traits) addStatics(game, ref, traits, applying, game.objects[slotOf(ref)].face.abilities.all);
    }
    used = layersOf(applying);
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
      const frame = { ...(one.frame as Frame), each: ref };
      if (layer === "control") board.controllers = new Map(board.controllers).set(ref, frame.actor);
      else board.traits[slotOf(ref)] = change.apply(game, frame, game.traits(ref));
    }
  }
}

const BOOST = /^([+-]\d)\/([+-]\d)$/;
const counterEffects = new WeakMap<Tally, { power: number; toughness: number; keywords: Linked[] }>();

function effectOf(counters: Tally): { power: number; toughness: number; keywords: Linked[] } {
  const known = counterEffects.get(counters);
  if (known) return known;
  const effect = { power: 0, toughness: 0, keywords: [] as Linked[] };
  for (const [name, count] of Object.entries(counters)) {
    const [, power = 0, toughness = 0] = BOOST.exec(name) ?? [];
    effect.power += Number(power) * count;
    effect.toughness += Number(toughness) * count;
    const bits = KEYWORD_BITS[name as keyof typeof KEYWORD_BITS];
    if (bits) effect.keywords.push({ kind: "flag", bits, keyword: name, label: () => name });
  }
  counterEffects.set(counters, effect);
  return effect;
}

function applyCounters(game: Game, board: Board, ref: Ref): void {
  const { counters, face } = game.objects[slotOf(ref)];
  if (counters === NO_COUNTERS) return;
  const { power, toughness, keywords } = effectOf(counters);
  const traits = board.traits[slotOf(ref)] ?? face;
  const abilities = keywords.length > 0 ? traits.abilities.with(keywords) : traits.abilities;
  board.traits[slotOf(ref)] = {
    ...traits,
    power: traits.power + power,
    toughness: traits.toughness + toughness,
    abilities,
  };
}

function gatherRules(game: Game, board: Board): void {
  const origins: unknown[] = [game.lingering];
  for (const ref of game.battlefield) {
    const { face, controller } = game.objects[slotOf(ref)];
    const { abilities } = board.traits[slotOf(ref)] ?? face;
    if (abilities.statics.length + abilities.triggered.length > 0)
      origins.push(ref, board.controllers?.get(ref) ?? controller, abilities);
  }
  const last = game.lastBoard;
  const same = last?.origins.length === origins.length && origins.every((origin, at) => origin === last.origins[at]);
  [board.origins, board.shifting] = [origins, same && last.shifting];
  [board.rules, board.watchers] = same ? [last.rules, last.watchers] : [new Map(), new Map()];
  for (let at = 1; at < origins.length && !same; at += 3) {
    const frame = frameFor(origins[at] as Ref, origins[at + 1] as Player);
    const { statics, triggered } = origins[at + 2] as Abilities;
    for (const { effect } of statics) enforce(board, effect, frame, 0);
    for (const { zone, trigger } of triggered) if (zone === "battlefield") watch(board, { trigger, frame, lingers: 0 });
  }
  if (!same) for (const { effect, frame, timestamp } of game.lingering) enforce(board, effect, frame, timestamp);
  if (board.shifting) board.volatile = board.readsSurroundings = board.readsTapping = true;
}

function enforce(board: Board, { rules, triggers, volatile }: Continuous, frame: Frame, lingers: number): void {
  if (volatile && rules.some(({ kind }) => kind === "protection")) board.shifting = true;
  for (const rule of rules) append(board.rules, rule.kind, { rule, frame, lingers });
  for (const trigger of triggers) watch(board, { trigger, frame, lingers });
}

function watch(board: Board, watcher: Watcher): void {
  for (const kind of watcher.trigger.watch.kinds) append(board.watchers, kind, watcher);
}

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
