import type { Ability } from "../../abilities/script/ability.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { hasPart, type Node, nodesOf, OWN, partsOf } from "../../abilities/script/walk.ts";
import { FACE_UP } from "../../rules/link/face-down.ts";
import type { Linked } from "../../rules/program.ts";
import { type Abilities, CREATURE, INSTANT, KEYWORD_BITS, PERMANENT, type Traits } from "../../rules/traits.ts";
import { changeWorth } from "./effect-worth.ts";
import { directly, isCards, isPlayers, sideOf } from "./reading.ts";

// What a spell or an ability is for, which says when it is worth a thought. Each role is a bit.

/** It needs a main phase, or is best in one. */
export const SORCERY_SPEED = 1;
export const REMOVES = 2;
/** It wins a fight, or saves a creature. */
export const TRICK = 4;
export const COUNTERS = 8;
/** It changes who can attack or block, so it comes before attackers. */
export const PREPARES = 16;
export const TAPS = 32;
/** A creature at instant speed. */
export const AMBUSHES = 64;
/** Cards, life or anything else that is as good at the last moment. */
export const PROFITS = 128;
/** It finds cards, which may be wanted this turn. */
export const DIGS = 512;
/** It gives up a permanent, which is best done with one that is lost anyway. */
export const SACRIFICES = 256;

/** Whom the free choice of a target is meant for. */
export type Aim = "harm" | "help" | "either";

function aimOf(effect: Effect): Aim | undefined {
  const isFree = (what: Things | undefined): boolean =>
    what !== undefined &&
    partsOf(what, "is", ["target", "any-target"]).some((one) => sideOf(one) !== "own" && !isCards(one));
  switch (effect.do) {
    case "destroy":
    case "exile-until":
    case "tap":
    case "counter":
      return isFree(effect.what) ? "harm" : undefined;
    case "move":
      return isFree(effect.what) ? "harm" : undefined;
    case "fight":
      return isFree(effect.second) ? "harm" : undefined;
    case "damage":
      return effect.hits.some(({ to }) => isFree(to)) ? "harm" : undefined;
    case "put-counters":
      return !isFree(effect.on) ? undefined : /^(-|stun)/.test(effect.counters[0].counter) ? "harm" : "help";
    case "lasting":
      return aimOfStatement(effect.statement as Node, isFree);
    case "as":
      return isFree(effect.who) ? "either" : undefined;
    default:
      return undefined;
  }
}

function aimOfStatement(statement: Node, applies: (what: Things) => boolean): Aim | undefined {
  if (partsOf(statement, "says", ["control"]).some(({ what }) => applies(what))) return "harm";
  const changes = partsOf(statement, "says", ["changes"], OWN).flatMap(({ what, changes, also = [] }) =>
    applies(what) ? [...changes, ...also] : [],
  );
  if (changes.length === 0) return undefined;
  const signs = new Set(changes.map((change) => Math.sign(changeWorth(change))));
  const isMixed =
    signs.size > 1 ||
    changes.some(({ change }) => change === "base" || change === "becomes") ||
    hasShrinkingPump(changes);
  return isMixed ? "either" : signs.has(1) ? "help" : "harm";
}

const hasShrinkingPump = (changes: unknown): boolean =>
  partsOf(changes, "change", ["pump"]).some(
    (pump) => changeWorth(pump) > 0 && typeof pump.toughness === "number" && pump.toughness < 0,
  );

const effectsIn = (script: unknown): Effect[] =>
  (nodesOf(script, OWN).filter((node) => typeof node.do === "string") as Effect[]).map(directly);

function aimsIn(script: Ability): Aim[] {
  const worn = script.kind === "static" ? aimOfStatement(script, (what) => what.is === "attached") : undefined;
  return [worn, ...effectsIn(script).map(aimOf)].filter((aim) => aim !== undefined);
}

const aims = new WeakMap<Abilities, Aim>();

export function aimFor(abilities: Abilities): Aim {
  let aim = aims.get(abilities);
  if (aim) return aim;
  const all = new Set(abilities.all.flatMap(({ script }) => aimsIn(script)));
  aim = all.size === 1 ? [...all][0] : "either";
  aims.set(abilities, aim);
  return aim;
}

