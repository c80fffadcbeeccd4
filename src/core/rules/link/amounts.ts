import { BASIC_LAND_TYPES } from "../../abilities/glossary/types.ts";
import type { Amount, Bound, Stat } from "../../abilities/script/amount.ts";
import type { Things } from "../../abilities/script/things.ts";
import { paletteOf } from "../../cards/mana-cost.ts";
import { countOf } from "../counters.ts";
import type { Game } from "../game.ts";
import type { Read } from "../program.ts";
import {
  bind,
  type Frame,
  frameFor,
  isObject,
  LARGEST_NUMBER,
  type Memory,
  NO_MEMORY,
  type Player,
  type Ref,
} from "../state.ts";
import { ANY_CARD_TYPE, countBits, type Traits } from "../traits.ts";
import { linkFilter, linkSize, listOf } from "./filter.ts";
import { linkPast } from "./happenings.ts";
import { ANYTHING, OBJECTS, PLAYERS, type Scope, unsupported, type Where } from "./scope.ts";
import { asRead } from "./selections.ts";
import { linkThings } from "./things.ts";

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** A definition that asks about its own result finds what is printed. */
let defining = false;

/** A power that a card defines for itself holds in every zone (CR 604.3), but the board works out only permanents'. */
function defined(game: Game, ref: Ref): Traits {
  const traits = game.traits(ref);
  if (traits.abilities.statics.length === 0 || !isObject(ref) || game.object(ref).zone === "battlefield") return traits;
  if (defining) return traits;
  defining = true;
  const frame = frameFor(ref, game.controller(ref));
  const now = traits.abilities.statics
    .flatMap(({ effect }) => effect.changes)
    .reduce((so, { layer, apply }) => (layer === "defining" ? apply(game, frame, so) : so), traits);
  defining = false;
  return now;
}

export function statOf(stat: Stat): (game: Game, ref: Ref) => number {
  if (stat !== "mana value") return (game, ref) => defined(game, ref)[stat];
  return (game, ref) => {
    const { manaValue, cost } = game.traits(ref);
    // X counts only on the stack (CR 202.3e).
    return manaValue + (cost?.x && game.object(ref).zone === "stack" ? cost.x * game.object(ref).memory.x : 0);
  };
}

/** Things to read a value from. Nothing is chosen, so they must be definite. */
export function linkRead(scope: Scope, things: Things, accepts: readonly Where[] = OBJECTS): Read<Ref[]> {
  if (things.is === "some") unsupported("a value of something not yet chosen");
  const { all } = scope.aside(() => linkThings(scope, things, accepts));
  return (game, frame) => all(game, frame).map((ref) => asRead(game, frame, ref));
}

/** How the thing was cast. */
export function linkMemory(scope: Scope, things: Things): Read<Memory> {
  const read = linkRead(scope, things);
  scope.volatile = true;
  return (game, frame) =>
    read(game, frame)
      .filter(isObject)
      .map((ref) => game.object(ref).memory)[0] ?? NO_MEMORY;
}

function kindsAmong(kind: Extract<Amount, { of: "kinds" }>["kind"], game: Game, refs: readonly Ref[]): number {
  const traits = refs.map((ref) => game.traits(ref));
  if (kind === "power" || kind === "name") return new Set(traits.map((one) => one[kind])).size;
  if (kind === "mana value") return new Set(traits.map(({ manaValue }) => manaValue)).size;
  if (kind === "basic land type")
    return BASIC_LAND_TYPES.filter((type) => traits.some(({ subtypes }) => subtypes.includes(type))).length;
  return countBits(
    traits.reduce((bits, one) => bits | (kind === "color" ? one.colours : one.types & ANY_CARD_TYPE), 0),
  );
}

