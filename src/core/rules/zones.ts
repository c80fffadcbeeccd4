import type { Zone } from "../abilities/script/things.ts";
import type { Board } from "./board.ts";
import { confirm, pick } from "./choices.ts";
import { copyFrame, copyMemory, copyObject } from "./copies.ts";
import { addCounters } from "./counters.ts";
import { closeBatch, emit, type GameEvent, openBatch, replace } from "./events.ts";
import type { Game } from "./game.ts";
import { minus, plus } from "./lists.ts";
import { scattered } from "./lots.ts";
import type { Definition } from "./program.ts";
import * as S from "./state.ts";
import { canBear } from "./targets.ts";
import { type Abilities, CREATURE, PERMANENT, PLANESWALKER, type Traits } from "./traits.ts";

/** How things arrive. */
export interface Arrival {
  readonly controller?: S.Player;
  readonly face?: (object: S.GameObject) => Traits | undefined;
  readonly flags?: number;
  readonly counters?: S.Tally;
  readonly attachedTo?: S.Ref;
  readonly attacking?: boolean;
  /** Face down, as which even a blank can enter. */
  readonly hidden?: boolean;
  /** In a library: how many cards lie above. The first of several goes highest. */
  readonly depth?: number;
}

const PLAINLY: Arrival = {};

export const BOTTOM: number = Number.POSITIVE_INFINITY;

/** A new object outside every zone, for a token or a copy to be moved in from. */
export function conjure(
  game: Game,
  card: Definition,
  face: Traits,
  owner: S.Player,
  flags: number,
  zone: S.GameObject["zone"] = "gone",
): S.Ref {
  const ref = Math.max(2, game.objects.length);
  if (ref === S.SLOTS) game.end({ kind: "bound", reason: `more than ${S.SLOTS} objects` });
  game.put({
    ref,
    card,
    face,
    owner,
    controller: owner,
    heldBy: owner,
    zone,
    timestamp: 0,
    flags,
    damage: 0,
    counters: S.NO_COUNTERS,
    attachedTo: S.NOBODY,
    attacking: S.NOBODY,
    blocking: S.NOBODY,
    memory: S.NO_MEMORY,
    previous: undefined,
    copiable: undefined,
  });
  return ref;
}

/** A copy of a card ceases to exist where it lies (CR 704.5e). */
export function dismiss(game: Game, ref: S.Ref): void {
  const { zone, owner } = game.object(ref);
  game.setZone(zone as Zone, owner, minus(game.zone(zone as Zone, owner), ref));
  game.update(ref, { zone: "gone" });
}

/** Moves them at once. Returns what each became, or `NOBODY` where it could not move. */
export function move(game: Game, refs: readonly S.Ref[], to: Zone, arrival: Arrival = PLAINLY): S.Ref[] {
  if (refs.length < 2) return refs.length === 0 ? [] : [moveOne(game, refs[0], to, arrival)];
  const batch = openBatch(game);
  const arrived = moveTogether(game, refs, to, arrival);
  closeBatch(game, batch);
  return arrived;
}

/** What `moveTogether` does, without the lists. Nearly every move is of one card. */
export function moveOne(game: Game, ref: S.Ref, to: Zone, arrival: Arrival = PLAINLY): S.Ref {
  const batch = openBatch(game);
  if (to === "library") conceal(game, ref);
  const event = plan(game, ref, to, arrival);
  const arrived = event ? leave(game, event, event.to === to ? arrival : PLAINLY) : S.NOBODY;
  if (event?.to === "battlefield" && prepare(game, event, arrival))
    game.setZone("battlefield", 0, plus(game.battlefield, arrived));
  place(game, arrived, arrival);
  if (event) report(game, event);
  closeBatch(game, batch);
  return arrived;
}

function moveTogether(game: Game, refs: readonly S.Ref[], to: Zone, arrival: Arrival): S.Ref[] {
  if (to === "library") for (const ref of refs) conceal(game, ref);
  const events = refs.map((ref) => plan(game, ref, to, arrival));
  const arrived = events.map((event) => (event ? leave(game, event, event.to === to ? arrival : PLAINLY) : S.NOBODY));
  if (to === "battlefield") {
    const entering = arrived.filter((_, at) => events[at]?.to === to && prepare(game, events[at], arrival));
    if (entering.length > 0) game.setZone("battlefield", 0, game.battlefield.concat(entering));
  }
  for (const ref of to !== "library" || arrival.depth === BOTTOM ? arrived : arrived.toReversed())
    place(game, ref, arrival);
  for (const event of events) if (event) report(game, event);
  return arrived;
}

function report(game: Game, event: GameEvent): void {
  if (event.from !== event.to) emit(game, event);
  if (event.from === "battlefield" && game.object(event.subject).memory.held.length > 0) release(game, event.subject);
}

/** Once a card has left a hand unseen, the other player cannot tell which of those that they knew are still there. */
function conceal(game: Game, leaving: S.Ref): void {
  if (!game.isIn(leaving, "hand")) return;
  const player = game.object(leaving).owner;
  const known = S.SEEN << S.opponentOf(player);
  for (const ref of game.zone("hand", player)) if (game.object(ref).flags & known) game.flag(ref, known, false);
}