function rolesOfEffect(effect: Effect): number {
  const aim = aimOf(effect);
  switch (effect.do) {
    case "counter":
      return COUNTERS;
    case "tap":
      return aim ? TAPS | PREPARES : 0;
    case "lasting": {
      if (hasPart(effect, "says", ["may-play"])) return SORCERY_SPEED;
      const evades =
        hasPart(effect, "change", ["becomes", "cannot", "ignores-defender"]) ||
        /"(flying|haste|menace)"/.test(JSON.stringify(effect));
      const shrinks = aim !== undefined && aim !== "help" && hasPart(effect, "change", ["pump", "base"]);
      const animates = hasPart(effect, "change", ["becomes"]) && aim === undefined;
      return (
        TRICK |
        (animates ? AMBUSHES : 0) |
        (evades ? PREPARES : 0) |
        (shrinks ? REMOVES : 0) |
        (effect.until ? 0 : PROFITS)
      );
    }
    case "put-counters":
      return aim === "harm" ? REMOVES : TRICK | PROFITS;
    case "draw":
    case "look":
      return DIGS | PROFITS;
    case "regenerate":
    case "untap":
      return TRICK;
    case "damage":
      return effect.hits.every(({ to }) => to && isPlayers(to)) ? PROFITS : REMOVES;
    case "destroy":
    case "fight":
    case "exile-until":
    case "sacrifice":
      return REMOVES;
    case "move":
      return aim ? REMOVES : sideOf(effect.what) === "own" && !isCards(effect.what) ? TRICK | PROFITS : PROFITS;
    case "create":
      return effect.token.power === undefined ? PROFITS : PROFITS | AMBUSHES;
    case "sequence":
    case "may":
    case "if":
    case "otherwise":
    case "where":
    case "as":
    case "either":
    case "unless":
    case "add":
      return 0;
    default:
      return PROFITS;
  }
}

function rolesOfScript(script: Ability): number {
  const roles = effectsIn("text" in script ? script.text : undefined).reduce(
    (all, effect) => all | rolesOfEffect(effect),
    0,
  );
  const isModal = "text" in script && "modes" in script.text;
  // The card that a counterspell draws is no reason to cast it at nothing.
  return roles & COUNTERS && !isModal ? COUNTERS : roles;
}

export const isArrival = (script: Ability): boolean =>
  script.kind === "triggered" && hasPart(script.when, "on", ["enters"]) && hasPart(script.when, "is", ["self"]);

const roles = new WeakMap<Traits | Linked, number>();

export function rolesOfFace(face: Traits): number {
  let known = roles.get(face);
  if (known !== undefined) return known;
  const { types, abilities } = face;
  const text = abilities.all.reduce(
    (all, { kind, script }) => all | (kind === "spell" || isArrival(script) ? rolesOfScript(script) : 0),
    0,
  );
  if (types & INSTANT) known = text;
  else if ((abilities.bits & KEYWORD_BITS.flash) === 0 || (types & PERMANENT) === 0) known = SORCERY_SPEED;
  else if (types & CREATURE) known = AMBUSHES | PROFITS | (text & (COUNTERS | TRICK));
  else known = SORCERY_SPEED | text | (aimFor(abilities) === "harm" ? REMOVES : TRICK);
  if (abilities.ways.some(({ way }) => way.quick)) known |= TRICK;
  roles.set(face, known);
  return known;
}

export function rolesOfAbility(ability: Linked): number {
  let known = roles.get(ability);
  if (known !== undefined) return known;
  const { script } = ability;
  if (ability.kind !== "activated" || ability.speed === "mana") known = 0;
  else if (script.kind !== "activated" || ability.speed === "special")
    known = SORCERY_SPEED | (partsOf(script, "do", ["mark"]).some(({ mark }) => mark === FACE_UP) ? TRICK : 0);
  else {
    const isSlow = script.limits?.some(({ only }) => only === "sorcery") || hasPart(script.cost, "pay", ["loyalty"]);
    const fetchesLand = hasPart(script.text, "do", ["search"]);
    known = isSlow ? SORCERY_SPEED : rolesOfScript(script) | (fetchesLand ? SORCERY_SPEED : 0);
    if (!isSlow && hasPart(script.cost, "do", ["sacrifice"])) known |= SACRIFICES;
  }
  roles.set(ability, known);
  return known;
}