/** May be negative, as a power can. */
export function linkSigned(scope: Scope, amount: Amount): Read<number> {
  if (typeof amount === "number") return () => amount;
  switch (amount.of) {
    case "x":
      return scope.x ?? unsupported("X is not defined");
    case "that":
      return scope.amount ?? unsupported(`nothing earlier fits "that many"`);
    case "dealt":
      return scope.dealt ?? unsupported("no damage was dealt and no life lost");
    case "excess":
      return scope.excess?.() ?? unsupported("no one thing was dealt damage");
    case "graveyards": {
      const within = linkBound(scope, amount.bound);
      scope.volatile = true;
      return (game, frame) =>
        +within(game, frame, game.zone("graveyard", 0).length) + +within(game, frame, game.zone("graveyard", 1).length);
    }
    case "starting-life":
      return (game) => game.table.startingLife;
    case "storm":
      scope.recall("casts");
      return (game, { source }) => {
        let earlier = -1;
        for (let past = game.history; past; past = past.earlier)
          if (past.event.kind === "casts" && (earlier >= 0 || past.event.subject === source)) earlier++;
        return Math.max(0, earlier);
      };
    case "colours-spent":
    case "mana-spent": {
      const [memory, colours] = [linkMemory(scope, amount.what), amount.of === "colours-spent"];
      return (game, frame) =>
        sum(memory(game, frame).spent.map((count, type) => (colours ? +(count > 0 && type < 5) : count)));
    }
    case "paid": {
      const [memory, { mark }] = [linkMemory(scope, amount.what), amount];
      return (game, frame) => memory(game, frame).marks[mark] ?? 0;
    }
    case "count": {
      const kinds = amount.what.after?.map(({ has }) => has) ?? [];
      if (kinds.includes("history") && !kinds.includes("controller"))
        unsupported("a count of things that may have left");
      return linkSize(scope, amount.what);
    }
    case "stat": {
      // A spell has no power, so "its power" passes over one.
      const accepts =
        amount.stat === "mana value" || amount.what.is !== "it"
          ? OBJECTS
          : OBJECTS.filter((where) => where !== "stack");
      const [read, stat] = [linkRead(scope, amount.what, accepts), statOf(amount.stat)];
      return (game, frame) => sum(read(game, frame).map((ref) => stat(game, ref)));
    }
    case "greatest":
    case "total": {
      const [list, stat, total] = [listOf(linkFilter(scope, amount.among)), statOf(amount.stat), amount.of === "total"];
      return (game, frame) => {
        const values = list(game, frame).map((ref) => stat(game, ref));
        return total ? sum(values) : Math.max(0, ...values);
      };
    }
    case "kinds": {
      const [list, { kind }] = [listOf(linkFilter(scope, amount.among)), amount];
      return (game, frame) => kindsAmong(kind, game, list(game, frame));
    }
    case "counters": {
      const [read, { counter }] = [linkRead(scope, amount.on, amount.on.is === "it" ? OBJECTS : ANYTHING), amount];
      scope.volatile = true;
      return (game, frame) => sum(read(game, frame).map((ref) => countOf(game, ref, counter)));
    }
    case "life": {
      const read = linkRead(scope, amount.who, PLAYERS);
      scope.volatile = true;
      return (game, frame) => sum(read(game, frame).map((player) => game.players[player as Player].life));
    }
    case "devotion": {
      const colours = paletteOf([...amount.colours]);
      const pipsOf = (game: Game, ref: Ref): number =>
        game.traits(ref).cost?.pips.filter(({ palette }) => palette & colours).length ?? 0;
      return (game, { you }) =>
        sum(game.battlefield.map((ref) => (game.controller(ref) === you ? pipsOf(game, ref) : 0)));
    }
    case "times":
    case "sum": {
      const [past, adds] = [linkPast(scope, amount.event), amount.of === "sum"];
      // A creature may attack in more than one combat.
      if (amount.event.on === "attacks")
        return (game, frame) => new Set(past(game, frame).map(({ subject }) => subject)).size;
      return (game, frame) => sum(past(game, frame).map((event) => (adds ? event.amount : 1)));
    }
    case "plus":
    case "minus":
    case "product": {
      const [first, second, { of }] = [linkSigned(scope, amount.first), linkSigned(scope, amount.second), amount];
      return (game, frame) =>
        of === "product"
          ? first(game, frame) * second(game, frame)
          : first(game, frame) + (of === "plus" ? 1 : -1) * second(game, frame);
    }
    case "half": {
      const [whole, round] = [linkSigned(scope, amount.whole), amount.round === "up" ? Math.ceil : Math.floor];
      return (game, frame) => round(whole(game, frame) / 2);
    }
    case "negative": {
      const positive = linkAmount(scope, amount.amount);
      return (game, frame) => 0 - positive(game, frame);
    }
  }
}

/** Never below zero (CR 107.1b), and at most just past the largest number. `per` is a "for each". */
export function linkAmount(scope: Scope, amount: Amount, per?: Amount): Read<number> {
  if (typeof amount === "number" && per === undefined) return () => amount;
  const [each, times] = [linkSigned(scope, amount), linkSigned(scope, per ?? 1)];
  return (game, frame) => Math.min(LARGEST_NUMBER + 1, Math.max(0, each(game, frame) * times(game, frame)));
}

const COMPARE: Readonly<Record<Bound["is"], (value: number, limit: number) => boolean>> = {
  "at-least": (value, limit) => value >= limit,
  "at-most": (value, limit) => value <= limit,
  exactly: (value, limit) => value === limit,
  above: (value, limit) => value > limit,
  below: (value, limit) => value < limit,
};

export function linkBound(scope: Scope, { is, amount }: Bound): (game: Game, frame: Frame, value: number) => boolean {
  const [compare, limit] = [COMPARE[is], linkSigned(scope, amount)];
  return (game, frame, value) => compare(value, limit(game, frame));
}

/** Links words in which X has this value. X's own words are linked afterwards, since they may refer to those. */
export function withX<T>(scope: Scope, x: Amount, link: () => T): { linked: T; fix: Read<void> } {
  const fixed = scope.slot();
  let value: Read<number> = () => 0;
  scope.x = (game, frame) => fixed.read(game, frame)[0] ?? value(game, frame);
  const linked = link();
  const defined = scope.x;
  scope.x = undefined;
  value = scope.aside(() => linkAmount(scope, x));
  scope.x = defined;
  return { linked, fix: (game, frame) => void bind(frame, fixed.at, [value(game, frame)]) };
}
