import type { Zone } from "../abilities/script/things.ts";
import type { Board, Watcher } from "./board.ts";
import { chooseOption } from "./choices.ts";
import type { Game } from "./game.ts";
import type { Trigger } from "./program.ts";
import { type Frame, frameFor, isObject, NOBODY, NONE, type Player, type Ref } from "./state.ts";

export type EventKind =
  | "move"
  | "step"
  | "damage"
  | "attack"
  | "block"
  | "blocked"
  | "unblocked"
  | "tapped"
  | "untapped"
  | "targeted"
  | "counters"
  | "marked"
  | "casts"
  | "plays"
  | "draws"
  | "discards"
  | "sacrifices"
  | "cycles"
  | "creates"
  | "gains"
  | "loses"
  | "does";

/** One shape for everything that happens. A replacement effect changes it before it does. */
export interface GameEvent {
  readonly kind: EventKind;
  /** What moves, deals the damage, attacks or is targeted. */
  readonly subject: Ref;
  /** What the subject became by moving, or else the second party. */
  other: Ref;
  readonly player: Player;
  amount: number;
  /** A step, a kind of counter, a composite, or "combat" for combat damage. */
  readonly name: string;
  readonly from: Zone | undefined;
  to: Zone | undefined;
}

export interface History {
  readonly event: GameEvent;
  readonly earlier: History | undefined;
}

/** Events that happen at once, and the board just before them. */
export interface Batch {
  readonly before: Board;
  readonly events: GameEvent[];
}

export function eventOf(
  kind: EventKind,
  player: Player,
  subject: Ref = NOBODY,
  other: Ref = NOBODY,
  amount = 1,
  name = "",
): GameEvent {
  return { kind, subject, other, player, amount, name, from: undefined, to: undefined };
}

export function emit(game: Game, event: GameEvent): void {
  // These are most events, and nothing looks back on them.
  if ((event.kind === "tapped" || event.kind === "untapped") && !game.board.watchers.has(event.kind)) return;
  if (game.batch) game.batch.events.push(event);
  else announce(game, [event], game.board);
}

/** Nothing triggers until all of `work` is done, and what leaves the battlefield in it leaves together. */
export function together<T>(game: Game, work: () => T): T {
  if (game.batch) return work();
  const batch: Batch = { before: game.board, events: [] };
  game.batch = batch;
  const result = work();
  game.batch = undefined;
  announce(game, batch.events, batch.before);
  return result;
}

/** The batched watchers that have triggered, each with the frame that later events add to. */
type Batched = [Watcher, Frame][];

function announce(game: Game, events: readonly GameEvent[], before: Board): void {
  const batched: Batched = [];
  const isWatched = before.watchers.size + game.table.watchedElsewhere.size > 0;
  for (const event of events) {
    if (event.kind !== "step") game.history = { event, earlier: game.history };
    if (!isWatched && game.board.watchers.size === 0) continue;
    for (const watcher of before.watchers.get(event.kind) ?? NONE)
      if (watcher.trigger.watch.looksBack) offer(game, watcher, event, batched);
    for (const watcher of game.board.watchers.get(event.kind) ?? NONE)
      if (!watcher.trigger.watch.looksBack) offer(game, watcher, event, batched);
    if (!game.table.watchedElsewhere.has(event.kind)) continue;
    if (isObject(event.subject) && game.object(event.subject).face.abilities.watchesSelf)
      offerCard(game, event.subject, "self", event, batched);
    for (const slot of game.table.watchers) {
      // A card does not see the event that put it there.
      const { ref, zone } = game.objects[slot];
      if ((zone === "graveyard" || zone === "exile") && ref !== event.other) offerCard(game, ref, zone, event, batched);
    }
  }
}

function offerCard(game: Game, ref: Ref, where: string, event: GameEvent, batched: Batched): void {
  const { face, controller } = game.object(ref);
  for (const { zone, trigger } of face.abilities.triggered) {
    if (zone === where && trigger.watch.kinds.includes(event.kind))
      offer(game, { trigger, frame: frameFor(ref, controller), lingers: 0 }, event, batched);
  }
}

function offer(game: Game, watcher: Watcher, event: GameEvent, batched: Batched): void {
  const { trigger, lingers } = watcher;
  const frame = { ...watcher.frame };
  if (!trigger.watch.matches(game, frame, event) || trigger.program.condition?.(game, frame) === false) return;
  const earlier = trigger.watch.batched
    ? batched.find(
        ([one]) => one.trigger === trigger && one.frame.source === frame.source && one.lingers === lingers,
      )?.[1]
    : undefined;
  if (earlier) {
    earlier.amount += frame.amount;
    earlier.slots = frame.slots.map((refs, slot) => [...new Set([...(earlier.slots[slot] ?? NONE), ...refs])]);
    earlier.moved = [...earlier.moved, ...frame.moved];
    return;
  }
  if (trigger.onceATurn && !firstThisTurn(game, trigger, frame.source)) return;
  if (lingers > 0 && !useLingering(game, lingers, 1)) return;
  if (trigger.watch.batched) batched.push([watcher, frame]);
  game.pending = [...game.pending, { program: trigger.program, frame }];
  // CR 603.2d.
  for (const echo of lingers > 0 || trigger.onceATurn ? NONE : game.board.rulesOf("echoes"))
    if (echo.rule.covers(game, echo.frame, frame.source, NOBODY))
      game.pending = [...game.pending, { program: trigger.program, frame }];
}

function firstThisTurn(game: Game, { program }: Trigger, source: Ref): boolean {
  const { used } = game.object(source).memory;
  if (used[program.id] === game.turn) return false;
  game.remember(source, { used: { ...used, [program.id]: game.turn } });
  return true;
}

/** Uses up some of a lingering effect, and returns how much there was to use. */
export function useLingering(game: Game, timestamp: number, wanted: number): number {
  const used = game.lingering.find((one) => one.timestamp === timestamp);
  if (!used || used.left === Number.POSITIVE_INFINITY) return used ? wanted : 0;
  const left = used.left - wanted;
  game.setLingering(game.lingering.flatMap((one) => (one !== used ? one : left > 0 ? { ...one, left } : [])));
  return Math.min(wanted, used.left);
}

/** Applies each replacement effect at most once, in the order that `chooser` picks (CR 616.1). */
export function replace(game: Game, event: GameEvent, chooser: Player): void {
  let left = game.board.rulesOf("replacement");
  while (left.length > 0 && event.amount > 0) {
    const applying = left.filter(
      ({ rule, frame }) =>
        rule.watch.kinds.includes(event.kind) &&
        rule.watch.matches(game, { ...frame }, event) &&
        !(rule.prevents && game.rule("no-prevention", event.subject)),
    );
    if (applying.length === 0) return;
    const distinct = applying.filter((one, at) => applying.findIndex(({ rule }) => rule === one.rule) === at);
    const names = distinct.map(({ frame }) => game.traits(frame.source).name);
    const chosen = distinct[chooseOption(game, chooser, "order", event.subject, names)];
    const before = event.amount;
    chosen.rule.apply(game, { ...chosen.frame, amount: before }, event);
    if (chosen.lingers > 0 && chosen.rule.prevents) event.amount = before - useLingering(game, chosen.lingers, before);
    left = left.filter((one) => one !== chosen);
  }
}
