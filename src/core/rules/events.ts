import type { Zone } from "../abilities/script/things.ts";
import type { Board, Watcher } from "./board.ts";
import { chooseOption } from "./choices.ts";
import { copyFrame } from "./copies.ts";
import type { Game } from "./game.ts";
import { plus } from "./lists.ts";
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
  /** Of counters that a cost, combat damage or the rules put. */
  isNoEffect?: true;
}

export interface History {
  readonly event: GameEvent;
  readonly earlier: History | undefined;
}

/** Events that happen at once, and the board just before them. */
export interface Batch {
  readonly before: Board;
  /** Absent until the first, since most batches have one or none. */
  events: GameEvent[] | undefined;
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
  const { batch } = game;
  if (!batch) announce(game, event, game.board, undefined);
  else if (batch.events) batch.events.push(event);
  else batch.events = [event];
}

/** Nothing triggers until all of `work` is done, and what leaves the battlefield in it leaves together. */
export function together<T>(game: Game, work: () => T): T {
  const batch = openBatch(game);
  const result = work();
  closeBatch(game, batch);
  return result;
}

/** The two halves of `together`, for where a closure costs too much. Nothing if a batch is already open. */
export function openBatch(game: Game): Batch | undefined {
  if (game.batch) return undefined;
  game.batch = { before: game.board, events: undefined };
  return game.batch;
}

export function closeBatch(game: Game, batch: Batch | undefined): void {
  if (!batch) return;
  game.batch = undefined;
  const { events = NONE, before } = batch;
  const batched = events.length > 1 ? [] : undefined;
  for (let at = 0; at < events.length; at++) announce(game, events[at], before, batched);
}

/** The batched watchers that have triggered, each with the frame that later events add to. A lone event needs none. */
type Batched = { readonly watcher: Watcher; readonly frame: Frame; latest: GameEvent }[] | undefined;

function announce(game: Game, event: GameEvent, before: Board, batched: Batched): void {
  const { kind } = event;
  if (kind !== "step") game.history = { event, earlier: game.history };
  const earlier = before.watchersOf(kind);
  for (let at = 0; at < earlier.length; at++)
    if (earlier[at].trigger.watch.looksBack) offer(game, earlier[at], event, batched);
  const watchers = game.board === before ? earlier : game.board.watchersOf(kind);
  for (let at = 0; at < watchers.length; at++)
    if (!watchers[at].trigger.watch.looksBack) offer(game, watchers[at], event, batched);
  const { watchedElsewhere } = game.table;
  if (watchedElsewhere.size > 0 && watchedElsewhere.has(kind)) announceElsewhere(game, event, batched);
}

function announceElsewhere(game: Game, event: GameEvent, batched: Batched): void {
  if (isObject(event.subject) && game.object(event.subject).face.abilities.watchesSelf)
    offerCard(game, event.subject, "self", event, batched);
  for (const slot of game.table.watchers) {
    // A card does not see the event that put it there.
    const { ref, zone } = game.objects[slot];
    if ((zone === "graveyard" || zone === "exile") && ref !== event.other) offerCard(game, ref, zone, event, batched);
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
  const frame = copyFrame(watcher.frame);
  if (!trigger.watch.matches(game, frame, event) || trigger.program.condition?.(game, frame) === false) return;
  if (trigger.watch.batched && joinsEarlier(watcher, frame, event, batched)) return;
  if (trigger.onceATurn && !firstThisTurn(game, trigger, frame.source)) return;
  if (lingers > 0 && !useLingering(game, lingers, 1)) return;
  if (trigger.watch.batched) batched?.push({ watcher, frame, latest: event });
  game.pending = plus(game.pending, { program: trigger.program, frame });
  // CR 603.2d.
  for (const echo of lingers > 0 || trigger.onceATurn ? NONE : game.board.rulesOf("echoes"))
    if (echo.rule.covers(game, echo.frame, frame.source, NOBODY))
      game.pending = plus(game.pending, { program: trigger.program, frame });
}

/** Adds the frame to that of the same trigger, if an earlier event of the batch has set it off. */
function joinsEarlier({ trigger, lingers }: Watcher, frame: Frame, event: GameEvent, batched: Batched): boolean {
  // One that has had this event already is another instance of an ability that was granted twice.
  const same = batched?.find(
    ({ watcher, latest }) =>
      latest !== event &&
      watcher.trigger === trigger &&
      watcher.frame.source === frame.source &&
      watcher.lingers === lingers,
  );
  if (!same) return false;
  same.latest = event;
  const earlier = same.frame;
  earlier.amount += frame.amount;
  earlier.slots = frame.slots.map((refs, slot) => [...new Set([...(earlier.slots[slot] ?? NONE), ...refs])]);
  earlier.moved = [...earlier.moved, ...frame.moved];
  return true;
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
  if (game.board.rulesOf("replacement").length > 0) applyReplacements(game, event, chooser);
}

function applyReplacements(game: Game, event: GameEvent, chooser: Player): void {
  let left = game.board.rulesOf("replacement");
  while (left.length > 0 && event.amount > 0) {
    const applying = left.filter(
      ({ rule, frame }) =>
        rule.watch.kinds.includes(event.kind) &&
        rule.watch.matches(game, copyFrame(frame), event) &&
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
