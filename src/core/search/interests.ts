import { LAND_TYPES } from "../abilities/glossary/types.ts";
import type { Ability, Change, Cost, Duration, Keyword, Limit, Statement } from "../abilities/script/ability.ts";
import type { Amount } from "../abilities/script/amount.ts";
import type { Condition, Happening, Moment } from "../abilities/script/condition.ts";
import type { Effect, Mana } from "../abilities/script/effect.ts";
import type { Filter, Place, Quality, Things } from "../abilities/script/things.ts";
import type { EventKind } from "../rules/events.ts";
import type { Modelled } from "../rules/link/card.ts";
import { keywordMeanings, type ScriptNode, visitNodes } from "./script-nodes.ts";

// What a card's script takes an interest in. The search skips an order of play only where no card has an interest
// that could tell it from another. A bit set needlessly costs time, and one left out can lose a line.

/** It waits for one of its controller's steps, or works only in it. */
export const STEP: Readonly<Record<Moment, number>> = {
  upkeep: 1 << 0,
  draw: 1 << 1,
  main1: 1 << 2,
  combat: 1 << 3,
  "end-combat": 1 << 4,
  main2: 1 << 5,
  end: 1 << 6,
};
export const THEIR_STEPS: number = 1 << 7;
/** It counts by the turn, so one turn is not as good as another. */
export const TURNS: number = 1 << 8;
/** It reads or touches what the opponent draws and plays. */
export const THEIR_CARDS: number = 1 << 9;
/** It cares who attacks, who is tapped, or what damage is dealt. */
export const COMBAT: number = 1 << 10;
export const OWN_LIFE: number = 1 << 11;
export const THEIR_LIFE: number = 1 << 12;
/** It reaches into a library, or outside the game. */
export const DIGS: number = 1 << 13;
/** It brings another card into play or into a hand, or lets it be cast when it otherwise could not. */
export const BRINGS: number = 1 << 14;
/** It counts a hand, or discards from it. */
export const HAND: number = 1 << 15;
/** It refers to spells or abilities on the stack, or to how many were cast. */
export const STACK: number = 1 << 16;
/** It uses up or moves a permanent other than a land that goes by its own ability. */
export const GIVES_UP: number = 1 << 17;
/** Without targeting them, it can untap or do away with lands, or with other permanents, that could first make mana. */
export const SPOILS_LANDS: number = 1 << 18;
export const SPOILS_OTHERS: number = 1 << 19;
/** It reads a graveyard, or cares that a permanent leaves. */
export const DEATHS: number = 1 << 20;
/** It reads which mana was spent. */
export const SPENT: number = 1 << 21;
/** It can make a creature of another permanent, which then matters for having just arrived. */
export const ANIMATES: number = 1 << 22;
/** It counts or measures permanents. */
export const COUNTS: number = 1 << 23;

/** It searches for lands, and reaches no other card. */
export const FETCHES: number = 1 << 24;

export interface Interests {
  readonly all: number;
  /** Of what can still happen once it has been cast and has entered. */
  readonly later: number;
  /** Of its costs, which give no chance to respond. */
  readonly costs: number;
}

const COMBAT_EVENTS: readonly string[] = [
  ...["attacks", "attacks-alone", "attacks-with", "blocks", "blocked", "unblocked"],
  ...["deals", "damaged", "tapped", "untapped", "gains", "loses"],
];
export const COMBAT_KINDS: readonly EventKind[] = [
  "attack",
  "unblocked",
  "damage",
  "tapped",
  "untapped",
  "gains",
  "loses",
];
const COMBAT_STATUSES: readonly string[] = ["tapped", "untapped", "attacking", "blocking", "blocked", "unblocked"];
const TAPPING_KEYWORDS: readonly string[] = ["convoke", "improvise"];

const isSelf = (things: Things | undefined): boolean => things?.is === "self";
const isYou = (things: Things | undefined): boolean => things?.is === "you";

function spoilsBy({ any, after = [] }: Filter): number {
  const words = any.flatMap((one) => one.words);
  if (words.some((word) => word.has === "head" && word.head !== "permanent" && word.head !== "token")) return 0;
  if (after.some(({ has }) => has === "place" || has === "among-them")) return 0;
  const kinds = words.flatMap((word) => (word.has === "type" || word.has === "subtype" ? word.name : []));
  const lands = kinds.length === 0 || kinds.some((kind) => ["Land", "Artifact", ...LAND_TYPES].includes(kind));
  return (lands ? SPOILS_LANDS : 0) | SPOILS_OTHERS;
}

function spoils(things: Things | undefined): number {
  if (things?.is === "both" || things?.is === "either") return things.each.reduce((bits, one) => bits | spoils(one), 0);
  const isGroup = things?.is === "some" || things?.is === "all" || things?.is === "each" || things?.is === "yours";
  return isGroup ? spoilsBy(things.what) : things?.is === "attached" ? SPOILS_LANDS | SPOILS_OTHERS : 0;
}