function plan(game: Game, ref: S.Ref, to: Zone, arrival: Arrival): GameEvent | undefined {
  const object = game.objects[S.slotOf(ref)];
  if (object.ref !== ref) throw new Error(`${object.card.name} has already moved.`);
  if (to === "battlefield" && !canEnter(game, object, arrival)) return undefined;
  const from = object.zone === "gone" ? undefined : object.zone;
  const event: GameEvent = {
    kind: "move",
    subject: ref,
    other: S.NOBODY,
    player: object.owner,
    amount: 1,
    name: "",
    from,
    to,
  };
  // CR 702.34a: however it leaves the stack.
  if (from === "stack" && to !== "battlefield" && object.memory.marks.exiles) event.to = "exile";
  // CR 122.1h.
  else if (
    to === "graveyard" &&
    (from === "stack" ? object.memory.marks.banished : from === "battlefield" && object.counters.finality)
  )
    event.to = "exile";
  else replace(game, event, game.controller(ref));
  const hidden = (event.to === "hand" || event.to === "library") && from !== "library";
  if (object.flags & S.COMMANDER && hidden && confirm(game, object.owner, ref)) event.to = "command";
  return event;
}

function faceOn(object: S.GameObject, to: Zone, { face }: Arrival): Traits | undefined {
  if (face) return face(object);
  if (to !== "battlefield") return object.card.resting;
  return object.zone === "stack" || object.zone === "gone" ? object.face : object.card.faces[0];
}

function canEnter(game: Game, object: S.GameObject, arrival: Arrival): boolean {
  const face = faceOn(object, "battlefield", arrival);
  if (!face || (object.card.blank && !arrival.hidden) || (face.types & PERMANENT) === 0) return false;
  if (!face.subtypes.includes("Aura")) return true;
  // CR 303.4g and 303.4i.
  const { controller = object.owner, attachedTo } = arrival;
  return attachedTo === undefined
    ? bearersFor(game, object.ref, face, controller).length > 0
    : canBear(game, attachedTo, object.ref, face, controller);
}

function bearersFor(game: Game, aura: S.Ref, face: Traits, controller: S.Player): S.Ref[] {
  return [0, 1, ...game.battlefield].filter((bearer) => canBear(game, bearer, aura, face, controller));
}

function lastKnown(permanent: S.GameObject, before: Board): S.GameObject {
  const last = copyObject(permanent);
  last.copiable = permanent.face;
  last.face = before.traitsOf(permanent);
  last.controller = before.controllerOf(permanent);
  return last;
}

function offTheStack(memory: S.Memory): S.Memory {
  const kept = copyMemory(memory);
  kept.item = undefined;
  return kept;
}

function takeOut(game: Game, ref: S.Ref, from: Zone, owner: S.Player): void {
  const cards = game.zone(from, owner);
  const left = minus(cards, ref);
  if (left !== cards) game.setZone(from, owner, left);
  const item = from === "stack" && game.stackItem(ref);
  if (item) game.stack = minus(game.stack, item);
}

function leave(game: Game, event: GameEvent, arrival: Arrival): S.Ref {
  const { subject: ref, from, to = "exile" } = event;
  const old = game.object(ref);
  const last = from === "battlefield" && game.batch ? lastKnown(old, game.batch.before) : old;
  if (from) takeOut(game, ref, from, old.owner);
  const inPlay = to === "battlefield" || to === "stack";
  const controller = inPlay ? (arrival.controller ?? old.owner) : old.owner;
  const isPublic = from !== "library" && from !== "hand" && from !== "outside";
  const known = isPublic ? S.SEEN * 3 : (old.flags & (S.SEEN * 3)) | (from === "hand" ? S.SEEN << old.owner : 0);
  event.other = ref + S.SLOTS;
  game.put({
    ref: event.other,
    card: old.card,
    face: faceOn(old, to, arrival) ?? old.face,
    owner: old.owner,
    controller,
    heldBy: controller,
    // CR 704.5d and 704.5e, without waiting: nothing can use a token in between.
    zone: old.flags & S.TOKEN && !inPlay ? "gone" : to,
    timestamp: game.clock++,
    flags:
      (old.flags & (S.TOKEN | S.COMMANDER)) |
      (arrival.flags ?? 0) |
      (to === "battlefield" ? S.SICK : inPlay ? 0 : known) |
      (to === "library" ? S.PLACED : 0),
    damage: 0,
    counters: to === "battlefield" ? S.NO_COUNTERS : (arrival.counters ?? S.NO_COUNTERS),
    attachedTo: arrival.attachedTo ?? S.NOBODY,
    attacking: S.NOBODY,
    blocking: S.NOBODY,
    memory: from === "stack" && to === "battlefield" ? offTheStack(old.memory) : S.NO_MEMORY,
    previous: last,
    copiable: undefined,
  });
  return event.other;
}

