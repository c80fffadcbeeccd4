import type { Activated, Cost, Limit } from "../../abilities/script/ability.ts";
import type { Condition } from "../../abilities/script/condition.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import type { Zone } from "../../abilities/script/things.ts";
import { hasPart, OWN, partsOf } from "../../abilities/script/walk.ts";
import { hasFlash, isMainPhase } from "../priority.ts";
import type { Activation, Production, Read } from "../program.ts";
import { linkAmount } from "./amounts.ts";
import { linkCondition } from "./conditions.ts";
import { linkCosts } from "./costs.ts";
import { linkSentences, linkText } from "./effects/sentences.ts";
import { isAlwaysTheSame, linkAdding } from "./mana.ts";
import { type CardContext, Scope, unsupported } from "./scope.ts";

const AWAY: readonly Zone[] = ["hand", "graveyard", "exile", "command", "library"];

/** The zone that the script takes its own card from, which is where it works (CR 113.6m). Granted abilities apart. */
export function homeZone(script: unknown): Zone | undefined {
  if (partsOf(script, "do", ["discard", "cycle"], OWN).some(({ what }) => what.is === "self")) return "hand";
  const places = [
    ...partsOf(script, "if", ["in"], OWN).map(({ what, place }) => (what.is === "self" ? place : undefined)),
    ...partsOf(script, "is", ["self"], OWN).map(({ from }) => from),
  ];
  return places.find((place) => place && AWAY.includes(place.zone))?.zone;
}

function onlyUntapsItself(text: Activated["text"]): boolean {
  const [first, ...rest] = "sentences" in text ? text.sentences : [];
  return rest.length === 0 && first?.do === "untap" && first.what.is === "self";
}

function linkLimit(scope: Scope, limit: Limit, key: string): Read<boolean> {
  switch (limit.only) {
    case "sorcery":
      return (game, { you }) => isMainPhase(game, you);
    // A limit keeps it from the planner, so it is used only with priority.
    case "instant":
      return () => true;
    case "upkeep":
      return (game, { you }) => game.step === "upkeep" && game.active === you;
    case "castable":
      return (game, { source, you }) =>
        !game.rule("no-casting", you, source) &&
        (isMainPhase(game, you) || hasFlash(game, you, source, game.traits(source)));
    case "once-a-turn":
      return (game, { source }) => game.object(source).memory.used[key] !== game.turn;
    case "once":
      return (game, { source }) => game.object(source).memory.used[key] === undefined;
    case "if":
      return linkCondition(scope.apart(), limit.condition);
  }
}

const givesItself = (cost: Cost): boolean =>
  cost.pay === "effect" && cost.effect.do === "sacrifice" && cost.effect.what.is === "self";
const paysLife = (cost: Cost): boolean =>
  cost.pay === "effect" && cost.effect.do === "pay-life" && typeof cost.effect.amount === "number";
const isSmallRider = (effect: Effect): boolean =>
  /^(damage|gain|lose)$/.test(effect.do) && !hasPart(effect, "is", ["some"]);