function mayBePermanent(things: Things): boolean {
  if ("from" in things && things.from) return false;
  if (things.is === "target" || things.is === "some") return spoilsBy(things.what) !== 0;
  return !["top", "rest", "some-of-them", "one-per-type", "contents"].includes(things.is);
}

function onlyFetchesLands(script: Ability): boolean {
  const effects: Effect[] = [];
  visitNodes(script, (node) => typeof node.do === "string" && effects.push(node as Effect));
  const isLand = (word: Quality): boolean => "name" in word && (word.name === "Land" || LAND_TYPES.includes(word.name));
  const fetches = (effect: Effect): boolean =>
    effect.do === "search" && effect.what.any.every(({ words }) => words.some(isLand));
  const isPart = (effect: Effect): boolean =>
    effect.do === "move"
      ? effect.to.zone === "battlefield" && ["it", "them", "that", "those"].includes(effect.what.is)
      : effect.do === "sacrifice"
        ? isSelf(effect.what)
        : fetches(effect) || ["sequence", "may", "shuffle", "pay-life"].includes(effect.do);
  return effects.some(fetches) && effects.every(isPart);
}

function ofEffect(effect: Effect, isLand: boolean): number {
  switch (effect.do) {
    case "draw":
    case "mill":
    case "look":
    case "search":
    case "shuffle":
    case "reveal-until":
      return DIGS;
    case "discard":
      return isSelf(effect.what) ? 0 : HAND;
    case "sacrifice":
      return isLand && isSelf(effect.what) ? 0 : GIVES_UP | spoils(effect.what);
    case "destroy":
    case "exile-until":
      return GIVES_UP | spoils(effect.what);
    case "move":
      return BRINGS | (mayBePermanent(effect.what) ? GIVES_UP : 0) | spoils(effect.what);
    case "untap":
    case "tap-or-untap":
      return COMBAT | spoils(effect.what);
    case "damage":
      return effect.hits.reduce((bits, { to }) => bits | spoils(to), 0);
    case "counter":
    case "copy":
      return STACK;
    case "cast":
    case "create-copy":
      return BRINGS;
    case "become-copy":
    case "transform":
      return BRINGS | ANIMATES;
    case "set-life":
      return OWN_LIFE | THEIR_LIFE;
    case "as":
      return isYou(effect.who) || ["lose", "gain"].includes(effect.effect.do) ? 0 : THEIR_CARDS;
    case "later":
      return effect.turn ? TURNS : 0;
    default:
      return 0;
  }
}

function ofHappening(event: Happening, granted: boolean): number {
  if (event.on === "step") return STEP[event.step] | (isYou(event.whose) ? 0 : THEIR_STEPS);
  if (["dies", "leaves", "moves", "sacrifices"].includes(event.on)) return DEATHS;
  // A creature's own combat triggers are read from the creature when it could attack.
  const isOwn = "what" in event && isSelf(event.what) && !granted;
  return COMBAT_EVENTS.includes(event.on) && !isOwn ? COMBAT : 0;
}

function ofCondition(condition: Condition): number {
  switch (condition.if) {
    case "holds":
      return condition.what === "cards" ? HAND | THEIR_CARDS : OWN_LIFE | (isYou(condition.who) ? 0 : THEIR_LIFE);
    case "controls":
    case "controls-more":
    case "controls-any":
    case "controls-all":
    case "exist":
      return (
        COUNTS | ("who" in condition && isYou(condition.who) && condition.if !== "controls-more" ? 0 : THEIR_CARDS)
      );
    case "turn":
      return TURNS;
    case "main-phase":
      return STEP.upkeep;
    case "spent":
      return SPENT;
    default:
      return 0;
  }
}

function ofAmount(amount: Exclude<Amount, number>): number {
  if (amount.of === "life") return OWN_LIFE | (isYou(amount.who) ? 0 : THEIR_LIFE);
  if (amount.of === "colours-spent" || amount.of === "mana-spent") return SPENT;
  return ["count", "stat", "greatest", "total", "kinds", "counters", "devotion"].includes(amount.of) ? COUNTS : 0;
}

function ofQuality(quality: Quality): number {
  if (quality.has === "status") return COMBAT_STATUSES.includes(quality.status) ? COMBAT : 0;
  if (quality.has === "targets") return STACK;
  return 0;
}

function ofThings(things: Things): number {
  if (things.is === "top") return DIGS;
  if (things.is === "contents") return things.of.zone === "hand" ? HAND : 0;
  if (things.is !== "target" && things.is !== "all" && things.is !== "each") return 0;
  const heads = things.what.any.flatMap(({ words }) => words.flatMap((word) => (word.has === "head" ? word.head : [])));
  const onStack = things.is === "target" && (heads.includes("spell") || heads.includes("ability"));
  return (onStack ? STACK : 0) | (spoilsBy(things.what) & SPOILS_LANDS && heads[0] !== "player" ? THEIR_CARDS : 0);
}

