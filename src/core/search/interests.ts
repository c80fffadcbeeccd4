import { LAND_TYPES } from "../abilities/glossary/types.ts";
import type { Ability, Change, Cost, Duration, Keyword, Limit, Statement } from "../abilities/script/ability.ts";
import type { Amount } from "../abilities/script/amount.ts";
import type { Condition, Happening } from "../abilities/script/condition.ts";
import type { Effect, Mana } from "../abilities/script/effect.ts";
import type { Filter, Place, Quality, Things } from "../abilities/script/things.ts";
import { hasPart, partsOf } from "../abilities/script/walk.ts";
import type { EventKind } from "../rules/events.ts";
import { spendingRead } from "../rules/mana/spending.ts";
import * as I from "./interest-bits.ts";
import { isOpponent, isSelf, isYou, mayHarm, onlyFetchesLands, onlyTargetsToHurt } from "./paragraphs.ts";
import { keywordMeanings, type ScriptNode, visitNodes } from "./script-nodes.ts";

export interface Interests {
  readonly all: number;
  /** Of what can still happen once it has been cast and has entered. */
  readonly later: number;
  /** Of its costs, which give no chance to respond. */
  readonly costs: number;
}

const COMBAT_EVENTS: readonly string[] = [
  ...["attacks", "attacks-with", "blocks", "blocked", "unblocked"],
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

function spoilsBy({ any, after = [] }: Filter): number {
  const words = any.flatMap((one) => one.words);
  if (words.some((word) => word.has === "head" && word.head !== "permanent" && word.head !== "token")) return 0;
  if (after.some(({ has }) => has === "place" || has === "among-them")) return 0;
  const kinds = words.flatMap((word) => (word.has === "type" || word.has === "subtype" ? word.name : []));
  const lands = kinds.length === 0 || kinds.some((kind) => ["Land", "Artifact", ...LAND_TYPES].includes(kind));
  return (lands ? I.SPOILS_LANDS : 0) | I.SPOILS_OTHERS;
}

function spoils(things: Things | undefined): number {
  if (things?.is === "both" || things?.is === "either") return things.each.reduce((bits, one) => bits | spoils(one), 0);
  const isGroup = things?.is === "some" || things?.is === "all" || things?.is === "each" || things?.is === "yours";
  return isGroup ? spoilsBy(things.what) : things?.is === "attached" ? I.SPOILS_LANDS | I.SPOILS_OTHERS : 0;
}

/** Two spells that each need a creature to harm can share one only if the second is cast before the first resolves. */
function kills(things: Things | undefined): number {
  if (things?.is === "both") return things.each.reduce((bits, one) => bits | kills(one), 0);
  return (things?.is === "target" || things?.is === "that") && spoilsBy(things.what) !== 0 ? I.GIVES_UP : 0;
}

function mayBePermanent(things: Things): boolean {
  if ("from" in things && things.from) return false;
  if (things.is === "target" || things.is === "some") return spoilsBy(things.what) !== 0;
  return !["top", "rest", "some-of-them", "one-per-type", "contents"].includes(things.is);
}

function ofEffect(effect: Effect, isLand: boolean): number {
  switch (effect.do) {
    case "draw":
    case "mill":
    case "look":
    case "shuffle":
    case "reveal-until":
      return I.DIGS;
    case "search":
      return I.DIGS | (effect.also ? I.DEATHS | I.HAND : 0);
    case "manifest":
      return I.DIGS | I.BRINGS;
    case "pass-counters":
      return I.COUNTS | I.SPOILS_OTHERS;
    case "mark":
      return I.COUNTS | I.BRINGS | I.COMBAT;
    case "add":
      return effect.keeps ? I.COMBAT | I.TURNS : 0;
    case "discard":
      return isSelf(effect.what) ? 0 : I.HAND;
    case "sacrifice":
      return isLand && isSelf(effect.what) ? 0 : I.GIVES_UP | spoils(effect.what);
    case "destroy":
    case "exile-until":
      return I.GIVES_UP | spoils(effect.what);
    case "move":
      return I.BRINGS | (mayBePermanent(effect.what) ? I.GIVES_UP : 0) | spoils(effect.what);
    case "untap":
    case "tap-or-untap":
      return I.COMBAT | spoils(effect.what);
    case "damage":
      return effect.hits.reduce((bits, { to }) => bits | spoils(to) | kills(to), 0);
    case "fight":
      return I.GIVES_UP;
    case "put-counters": {
      const shrinks = effect.counters.some(({ counter }) => counter.startsWith("-"));
      return (spoils(effect.on) ? I.COUNTS | I.SPOILS_OTHERS : 0) | (shrinks ? kills(effect.on) : 0);
    }
    case "counter":
    case "copy":
      return I.STACK;
    case "cast":
    case "create-copy":
      return I.BRINGS;
    case "become-copy":
    case "transform":
      return I.BRINGS | I.ANIMATES;
    case "set-life":
      return I.OWN_LIFE | I.THEIR_LIFE;
    case "as":
      return isYou(effect.who) || ["lose", "gain"].includes(effect.effect.do) ? 0 : I.THEIR_CARDS;
    case "pay":
    case "spend":
    case "unless":
    case "win":
    case "proliferate":
    case "for-each":
      return I.COUNTS;
    case "later":
      return effect.turn ? I.TURNS : 0;
    default:
      return 0;
  }
}

function ofHappening(event: Happening, keys: readonly string[]): number {
  if (event.on === "step") return I.STEP[event.step] | (isYou(event.whose) ? 0 : I.THEIR_STEPS);
  if (event.on === "crime") return I.HURT | I.STACK | I.AIMS | I.THEIR_CARDS;
  if (event.on === "expends") return I.SPENT | I.TURNS;
  // What is untapped as it enters can make mana between two triggers.
  if (event.on === "enters" && event.status) return I.COUNTS | I.SPOILS_LANDS | I.SPOILS_OTHERS;
  // Its own attack, but one that depends on who else attacks.
  if (event.on === "attacks-alone" || "allies" in event) return I.COMBAT;
  const subject = "who" in event ? event.who : "what" in event ? event.what : undefined;
  // A permanent's own triggers are read from the permanent, when it could attack or be hurt.
  const isOwn = "what" in event && isSelf(event.what) && !keys.includes("changes");
  if (["dies", "leaves", "moves", "sacrifices"].includes(event.on)) return isOwn ? I.OWN_DEATH : I.DEATHS;
  const isHurt = ["targeted", "damaged", "loses"].includes(event.on)
    ? !isOpponent(subject)
    : event.on === "deals" && event.kind !== "combat";
  const isAwaited = keys.includes("when") && keys.at(-2) !== "condition";
  const isOfCombat = COMBAT_EVENTS.includes(event.on) && !(event.on === "deals" && event.kind === "noncombat");
  const fights = isOfCombat && !isOwn && (isAwaited || !["loses", "damaged", "gains"].includes(event.on));
  return (isHurt ? I.HURT : 0) | (fights ? I.COMBAT : 0);
}

function ofCondition(condition: Condition): number {
  switch (condition.if) {
    case "holds":
      return condition.what === "cards"
        ? I.HAND | I.THEIR_CARDS
        : I.OWN_LIFE | (isYou(condition.who) ? 0 : I.THEIR_LIFE);
    case "controls":
    case "controls-more":
    case "controls-any":
    case "controls-all":
    case "exist":
      return (
        I.COUNTS | ("who" in condition && isYou(condition.who) && condition.if !== "controls-more" ? 0 : I.THEIR_CARDS)
      );
    case "turn":
    case "resolution":
      return I.TURNS;
    case "step":
      return I.COMBAT | I.STEP.upkeep;
    case "main-phase":
      return I.STEP.upkeep;
    case "not":
      return condition.condition.if === "happened" ? I.COMBAT | I.HURT : 0;
    case "happened":
      return condition.bound && condition.bound.is !== "at-least" ? I.COMBAT | I.HURT : 0;
    case "spent":
    case "paid":
    case "did":
    case "won":
    case "done":
    case "and":
    case "or":
      return 0;
    default:
      return I.COUNTS;
  }
}

/** Losing a permanent can make it true, or a drawback's condition false. */
function wantsFewer(condition: Condition): number {
  const counts = (one: Condition): boolean =>
    one.if.startsWith("controls") || one.if === "exist" || one.if === "compare";
  const isCeiling =
    condition.if === "controls-more" ||
    ("bound" in condition && !["at-least", "above"].includes(condition.bound?.is ?? "above"));
  return (counts(condition) && isCeiling) || (condition.if === "not" && counts(condition.condition)) ? I.HURT : 0;
}

function ofAmount(amount: Exclude<Amount, number>): number {
  if (amount.of === "life") return I.OWN_LIFE | (isYou(amount.who) ? 0 : I.THEIR_LIFE);
  return ["count", "stat", "greatest", "total", "kinds", "counters", "devotion"].includes(amount.of) ? I.COUNTS : 0;
}

function ofQuality(quality: Quality): number {
  if (quality.has === "status") return COMBAT_STATUSES.includes(quality.status) ? I.COMBAT : 0;
  if (quality.has === "targets") return I.STACK;
  if (quality.has === "size") return I.COUNTS;
  return 0;
}

function ofThings(things: Things): number {
  if (things.is === "top") return I.DIGS | (isYou(things.of) ? 0 : I.THEIR_CARDS);
  if (things.is === "attacked") return I.COMBAT;
  if (things.is === "contents") return things.of.zone === "hand" ? I.HAND : 0;
  if (things.is !== "target" && things.is !== "all" && things.is !== "each") return 0;
  const heads = things.what.any.flatMap(({ words }) => words.flatMap((word) => (word.has === "head" ? word.head : [])));
  const onStack = things.is === "target" && (heads.includes("spell") || heads.includes("ability"));
  return (
    (onStack ? I.STACK : 0) | (spoilsBy(things.what) & I.SPOILS_LANDS && heads[0] !== "player" ? I.THEIR_CARDS : 0)
  );
}

function ofStatement(statement: Statement): number {
  if (statement.says === "may-play" || statement.says === "flash" || statement.says === "flashback") return I.BRINGS;
  if (statement.says === "toll") return I.COMBAT;
  if (statement.says === "costs" && statement.nth) return I.TURNS;
  if (statement.says === "escape") return I.BRINGS | I.DEATHS;
  if (statement.says === "one-spell") return I.TURNS | I.STACK;
  if (statement.says === "least-cost" || statement.says === "extra-mana") return I.COUNTS;
  if (statement.says === "wins-by-drawing") return I.DIGS | I.COUNTS;
  if (statement.says !== "changes") return 0;
  const harms = (change: Change): boolean =>
    change.change === "pump"
      ? typeof change.toughness !== "number" || change.toughness < 0
      : ["loses-all", "becomes", "base", "cannot"].includes(change.change);
  const shrinks = partsOf(statement.changes, "change", ["pump"]).some(({ toughness }) =>
    hasPart(toughness, "of", ["negative"]),
  );
  // What resolves before it decides which permanents it reaches.
  const reaching =
    (statement.changes.some(harms) ? spoils(statement.what) : 0) | (spoils(statement.what) ? I.COUNTS : 0);
  return reaching | (shrinks ? kills(statement.what) : 0);
}

function ofChange(change: Change): number {
  if (change.change === "becomes") return I.ANIMATES;
  if (change.change === "not-creature") return I.ANIMATES | I.COMBAT | I.COUNTS;
  if (change.change === "cannot") return change.do.includes("untap") || change.do.includes("attack") ? I.COMBAT : 0;
  const grantsActivated = change.change === "gains" && change.abilities.some(({ kind }) => kind === "activated");
  return grantsActivated || change.change === "borrows" ? I.COMBAT | I.BRINGS : 0;
}

function ofCost(cost: Cost): number {
  if (cost.pay === "loyalty") return typeof cost.change === "number" && cost.change >= 0 ? 0 : I.GIVES_UP;
  return cost.pay === "crew" || "bent" in cost ? I.COMBAT : 0;
}

function ofMana(mana: Mana): number {
  if (mana.makes === "symbols") return 0;
  if (mana.among === "opposing-lands") return I.THEIR_CARDS;
  return mana.what
    ? I.COUNTS | (partsOf(mana.what, "has", ["controller"]).some(({ who }) => isYou(who)) ? 0 : I.THEIR_CARDS)
    : 0;
}

const ZONE_BITS: Partial<Record<Place["zone"], number>> = {
  library: I.DIGS,
  outside: I.DIGS,
  graveyard: I.DEATHS,
  stack: I.STACK,
};

function ofPlace({ zone, whose }: Place, key: string | undefined): number {
  // A card that only takes itself from a graveyard has no interest in what else is there.
  if (key === "from" && zone === "graveyard") return I.OWN_DEATH;
  if (key === "to") return zone === "library" ? I.DIGS : 0;
  return (
    (ZONE_BITS[zone] ?? 0) |
    (zone === "hand" && key === "place" ? I.HAND : 0) |
    (whose && !isYou(whose) ? I.THEIR_CARDS : 0)
  );
}

const DURATION_BITS: Partial<Record<Duration["until"], number>> = {
  combat: I.COMBAT,
  "your-end-step": I.STEP.end,
  "your-turn": I.TURNS,
  "your-turn-ends": I.TURNS,
  "next-untap": I.TURNS | I.COMBAT,
};

function ofNode(node: ScriptNode, keys: readonly string[], isLand: boolean): number {
  const has = (key: string): boolean => typeof node[key] === "string";
  if (has("do")) return ofEffect(node as Effect, isLand);
  if (has("on")) return node.has ? 0 : ofHappening(node as Happening, keys);
  if (has("if")) return ofCondition(node as Condition) | wantsFewer(node as Condition);
  if (node.of === "graveyards") return I.COUNTS | I.DEATHS;
  if (has("of")) return ofAmount(node as Exclude<Amount, number>);
  if (has("has")) return ofQuality(node as Quality);
  if (has("is")) return ofThings(node as Things);
  if (has("says")) return ofStatement(node as Statement);
  if (has("change")) return ofChange(node as Change);
  if (has("zone")) return ofPlace(node as unknown as Place, keys.at(-1));
  if (has("until")) return DURATION_BITS[(node as Duration).until] ?? 0;
  if (has("pay")) return ofCost(node as Cost);
  if (has("makes")) return ofMana(node as Mana);
  if (has("only"))
    return (node as Limit).only === "upkeep" ? I.STEP.upkeep : (node as Limit).only === "once-a-turn" ? I.TURNS : 0;
  if (keys.at(-1) === "keywords") {
    const { name } = node as unknown as Keyword;
    // Its other text reaches a whole group.
    if (name === "overload") return I.COUNTS | I.SPOILS_LANDS | I.SPOILS_OTHERS | I.THEIR_CARDS | I.HARMS;
    return TAPPING_KEYWORDS.includes(name) ? I.COMBAT : name === "delve" ? I.DEATHS | I.GIVES_UP : 0;
  }
  const isByTurn = node.onceATurn || node.takenOnce || node.fresh || node.keyword === "power-up";
  const bits = (node.kind === "chapter" ? I.STEP.main1 : 0) | (isByTurn ? I.TURNS : 0);
  return bits | (node.helped ? I.COMBAT : 0) | (node.targeting ? I.AIMS : 0);
}

function isOverOnceInPlay(script: Ability): boolean {
  if (script.kind !== "triggered")
    return ["spell", "entering", "resolved", "extra-cost", "discount"].includes(script.kind);
  return (script.when.on === "enters" || script.when.on === "casts") && isSelf(script.when.what);
}

export function interestsOf(scripts: readonly Ability[], isLand: boolean): Interests {
  let [all, later, costs] = [0, 0, 0];
  for (const script of scripts) {
    const parts = script.kind === "keywords" ? script.keywords.flatMap(keywordMeanings) : [script];
    const fetches = onlyFetchesLands(script);
    let bits = (parts.some(mayHarm) ? I.HARMS : 0) | (onlyTargetsToHurt(script) ? 0 : I.AIMS);
    if (parts.some((part) => spendingRead(part) === "others")) bits |= I.SPENT;
    visitNodes(script, (node, keys) => {
      const found = ofNode(node, keys, isLand);
      const own =
        fetches && found & (I.DIGS | I.BRINGS) ? (found & ~(I.DIGS | I.BRINGS | I.GIVES_UP)) | I.FETCHES : found;
      bits |= own;
      if (script.kind === "entering" || keys.includes("cost") || keys.includes("extra")) costs |= own;
    });
    all |= bits;
    if (parts.length === 0 || !parts.every(isOverOnceInPlay)) later |= bits;
  }
  return { all, later, costs };
}

/** Of a card that looks back on these kinds of event. */
export function interestsInRecalling(kinds: readonly EventKind[]): number {
  const bitsOf = (kind: EventKind): number =>
    kind === "casts"
      ? I.STACK
      : kind === "damage" || kind === "loses" || kind === "gains"
        ? I.DAMAGE
        : COMBAT_KINDS.includes(kind)
          ? I.COMBAT
          : kind === "move" || kind === "sacrifices"
            ? I.DEATHS
            : 0;
  return kinds.reduce((bits, kind) => bits | I.TURNS | bitsOf(kind), 0);
}
