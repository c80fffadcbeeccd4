import { parseAbility } from "../../abilities/compile.ts";
import { COMPOSITES } from "../../abilities/glossary/composites.ts";
import type { Ability, Body, Change, Cost, Statement, Text } from "../../abilities/script/ability.ts";
import type { Amount } from "../../abilities/script/amount.ts";
import type { Effect, Hit } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { partsOf } from "../../abilities/script/walk.ts";
import { KEYWORD_BITS } from "../../rules/traits.ts";
import { bodyWorth, CARD, LIFE, MANA, REMOVAL } from "./points.ts";
import { breadthOf, directly, isCards, isPlayers, sideOf, usual, widthOf } from "./reading.ts";

// What rules text is usually worth, with no game to look at. Whatever is not known here counts for a little.

const SOMETHING = 1;
/** What one more mana usually buys in a spell. */
export const PAR_PER_MANA = 1.1;
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const times = (count: Amount, per: Amount | undefined): number => usual(count) * (per === undefined ? 1 : usual(per));

export function textWorth(text: Text): number {
  if ("sentences" in text) return sum(text.sentences.map(effectWorth));
  const [best, next = 0] = text.modes
    .map((mode) => textWorth(mode) - manaIn(mode.cost ?? "") * PAR_PER_MANA)
    .sort((a, b) => b - a);
  return best + Math.max(0, next) * ("exactly" in text.choose && text.choose.exactly === 1 ? 0.2 : 0.7);
}

export const manaIn = (cost: string): number =>
  sum((cost.match(/\{.*?\}/g) ?? []).map((symbol) => Number.parseInt(symbol.slice(1), 10) || 1));

/** The source's own sacrifice or discard is left to the caller. */
export function costWorth(costs: readonly Cost[]): number {
  return sum(
    costs.map((cost) => {
      if (cost.pay === "mana") return manaIn(cost.mana) * MANA;
      if (cost.pay !== "effect") return 0.3;
      return "what" in cost.effect && (cost.effect.what as Things).is === "self"
        ? 0
        : Math.abs(effectWorth(cost.effect));
    }),
  );
}

/** Doing harm worth `each` to these things: good if they are the opponent's, and bad if they are one's own. */
function harm(what: Things, each: number): number {
  const side = sideOf(what);
  if (side === "own") return -each * (what.is === "self" ? 0.25 : 0.4);
  return each * breadthOf(what) * (side === "any" && widthOf(what) > 2 ? 1.1 : widthOf(what));
}

const shrinking = (amount: number): number => REMOVAL * Math.min(0.95, 0.12 + amount * 0.21);

function hitWorth({ amount, per, to }: Hit): number {
  const dealt = times(amount, per);
  if (!to) return dealt * 0.5;
  if (isPlayers(to)) return dealt * LIFE * (to.is === "you" ? -1 : 1.3);
  return harm(to, shrinking(dealt)) + (to.is === "any-target" ? dealt * 0.15 : 0);
}

function keywordsIn(abilities: readonly Ability[] = []): number {
  const names = abilities.flatMap((ability) => (ability.kind === "keywords" ? ability.keywords : []));
  return names.reduce((bits, { name }) => bits | (KEYWORD_BITS[name as keyof typeof KEYWORD_BITS] ?? 0), 0);
}

function tokenWorth({ power, toughness, abilities }: Body): number {
  return power === undefined ? 1.2 : bodyWorth(usual(power), usual(toughness ?? 1), keywordsIn(abilities));
}

/** To one creature, for good. Below zero when it is a curse. */
export function changeWorth(change: Change): number {
  switch (change.change) {
    case "pump": {
      const [power, toughness] = [times(change.power, change.per), times(change.toughness, change.per)];
      return toughness < 0 && power <= 0 ? -shrinking(-toughness) : power * 1.1 + toughness * 0.65;
    }
    case "gains": {
      const bits = keywordsIn(change.abilities);
      return bits ? Math.max(0.4, bodyWorth(3, 3, bits) - bodyWorth(3, 3, 0)) : SOMETHING;
    }
    case "cannot":
      if (change.do.includes("be-blocked")) return change.other ? 0.7 : 2;
      if (change.other) return -0.3;
      return -sum(change.do.map((deed) => ({ attack: 3.8, block: 2, untap: 5.5 })[deed as string] ?? 0));
    case "loses":
    case "must-attack":
      return -0.6;
    case "loses-all":
      return -2;
    case "base":
      return bodyWorth(usual(change.power), usual(change.toughness), 0) - bodyWorth(3, 3, 0);
    case "enters":
      return sum((change.counters ?? []).map(({ count, counter }) => counterWorth(counter) * times(count, change.per)));
    case "becomes":
      return change.body.power === undefined ? 0.3 : tokenWorth(change.body) * 0.6;
    default:
      return 0.8;
  }
}

const counterWorth = (counter: string): number => ({ "+1/+1": 1.7, "-1/-1": -1.9, stun: -1.2 })[counter] ?? 0.3;