function ofStatement(statement: Statement): number {
  if (statement.says === "may-play" || statement.says === "flash" || statement.says === "flashback") return BRINGS;
  if (statement.says !== "changes") return 0;
  const harms = (change: Change): boolean =>
    change.change === "pump"
      ? typeof change.toughness !== "number" || change.toughness < 0
      : ["loses-all", "becomes", "base", "cannot"].includes(change.change);
  return statement.changes.some(harms) ? spoils(statement.what) : 0;
}

function ofChange(change: Change): number {
  if (change.change === "becomes") return ANIMATES;
  if (change.change === "cannot") return change.do.includes("untap") ? COMBAT : 0;
  const grantsActivated = change.change === "gains" && change.abilities.some(({ kind }) => kind === "activated");
  return grantsActivated || change.change === "borrows" ? COMBAT | BRINGS : 0;
}

const ZONE_BITS: Partial<Record<Place["zone"], number>> = {
  library: DIGS,
  outside: DIGS,
  graveyard: DEATHS,
  stack: STACK,
};

function ofPlace({ zone, whose }: Place, key: string | undefined): number {
  if (key === "to") return zone === "library" ? DIGS : 0;
  return (
    (ZONE_BITS[zone] ?? 0) |
    (zone === "hand" && key === "place" ? HAND : 0) |
    (whose && !isYou(whose) ? THEIR_CARDS : 0)
  );
}

const DURATION_BITS: Partial<Record<Duration["until"], number>> = {
  combat: COMBAT,
  "your-end-step": STEP.end,
  "your-turn": TURNS,
  "your-turn-ends": TURNS,
  "next-untap": TURNS | COMBAT,
};

function ofNode(node: ScriptNode, keys: readonly string[], isLand: boolean): number {
  const has = (key: string): boolean => typeof node[key] === "string";
  if (has("do")) return ofEffect(node as Effect, isLand);
  if (has("on")) return node.has ? 0 : ofHappening(node as Happening, keys.includes("changes"));
  if (has("if")) return ofCondition(node as Condition);
  if (has("of")) return ofAmount(node as Exclude<Amount, number>);
  if (has("has")) return ofQuality(node as Quality);
  if (has("is")) return ofThings(node as Things);
  if (has("says")) return ofStatement(node as Statement);
  if (has("change")) return ofChange(node as Change);
  if (has("zone")) return ofPlace(node as unknown as Place, keys.at(-1));
  if (has("until")) return DURATION_BITS[(node as Duration).until] ?? 0;
  if (has("pay")) return (node as Cost).pay === "crew" ? COMBAT : 0;
  if (has("makes")) return (node as Mana & { among?: string }).among === "opposing-lands" ? THEIR_CARDS : 0;
  if (has("only"))
    return (node as Limit).only === "upkeep" ? STEP.upkeep : (node as Limit).only === "once-a-turn" ? TURNS : 0;
  if (keys.at(-1) === "keywords") {
    const { name } = node as unknown as Keyword;
    return TAPPING_KEYWORDS.includes(name) ? COMBAT : name === "delve" ? DEATHS | GIVES_UP : 0;
  }
  return (node.kind === "chapter" ? STEP.main1 : 0) | (node.onceATurn ? TURNS : 0) | (node.helped ? COMBAT : 0);
}

function isOverOnceInPlay(script: Ability): boolean {
  if (script.kind !== "triggered")
    return ["spell", "entering", "resolved", "extra-cost", "discount"].includes(script.kind);
  return (script.when.on === "enters" || script.when.on === "casts") && isSelf(script.when.what);
}

export function interestsOf({ definition, paragraphs }: Modelled, isLand: boolean): Interests {
  const recalled = [...definition.recalls];
  const counting = recalled.length === 0 ? 0 : TURNS | (recalled.includes("casts") ? STACK : 0);
  const always =
    counting |
    (recalled.some((kind) => COMBAT_KINDS.includes(kind)) ? COMBAT : 0) |
    (recalled.includes("move") || recalled.includes("sacrifices") ? DEATHS : 0);
  let [all, later, costs] = [always, always, 0];
  const scripts = definition.blank ? [] : paragraphs.flatMap(({ script, fault }) => (script && !fault ? script : []));
  for (const script of scripts) {
    const parts = script.kind === "keywords" ? script.keywords.flatMap(keywordMeanings) : [script];
    const lasts = parts.length === 0 || !parts.every(isOverOnceInPlay);
    const fetches = onlyFetchesLands(script);
    visitNodes(script, (node, keys) => {
      const found = ofNode(node, keys, isLand);
      const bits = fetches && found & (DIGS | BRINGS) ? (found & ~(DIGS | BRINGS | GIVES_UP)) | FETCHES : found;
      all |= bits;
      if (lasts) later |= bits;
      if (script.kind === "entering" || keys.includes("cost") || keys.includes("extra")) costs |= bits;
    });
  }
  return { all, later, costs };
}