/** Only for an ability that asks nothing but which mana to make, and that uses itself up. */
function productionOf(scope: Scope, { cost, text, limits = [] }: Activated): Production | undefined {
  const [first, ...rest] = "sentences" in text ? text.sentences : [];
  const better =
    rest[0]?.do === "if" && rest[0].instead && rest[0].effect.do === "add" && !rest[0].effect.only
      ? { ...rest[0], effect: rest[0].effect }
      : undefined;
  const riders = rest.slice(better ? 1 : 0);
  const simple = cost.every(
    (one) =>
      one.pay === "tap" ||
      (one.pay === "mana" && !/[X/]/.test(one.mana.replace(/\{[WUBRG]\/[WUBRG]\}/g, ""))) ||
      givesItself(one) ||
      paysLife(one),
  );
  const once = cost.some((one) => one.pay === "tap" || givesItself(one));
  if (
    first?.do !== "add" ||
    (better && first.only) ||
    !simple ||
    !once ||
    !riders.every(isSmallRider) ||
    limits.some(({ only }) => only !== "if")
  )
    return undefined;
  const { makes: usual, only } = linkAdding(scope, first);
  const [holds, instead] = better
    ? [linkCondition(scope, better.condition), linkAdding(scope, better.effect).makes]
    : [];
  const makes: Production["makes"] =
    holds && instead ? (game, frame) => (holds(game, frame) ? instead : usual)(game, frame) : usual;
  const priced = cost.some((one) => givesItself(one) || paysLife(one)) || riders.some((rider) => rider.do !== "gain");
  const alike = first.mana.every(isAlwaysTheSame);
  const steady = alike && cost.length === 1 && cost[0].pay === "tap" && limits.length === 0 && !better && !only;
  return { makes, only, priced, steady, rider: riders.length > 0 ? linkSentences(scope, riders) : undefined };
}

function linkDiscount(scope: Scope, { discount, discountIf }: Activated): Read<number> | undefined {
  if (discount === undefined) return undefined;
  const [amount, holds] = [linkAmount(scope, discount), discountIf && linkCondition(scope, discountIf)];
  if (hasPart(discountIf, "is", ["it"])) unsupported("a discount that depends on the ability itself");
  return holds ? (game, frame) => (holds(game, frame) ? amount(game, frame) : 0) : amount;
}

const ENTERED_THIS_TURN: Condition = { if: "has", what: { is: "self" }, quality: { has: "history", on: "enters" } };

export function linkActivated(card: CardContext, ability: Activated): Activation {
  const zone =
    homeZone(ability.cost) ??
    (ability.cost.some((one) => one.pay === "tap" || givesItself(one))
      ? undefined
      : homeZone([ability.text, ability.limits])) ??
    "battlefield";
  if (zone === "command" || zone === "library" || (card.isSpell && zone === "battlefield"))
    unsupported(`an ability that is used from the ${zone}`);
  const scope = new Scope({ ...card, isSpell: false }, zone);
  const cost = linkCosts(scope, ability.cost);
  // A pronoun can mean a sacrificed source, but anything else that a cost used is called "the sacrificed creature".
  scope.antecedents = scope.antecedents.filter((one) => one === scope.self || one.done);
  const program = linkText(scope, ability.text);
  const loyalty = ability.cost.some(({ pay }) => pay === "loyalty");
  const limits: readonly Limit[] = [
    ...(ability.limits ?? []),
    ...(ability.keyword ? ([{ only: "once" }] as const) : []),
    ...(loyalty ? ([{ only: "sorcery" }, { only: "once-a-turn" }] as const) : []),
  ];
  const key = loyalty ? "loyalty" : `${program.id}`;
  const tests = limits.map((limit) => linkLimit(scope, limit, key));
  const addsMana = hasPart(ability.text, "do", ["add"], OWN);
  const isMana = addsMana && !loyalty && program.modes.every(({ targets }) => targets.length === 0);
  return {
    kind: "activated",
    zone,
    cost,
    program,
    allowed: (game, frame) => tests.every((test) => test(game, frame)),
    remembers: limits.some(({ only }) => only.startsWith("once")) ? key : undefined,
    discount: linkDiscount(scope.apart(), ability),
    poweredUp: ability.keyword === "power-up" ? linkCondition(scope.apart(), ENTERED_THIS_TURN) : undefined,
    exhausts: ability.keyword === "exhaust",
    speed: ability.special ? "special" : isMana ? "mana" : "stack",
    taps: ability.cost.some(({ pay }) => pay === "tap"),
    untapsSource: onlyUntapsItself(ability.text),
    production:
      isMana && zone === "battlefield" && ability.discount === undefined
        ? productionOf(scope.apart(), { ...ability, limits })
        : undefined,
  };
}