/** `lasts` is 1 for good, and less for a turn. What dies of it stays dead. */
export function statementWorth(statement: Statement, lasts = 1): number {
  switch (statement.says) {
    case "changes": {
      const { what, changes, also = [] } = statement;
      const kills = changes.some((change) => change.change === "pump" && usual(change.toughness) < 0);
      const each = sum([...changes, ...also].map(changeWorth));
      if (each >= 0) return each * lasts * widthOf(what);
      return what.is === "self" ? each * lasts * 0.5 : harm(what, -each * (kills ? 1 : lasts));
    }
    case "control":
      return lasts === 1 ? REMOVAL * 1.7 : 2;
    case "while":
      return statementWorth(statement.statement, lasts) * 0.5;
    case "where":
      return statementWorth(statement.statement, lasts);
    case "defines":
      return usual(statement.amount) * (statement.stats === "both" ? 1.75 : statement.stats === "power" ? 1.15 : 0.6);
    case "may-play":
      return CARD * 0.7;
    default:
      return SOMETHING * lasts;
  }
}

function moveWorth({ what, to }: Extract<Effect, { do: "move" }>): number {
  if (what.is === "rest" || what.is === "top") return to.zone === "hand" ? CARD : 0;
  const isTargeted = what.is === "target" || what.is === "all" || what.is === "each";
  const isCard = isCards(what) || !isTargeted;
  if (to.zone === "battlefield") return isCards(what) && isTargeted ? 6 : 3;
  if (isCard) return to.zone === "hand" ? CARD * (isTargeted ? 1.1 * widthOf(what) : 0.9) : 0.2;
  return harm(what, REMOVAL * (to.zone === "hand" ? 0.42 : to.zone === "library" ? 0.85 : 1.03));
}

/** For each card seen. Their meanings move cards about, and do not show that the draws get better. */
const SIFTING: Readonly<Partial<Record<string, number>>> = { scry: 0.45, surveil: 0.55 };

function compositeWorth({ name, count = 1, type = "", times = 1 }: Extract<Effect, { do: "composite" }>): number {
  const size = Math.round(usual(count));
  const means = COMPOSITES.find((one) => one.name === name)?.means ?? "";
  const { ability } = parseAbility(means.replaceAll(/\bX\b/g, `${size}`).replaceAll("TYPE", type), "spell");
  const meant = ability?.kind === "spell" ? textWorth(ability.text) : SOMETHING * size;
  return (name in SIFTING ? (SIFTING[name] as number) * size : meant) * usual(times);
}

export function effectWorth(said: Effect): number {
  const effect = directly(said);
  switch (effect.do) {
    case "sequence":
      return effectWorth(effect.first) + effectWorth(effect.second);
    case "as": {
      const worth = effectWorth(effect.effect);
      const side = sideOf(effect.who);
      return side === "own"
        ? worth
        : side === "opposing"
          ? -worth
          : Math.abs(worth) * (widthOf(effect.who) > 1 ? 0.2 : 1);
    }
    case "may":
      return Math.max(-0.5, effectWorth(effect.effect));
    case "if":
      return effectWorth(effect.effect) * (effect.instead ? 0.15 : 0.55);
    case "otherwise":
    case "unless":
      return effectWorth(effect.effect) * 0.55;
    case "when-done":
    case "later":
      return effectWorth(effect.effect) * 0.7;
    case "where":
      return effectWorth(effect.effect);
    case "either":
      return Math.max(...effect.options.map(effectWorth));
    case "costs":
      return -costWorth(effect.cost);
    case "lasting":
      return statementWorth(effect.statement, effect.until && effect.until.until !== "false" ? 0.45 : 1);
    case "composite":
      return compositeWorth(effect);
    case "for-each":
      return effectWorth(effect.effect) * widthOf(effect.what);
    case "manifest":
      return bodyWorth(2, 2, 0) + 0.5;
    case "cast":
      return effect.free ? 5 : CARD;
    case "move":
      return moveWorth(effect);
    case "destroy":
    case "exile-until":
      return harm(effect.what, isCards(effect.what) ? CARD : REMOVAL);
    case "damage":
      return sum(effect.hits.map(hitWorth));
    case "fight":
      return REMOVAL * 0.6;
    case "draw":
      return CARD * times(effect.count, effect.per);
    case "discard":
      return -CARD * 0.65 * widthOf(effect.what);
    case "sacrifice":
      return effect.what.is === "some" ? -CARD : -SOMETHING;
    case "tap":
      return harm(effect.what, SOMETHING);
    case "put-counters": {
      const each = sum(effect.counters.map(({ count, counter }) => counterWorth(counter) * times(count, effect.per)));
      return each < 0 ? harm(effect.on, -each) : each * (effect.divided ? 1 : widthOf(effect.on));
    }
    case "create":
      return tokenWorth(effect.token) * times(effect.count, effect.per);
    case "create-copy":
      return 4.5 * usual(effect.count);
    case "gain":
      return LIFE * times(effect.amount, effect.per);
    case "lose":
    case "pay-life":
      return -LIFE * times(effect.amount, effect.per);
    case "pay":
      return -MANA * manaIn(effect.mana);
    case "counter":
      return REMOVAL * (partsOf(effect.what, "has", ["type", "not"]).length > 0 ? 0.5 : 0.7);
    case "extra-turn":
    case "emblem":
      return 6;
    case "look":
    case "reveal":
    case "choose":
    case "search":
    case "shuffle":
    case "mill":
    case "mark":
    case "name":
    case "remove-counters":
      return 0.1;
    default:
      return SOMETHING * 0.7;
  }
}
