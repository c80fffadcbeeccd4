import { LAND_TYPES } from "../abilities/glossary/types.ts";
import type { Ability, Change, Statement } from "../abilities/script/ability.ts";
import type { Effect } from "../abilities/script/effect.ts";
import type { Filter, Quality, Things } from "../abilities/script/things.ts";
import { keywordMeanings, visitNodes } from "./script-nodes.ts";

// What can be said of a paragraph as a whole. Each test lists what it knows to be safe, so a new primitive fails it.

export const isSelf = (things: Things | undefined): boolean => things?.is === "self";
export const isYou = (things: Things | undefined): boolean => things?.is === "you";

export function isOpponent(things: Things | undefined): boolean {
  if (things?.is !== "some" && things?.is !== "each" && things?.is !== "all" && things?.is !== "target")
    return things?.is === "defender";
  return things.what.any.every(({ words }) => words.some((word) => word.has === "head" && word.head === "opponent"));
}

const isLand = (word: Quality): boolean => "name" in word && (word.name === "Land" || LAND_TYPES.includes(word.name));
export const isOfLands = ({ any }: Filter): boolean => any.every(({ words }) => words.some(isLand));
const CONNECTIVES: readonly unknown[] = ["and", "or", "not"];

/** Whether some amount, condition or kind of mana in it reads anything other than which lands there are. */
export function countsMoreThanLands(script: Ability): boolean {
  let reads = false;
  visitNodes(script, (node) => {
    if (typeof node.if !== "string" && typeof node.of !== "string" && !(node.makes && node.what)) return;
    const counted = [node.what ?? node.among ?? node.each].flat() as (Filter | undefined)[];
    reads ||= !CONNECTIVES.includes(node.if) && !counted.every((filter) => filter?.any && isOfLands(filter));
  });
  return reads;
}

export function onlyFetchesLands(script: Ability): boolean {
  const effects: Effect[] = [];
  visitNodes(script, (node) => typeof node.do === "string" && effects.push(node as Effect));
  const fetches = (effect: Effect): boolean => effect.do === "search" && isOfLands(effect.what);
  const isPart = (effect: Effect): boolean =>
    effect.do === "move"
      ? effect.to.zone === "battlefield" && ["it", "them", "that", "those"].includes(effect.what.is)
      : effect.do === "sacrifice"
        ? isSelf(effect.what)
        : fetches(effect) || ["sequence", "may", "shuffle", "pay-life"].includes(effect.do);
  return effects.some(fetches) && effects.every(isPart);
}

const JOINTS: readonly Effect["do"][] = ["sequence", "if", "otherwise", "where", "as", "may"];
const HURTS: readonly Effect["do"][] = [...JOINTS, "damage", "lose", "gain", "copy"];

/** It has no target, or all that it does is deal damage or drain life. */
export function onlyTargetsToHurt(script: Ability): boolean {
  let [targets, doesMore] = [false, false];
  visitNodes(script, (node, keys) => {
    targets ||= node.is === "target" || node.is === "any-target" || node.name === "enchant";
    const isEffect = typeof node.do === "string" && !keys.includes("cost");
    const isFromTarget =
      node.do === "damage" && !isSelf((node as Effect & { by: Things }).by) && script.kind === "spell";
    doesMore ||= node.name === "enchant" || isFromTarget || (isEffect && !HURTS.includes(node.do as Effect["do"]));
    // How much it deals, or whether, can depend on the target.
    doesMore ||=
      node.of === "dealt" || node.of === "stat" || node.if === "is" || node.if === "has" || node.is === "controller";
  });
  return !targets || !doesMore;
}

const isGain = (change: Change): boolean =>
  change.change === "pump"
    ? [change.power, change.toughness].every((amount) => typeof amount === "number" && amount >= 0)
    : change.change === "gains"
      ? change.abilities.every((one) =>
          one.kind === "keywords"
            ? one.keywords.every(({ name }) => name !== "defender" && name !== "shroud")
            : !mayHarm(one),
        )
      : change.change === "needs-blockers" ||
        change.change === "untargetable" ||
        (change.change === "cannot" && change.do.every((what) => what.includes("block")));

function isWelcomeStatement(statement: Statement): boolean {
  if (statement.says === "changes") return [...statement.changes, ...(statement.also ?? [])].every(isGain);
  if (statement.says === "while" || statement.says === "where") return isWelcomeStatement(statement.statement);
  if (statement.says === "costs") return !statement.more;
  return ["defines", "may-play", "flashback", "flash", "as-if-hasty", "extra-lands", "extra-mana", "sees-top"].includes(
    statement.says,
  );
}

/** A goldfish does nothing with the cards that these give it. */
const THEIR_BUSINESS: readonly Effect["do"][] = ["reveal", "look", "move", "draw", "mill"];

function isWelcome(effect: Effect, opponentActs: boolean): boolean {
  switch (effect.do) {
    case "sequence":
      return isWelcome(effect.first, opponentActs) && isWelcome(effect.second, opponentActs);
    case "together":
      return effect.each.every((one) => isWelcome(one, opponentActs));
    case "if":
    case "otherwise":
    case "where":
      return isWelcome(effect.effect, opponentActs);
    case "as":
      return isYou(effect.who)
        ? isWelcome(effect.effect, opponentActs)
        : (isOpponent(effect.who) || (opponentActs && effect.who.is !== "each")) &&
            [...THEIR_BUSINESS, "lose"].includes(effect.effect.do);
    case "lasting":
      return isWelcomeStatement(effect.statement);
    case "create":
      return !effect.token.abilities?.some(mayHarm);
    case "put-counters":
      return effect.counters.every(({ counter }) => counter === "+1/+1");
    case "damage":
      return effect.hits.every(({ to }) => to?.is === "any-target" || isOpponent(to));
    default:
      return ["may", "add", "gain", "look", "reveal"].includes(effect.do);
  }
}

/** Whether it can do something unasked that its controller might rather it did not. */
export function mayHarm(script: Ability): boolean {
  if (script.kind === "given") return mayHarm(script.ability);
  if (script.kind === "static") return !script.statements.every(isWelcomeStatement);
  if (script.kind === "keywords") return script.keywords.flatMap(keywordMeanings).some(mayHarm);
  if (script.kind !== "triggered" && script.kind !== "chapter") return false;
  const { text } = script;
  const sentences = "sentences" in text ? text.sentences : text.modes.flatMap((mode) => mode.sentences);
  const [first] = sentences;
  return !sentences.every((effect) => isWelcome(effect, first.do === "as" && isOpponent(first.who)));
}