function place(game: Game, ref: S.Ref, arrival: Arrival): void {
  if (ref === S.NOBODY) return;
  const { zone, owner } = game.object(ref);
  if (zone === "gone" || zone === "battlefield") return;
  const cards = game.zone(zone, owner);
  const depth = zone === "library" ? arrival.depth : 0;
  game.setZone(zone, owner, depth ? cards.toSpliced(Math.max(0, cards.length - depth), 0, ref) : plus(cards, ref));
}

const canSilence = ({ abilities }: Traits): boolean =>
  abilities.layered.some(({ effect }) => effect.changes.some(({ strips, layer }) => strips || layer === "type"));

/** Those that it would have on the battlefield, where an effect may take its own away (CR 614.12). */
function abilitiesOnEntry(game: Game, ref: S.Ref): Abilities {
  const printed = game.object(ref).face.abilities;
  const others = game.battlefield;
  if (
    printed.entering.length + printed.admissions.length === 0 ||
    !others.some((other) => canSilence(game.object(other).face))
  )
    return printed;
  game.setZone("battlefield", 0, [...others, ref]);
  const left = game.traits(ref).abilities;
  game.setZone("battlefield", 0, others);
  return left;
}

/** The same move ends in the graveyard instead, so nothing sees it enter or die. */
function turnAway(game: Game, event: GameEvent, controller: S.Player): void {
  event.to = "graveyard";
  replace(game, event, controller);
  leave(game, event, PLAINLY);
}

/**
 * Everything that happens as a permanent enters. It is not yet among the battlefield's, so it does not count itself.
 * Returns false if a price for entering went unpaid.
 */
function prepare(game: Game, event: GameEvent, arrival: Arrival): boolean {
  const ref = event.other;
  const { controller } = game.object(ref);
  for (let done: Traits | undefined; done !== game.object(ref).face; ) {
    done = game.object(ref).face;
    const { admissions, entering } = abilitiesOnEntry(game, ref);
    // What a game starts with has been paid for.
    for (const { pays } of game.turn > 0 ? admissions : S.NONE) {
      if (pays(game, S.frameFor(ref, controller))) continue;
      turnAway(game, event, controller);
      return false;
    }
    for (const { run } of entering) run(game, S.frameFor(ref, controller));
  }
  const { face, attachedTo } = game.object(ref);
  for (const { rule, frame } of game.board.rulesOf("entering"))
    if (rule.covers(game, frame, ref, S.NOBODY)) rule.run(game, copyFrame(frame), ref);
  if (face.subtypes.includes("Aura") && attachedTo === S.NOBODY) {
    game.update(ref, {
      attachedTo: pick(game, controller, "choose", ref, bearersFor(game, ref, face, controller), 1, 1)[0] ?? S.NOBODY,
    });
  }
  if (face.types & PLANESWALKER) addCounters(game, ref, "loyalty", face.loyalty);
  if (face.subtypes.includes("Saga")) addCounters(game, ref, "lore", 1);
  for (const [counter, count] of arrival.counters ? Object.entries(arrival.counters) : S.NONE)
    addCounters(game, ref, counter, count);
  if (arrival.attacking) joinAttack(game, ref);
  return true;
}

/** For a permanent that enters attacking (CR 506.3). */
export function joinAttack(game: Game, ref: S.Ref): void {
  const { face, controller } = game.object(ref);
  if ((face.types & CREATURE) === 0 || controller !== game.active || game.attackers.length === 0) return;
  game.update(ref, { attacking: pick(game, controller, "attack", ref, defenders(game), 1, 1)[0] });
  game.attackers = [...game.attackers, ref];
}

export function defenders(game: Game): S.Ref[] {
  const defender = S.opponentOf(game.active);
  const refs: S.Ref[] = [defender];
  for (const ref of game.battlefield)
    if (game.traits(ref).types & PLANESWALKER && game.controller(ref) === defender) refs.push(ref);
  return refs;
}

/** Where a card can be exiled from "until" something leaves, and so goes back to (CR 610.3). */
export const RETURNS_TO: readonly Zone[] = ["battlefield", "hand", "graveyard"];

function release(game: Game, holder: S.Ref): void {
  const { held } = game.object(holder).memory;
  for (const zone of RETURNS_TO) {
    const due = held.filter((ref) => game.isLive(ref) && game.object(ref).previous?.zone === zone);
    move(game, due, zone);
  }
}

/** A fake shuffle moves only the cards whose place is known, so that lines which shuffle get no fresh draws. */
export function shuffle(game: Game, player: S.Player, how = game.table.shuffle): void {
  const library = game.zone("library", player);
  const located: S.Ref[] = [];
  for (const ref of library) if (game.objects[S.slotOf(ref)].flags & S.LOCATED) located.push(ref);
  for (const ref of located) game.flag(ref, S.LOCATED, false);
  game.located &= ~(1 << player);
  if (how === "real") game.setZone("library", player, game.shuffled(library));
  else if (located.length > 0) game.setZone("library", player, scattered(game, library, located));
}
