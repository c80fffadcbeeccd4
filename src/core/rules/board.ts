import type { EventKind } from "./events.ts";
import type { Game } from "./game.ts";
import { applyEffects } from "./layers.ts";
import { areSame } from "./lists.ts";
import type { Continuous, Rule, RuleKind, RuleOf, Trigger } from "./program.ts";
import { type Frame, frameFor, type GameObject, NONE, type Player, type Ref, slotOf } from "./state.ts";
import type { Abilities, Traits } from "./traits.ts";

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
  traits: (Traits | undefined)[] = [];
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

  /** Of a permanent. Where an object is at hand, this is quicker than asking the game by its ref. */
  traitsOf({ ref, face }: GameObject): Traits {
    return (this.traits.length > 0 && this.traits[slotOf(ref)]) || face;
  }

  controllerOf({ ref, controller }: GameObject): Player {
    return this.controllers?.get(ref) ?? controller;
  }

  rulesOf<K extends RuleKind>(kind: K): readonly InForce<RuleOf<K>>[] {
    return ((this.rules.size === 0 ? undefined : this.rules.get(kind)) ?? NONE) as readonly InForce<RuleOf<K>>[];
  }

  watchersOf(kind: EventKind): readonly Watcher[] {
    return (this.watchers.size === 0 ? undefined : this.watchers.get(kind)) ?? NONE;
  }

  watches(kind: EventKind): boolean {
    return this.watchers.size > 0 && this.watchers.has(kind);
  }
}

export function workOutBoard(game: Game): Board {
  const board = new Board();
  game.cachedBoard = board;
  const { guise } = game;
  game.guise = undefined;
  game.lookedAround = false;
  applyEffects(game, board);
  board.readsSurroundings = board.volatile && game.lookedAround;
  gatherRules(game, board);
  game.guise = guise;
  return board;
}

function gatherRules(game: Game, board: Board): void {
  const origins: unknown[] = [game.lingering];
  for (const ref of game.battlefield) {
    const object = game.objects[slotOf(ref)];
    const { abilities } = board.traitsOf(object);
    if (abilities.statics.length + abilities.triggered.length > 0)
      origins.push(ref, board.controllerOf(object), abilities);
  }
  const last = game.lastBoard;
  if (last && areSame(last.origins, origins)) {
    board.origins = last.origins;
    board.shifting = last.shifting;
    board.rules = last.rules;
    board.watchers = last.watchers;
  } else gatherFrom(game, board, origins);
  if (board.shifting) board.volatile = board.readsSurroundings = board.readsTapping = true;
}

function gatherFrom(game: Game, board: Board, origins: readonly unknown[]): void {
  board.origins = origins;
  for (let at = 1; at < origins.length; at += 3) {
    const frame = frameFor(origins[at] as Ref, origins[at + 1] as Player);
    const { statics, triggered } = origins[at + 2] as Abilities;
    for (const { effect } of statics) enforce(board, effect, frame, 0);
    for (const { zone, trigger } of triggered) if (zone === "battlefield") watch(board, { trigger, frame, lingers: 0 });
  }
  for (const { effect, frame, timestamp } of game.lingering) enforce(board, effect, frame, timestamp);
}

function enforce(board: Board, { rules, triggers, volatile }: Continuous, frame: Frame, lingers: number): void {
  for (const rule of rules) {
    if (volatile && rule.kind === "protection") board.shifting = true;
    board.rules = appended(board.rules, rule.kind, { rule, frame, lingers });
  }
  for (const trigger of triggers) watch(board, { trigger, frame, lingers });
}

function watch(board: Board, watcher: Watcher): void {
  for (const kind of watcher.trigger.watch.kinds) board.watchers = appended(board.watchers, kind, watcher);
}

/** The lists are the board's own, so they grow in place. Copying would be quadratic in a swarm of tokens. */
function appended<K, V>(lists: Map<K, V[]>, key: K, value: V): Map<K, V[]> {
  const list = lists.get(key);
  if (!list) return (lists.size === 0 ? new Map<K, V[]>() : lists).set(key, [value]);
  list.push(value);
  return lists;
}
