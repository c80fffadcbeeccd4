import type { Deed, Doing, Happening } from "../../abilities/script/condition.ts";
import type { Place, Things, Zone } from "../../abilities/script/things.ts";
import { hasHead, hasPart } from "../../abilities/script/walk.ts";
import { countOf, isDesignation } from "../counters.ts";
import type { EventKind, GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { plus } from "../lists.ts";
import type { Read, Test, Watch } from "../program.ts";
import { bind, type Frame, isObject, NOBODY, type Ref } from "../state.ts";
import { linkBound } from "./amounts.ts";
import { linkCondition } from "./conditions.ts";
import { FACE_UP } from "./face-down.ts";
import { linkQuality } from "./qualities.ts";
import { ANYTHING, type Antecedent, IN_PLAY, PLAYERS, type Scope, unsupported, type Where } from "./scope.ts";
import { linkThings } from "./things.ts";

/** One party to an event. `takes` tests it, and binds it for the ability's pronouns. */
interface Party {
  readonly takes: Test;
  readonly batched: boolean;
  /** It can be only one thing. */
  readonly definite: boolean;
  readonly isPlayer?: boolean;
  mention(where?: readonly Where[], role?: Antecedent["role"]): void;
}

const ANYONE: Party = { takes: () => true, batched: false, definite: false, mention: () => undefined };

function party(scope: Scope, things: Things | undefined, accepts = ANYTHING): Party {
  if (!things) return ANYONE;
  const parts = things.is === "either" || things.is === "both" ? things.each : [things];
  if (things.is === "both") unsupported("an event that takes two things at once");
  const counts = parts.flatMap((part) => (part.is === "some" ? part.count : []));
  const batched = counts.some((count) => "least" in count && count.least === 1 && !count.most);
  if (!batched && counts.some((count) => !("exactly" in count && count.exactly === 1)))
    unsupported("an event that takes a number of things");
  const before = scope.antecedents;
  const { has, antecedent } = linkThings(scope, things, accepts, { pattern: true });
  const definite = !["some", "all", "each", "either", "yours"].includes(things.is);
  const { at, read } = scope.slot();
  if (things.is === "attached") {
    // By the time that the ability resolves, an Equipment may have fallen off the creature that it saw.
    const bearer = antecedent.read;
    const seen: typeof read = (game, frame) => (frame.slots[at]?.length > 0 ? read : bearer)(game, frame);
    Object.assign(antecedent, { read: seen });
  }
  if (!definite)
    scope.antecedents = [
      ...before,
      ...scope.antecedents.filter((one) => !before.includes(one) && one !== antecedent && one.where[0] === "player"),
    ];
  return {
    takes: (game, frame, ref) => ref !== NOBODY && has(game, frame, ref) && bind(frame, at, [ref]).length > 0,
    batched,
    definite,
    isPlayer: antecedent.where.join() === "player",
    mention(where = antecedent.where, role = "event") {
      if (things.is === "you") return;
      if (definite) scope.mention(antecedent).where = where;
      else scope.mention({ ...antecedent, read, where, plural: batched, role });
    },
  };
}

type Match = Watch["matches"];

function watching(kind: EventKind, matches: Match, ...parties: Party[]): Watch {
  return { kinds: [kind], matches, looksBack: false, batched: parties.some(({ batched }) => batched) };
}

function placeTest(
  scope: Scope,
  place: Place | undefined,
): (game: Game, frame: Frame, zone: Zone | undefined, owner: Ref) => boolean {
  const [wanted, whose] = [place?.zone, place?.whose && linkThings(scope, place.whose, PLAYERS).has];
  return (game, frame, zone, owner) => !wanted || (zone === wanted && (!whose || whose(game, frame, owner)));
}

function linkMove(scope: Scope, subject: Party, from: Place | undefined, to: Place | undefined, under?: Things): Watch {
  const holder = under && linkThings(scope, under, PLAYERS).has;
  const [comes, goes] = [placeTest(scope, from), placeTest(scope, to)];
  const entering = to?.zone === "battlefield";
  const looksBack = from?.zone === "battlefield";
  // "From anywhere" goes by the card in the graveyard, not by what it was (CR 603.6c).
  const asItArrives = !from && to?.zone === "graveyard" && !subject.definite;
  subject.mention(to ? [to.zone] : ["graveyard", "exile", "hand", "library"]);
  const matches: Match = (game, frame, event) => {
    if (!comes(game, frame, event.from, event.player) || !goes(game, frame, event.to, event.player)) return false;
    if (holder && !holder(game, frame, game.object(entering ? event.other : event.subject).controller)) return false;
    if (entering) return subject.takes(game, frame, event.other);
    if (asItArrives && event.other !== NOBODY && !subject.takes(game, frame, event.other)) return false;
    if (!subject.takes(game, frame, event.subject) && (looksBack || !subject.takes(game, frame, event.other)))
      return false;
    frame.moved = plus(plus(frame.moved, event.subject), event.other);
    return true;
  };
  return { ...watching("move", matches, subject), looksBack };
}

const [BATTLEFIELD, GRAVEYARD] = [{ zone: "battlefield" }, { zone: "graveyard" }] as const;

function linkDoing(scope: Scope, doing: Doing, subject: Party, other: Party): Watch {
  const pair = (
    kind: EventKind,
    reversed = false,
    also: (event: GameEvent, game: Game, frame: Frame) => boolean = () => true,
  ): Watch => {
    other.mention();
    // With two objects, "it" is the subject and "that creature" the other.
    subject.mention(undefined, other === ANYONE ? "event" : "named");
    const [first, second] = reversed ? [other, subject] : [subject, other];
    return watching(
      kind,
      (game, frame, event) =>
        also(event, game, frame) && first.takes(game, frame, event.subject) && second.takes(game, frame, event.other),
      subject,
      other,
    );
  };
  if (subject.isPlayer && !["damaged", "targeted", "counters"].includes(doing.on))
    unsupported("a player who does what only an object can");
  switch (doing.on) {
    case "enters": {
      const watch = linkMove(scope, subject, undefined, BATTLEFIELD, doing.under);
      if (!doing.status) return watch;
      const isSo = linkQuality(scope, { has: "status", status: doing.status });
      return {
        ...watch,
        matches: (game, frame, event) => watch.matches(game, frame, event) && isSo(game, frame, event.other),
      };
    }
    case "dies":
      return linkMove(scope, subject, BATTLEFIELD, GRAVEYARD, doing.under);
    case "leaves":
      return linkMove(scope, subject, BATTLEFIELD, undefined, doing.under);
    case "moves":
      return linkMove(scope, subject, doing.from, doing.to);
    case "attacks": {
      const within = doing.allies && linkBound(scope, doing.allies);
      return pair("attack", false, (_, game, frame) => within?.(game, frame, game.attackers.length - 1) ?? true);
    }
    case "attacks-alone":
      return pair("attack", false, (_, game) => game.attackers.length === 1);
    case "blocks":
      return pair("block");
    case "blocked":
      return other === ANYONE ? pair("blocked") : pair("block", true);
    case "targeted":
      return pair("targeted");
    case "deals":
    case "damaged": {
      const { kind } = doing;
      const watch = pair("damage", doing.on === "damaged", ({ name }) => !kind || name === kind);
      scope.amount = (_, { amount }) => amount;
      // Damage dealt to several things at once, or by several, is one event for the one that they have in common.
      if (other === ANYONE && !subject.definite && scope.targets)
        unsupported("damage that could be one event or several");
      return { ...watch, batched: watch.batched || other === ANYONE };
    }
    case "counters": {
      const { counter, nth, byEffect } = doing;
      scope.amount = (_, { amount }) => amount;
      return pair("counters", false, ({ name, subject: on, amount, isNoEffect }, game) => {
        if (byEffect && isNoEffect) return false;
        if (counter ? name !== counter : isDesignation(name)) return false;
        return !nth || (countOf(game, on, name) >= nth && countOf(game, on, name) - amount < nth);
      });
    }
    case "transforms":
      return pair("marked", false, ({ name, subject: ref }, _, { source }) => name === "transformed" && ref === source);
    case "turned-up":
      return pair("marked", false, ({ name }) => name === FACE_UP);
    default:
      return pair(doing.on);
  }
}

/** Watches that look back or batch cannot be run as one, so they are kept as `parts` too. */
type Composed = Watch & { readonly parts?: readonly Watch[] };

function anyOf(watches: readonly Composed[]): Composed {
  const kinds = [...new Set(watches.flatMap((one) => one.kinds))];
  const matches: Match = (game, frame, event) =>
    watches.some((one) => one.kinds.includes(event.kind) && one.matches(game, frame, event));
  const uneven = watches.some(({ looksBack, batched }) => looksBack || batched);
  return {
    kinds,
    matches,
    batched: false,
    looksBack: false,
    parts: uneven ? watches.flatMap((one) => one.parts ?? one) : undefined,
  };
}

const single = (watch: Composed): Watch => (watch.parts ? unsupported("a limit on several kinds of event") : watch);

function timesSoFar(game: Game, frame: Frame, { kinds, matches }: Watch, player?: Ref): GameEvent[] {
  const events: GameEvent[] = [];
  for (let past = game.history; past; past = past.earlier) {
    const { event } = past;
    if (
      kinds.includes(event.kind) &&
      (player === undefined || event.player === player) &&
      matches(game, { ...frame }, event)
    )
      events.push(event);
  }
  return events;
}

function nthOf(scope: Scope, watch: Watch, nth: number, perPlayer: boolean): Watch {
  scope.recall(...watch.kinds);
  return {
    ...watch,
    matches: (game, frame, event) =>
      watch.matches(game, frame, event) &&
      timesSoFar(game, frame, watch, perPlayer ? event.player : undefined).length === nth,
  };
}

/** "You attack with three or more creatures" is one event, if there are that many. */
function linkMassAttack(scope: Scope, who: Things, what: Extract<Things, { is: "some" }>, least: number): Watch {
  const { has } = scope.aside(() => linkThings(scope, what, IN_PLAY, { pattern: true }));
  const watch = linkDeed(scope, { on: "attacks-with", who, what: { ...what, count: { least: 1 } } });
  const isEnough: Read<boolean> = (game, frame) =>
    game.attackers.filter((ref) => has(game, frame, ref)).length >= least;
  return { ...watch, matches: (game, frame, event) => isEnough(game, frame) && watch.matches(game, frame, event) };
}

/** CR 700.13. A copy of a spell was not cast, and so commits none. */
function isCrime(game: Game, { subject, other, player }: GameEvent): boolean {
  const isCopy = isObject(other) && !game.object(other).memory.marks.cast;
  const isPutAway = isObject(subject) && game.object(subject).zone === "exile";
  return game.controller(subject) !== player && !isCopy && !isPutAway;
}

/** CR 700.14. */
function linkExpending(scope: Scope, who: Party, count: number): Watch {
  const spentOn = (game: Game, spell: Ref): number => game.object(spell).memory.spent.reduce((a, b) => a + b, 0);
  scope.recall("casts");
  return watching("casts", (game, frame, { player, subject }) => {
    let total = 0;
    for (let past = game.history; past; past = past.earlier)
      if (past.event.kind === "casts" && past.event.player === player) total += spentOn(game, past.event.subject);
    return total >= count && total - spentOn(game, subject) < count && who.takes(game, frame, player);
  });
}

function linkDeed(scope: Scope, event: Extract<Happening, { on: Deed }>): Watch {
  if (event.on === "attacks-with" && event.what?.is === "some" && "least" in event.what.count) {
    const { least = 1, most } = event.what.count;
    if (least > 1 && most === undefined) return linkMassAttack(scope, event.who, event.what, least);
  }
  const [who, what] = [party(scope, event.who, PLAYERS), party(scope, event.what)];
  if (event.on === "plays" && hasHead(event.what, "card")) unsupported("playing any kind of card");
  const moves = event.on === "discards" || event.on === "sacrifices" || event.on === "cycles";
  who.mention();
  what.mention(moves ? ["graveyard"] : undefined);
  if (event.on === "gains" || event.on === "loses" || (event.on === "creates" && !event.what))
    scope.amount = (_, { amount }) => amount;
  const { extra } = event;
  const matches: Match = (game, frame, { player, subject, other, name }) => {
    if (extra && name === "turn") return false;
    if (!who.takes(game, frame, player) || !what.takes(game, frame, subject)) return false;
    if (moves) frame.moved = plus(plus(frame.moved, subject), other);
    return true;
  };
  const watch = watching(event.on === "attacks-with" ? "attack" : event.on, matches, what);
  const whole = {
    ...watch,
    looksBack: event.on === "sacrifices",
    batched: watch.batched || (event.on === "attacks-with" && !event.what),
  };
  return event.nth ? nthOf(scope, whole, event.nth, true) : whole;
}

function linkEvent(scope: Scope, event: Happening): Composed {
  switch (event.on) {
    case "step": {
      const [whose, { step }] = [
        party(
          scope,
          event.whose ?? { is: "each", what: { any: [{ words: [{ has: "head", head: "player" }] }] } },
          PLAYERS,
        ),
        event,
      ];
      whose.mention();
      return watching("step", (game, frame, { name, player }) => name === step && whose.takes(game, frame, player));
    }
    case "either": {
      // "Blocks or becomes blocked by a creature" says of both what it says of the last.
      const shared = event.each.findLast((one) => "other" in one && one.on === "blocked");
      const [subject, common] = [
        party(scope, event.what),
        party(scope, shared && "other" in shared ? shared.other : undefined),
      ];
      const otherOf = (one: Doing): Party =>
        one === shared || (one.on === "blocks" && !one.other)
          ? common
          : party(scope, "other" in one ? one.other : undefined);
      const watches = event.each.map((one) => linkDoing(scope, one, subject, otherOf(one)));
      if (watches.some(({ looksBack }) => looksBack)) subject.mention(["battlefield", "graveyard"]);
      return anyOf(watches);
    }
    case "any": {
      const watches = event.each.map((one) => linkEvent(scope, one));
      scope.antecedents = scope.antecedents.filter((one) => one === scope.self);
      scope.amount = undefined;
      return anyOf(watches);
    }
    case "does": {
      const [who, { name }] = [party(scope, event.who, PLAYERS), event];
      return watching("does", (game, frame, done) => done.name === name && who.takes(game, frame, done.player));
    }
    case "crime": {
      const who = party(scope, event.who, PLAYERS);
      return {
        ...watching("targeted", (game, frame, one) => isCrime(game, one) && who.takes(game, frame, one.player)),
        batched: true,
      };
    }
    case "expends":
      return linkExpending(scope, party(scope, event.who, PLAYERS), event.count);
    case "marked": {
      const mark = event.mark === "door" ? `door ${scope.card.door ?? unsupported("it is no Room")}` : event.mark;
      if (/^(foretold|warped)$/.test(mark)) unsupported("a trigger that works in exile");
      scope.mention(scope.self);
      return watching("marked", (_, { source }, { subject, name }) => subject === source && name === mark);
    }
    case "first":
      return nthOf(scope, single(linkEvent(scope, event.event)), 1, false);
    case "while": {
      const watch = single(linkEvent(scope, event.event));
      const holds = scope.aside(() => linkCondition(scope, event.condition));
      return { ...watch, matches: (game, frame, one) => watch.matches(game, frame, one) && holds(game, frame) };
    }
    default:
      if ("who" in event) return linkDeed(scope, event);
      if (event.what.is === "all" && event.on === "attacks") unsupported("an attack by all of a group");
      if (event.what.is !== "self" && "other" in event && hasPart(event.other, "is", ["it"]))
        unsupported(`"it" inside what a trigger waits for`);
      if (event.what.is === "attached" && event.what.by === "enchanted" && /^(dies|leaves|moves)$/.test(event.on))
        scope.orphaned = true;
      return linkDoing(
        scope,
        event,
        party(scope, event.what),
        party(scope, "other" in event ? event.other : undefined),
      );
  }
}

/** More than one where some look back in time and some do not. The ability's pronouns can then mean the event's parties. */
export function linkHappening(scope: Scope, event: Happening): Watch[] {
  const { parts, ...watch } = linkEvent(scope, event);
  if (watch.batched) scope.amount ??= (_, { amount }) => amount;
  return (parts ?? [watch]).map((one) => ({
    ...one,
    matches(game, frame, happened) {
      frame.amount = happened.amount;
      return one.matches(game, frame, happened);
    },
  }));
}

/** This turn's events that match. */
export function linkPast(scope: Scope, event: Happening): Read<GameEvent[]> {
  const apart = scope.apart();
  const refersBack = "what" in event && /^(it|that|the)$/.test(`${event.what?.is}`);
  apart.antecedents = scope.antecedents.filter(({ where }) => refersBack || where[0] === "player");
  const watch = linkEvent(apart, event);
  scope.volatile = true;
  scope.recall(...watch.kinds);
  return (game, frame) => timesSoFar(game, frame, watch);
}
