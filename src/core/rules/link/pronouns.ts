import { CARD_TYPES, OTHER_SUBTYPES } from "../../abilities/glossary/types.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { hasPart } from "../../abilities/script/walk.ts";
import { sameValue } from "../../abilities/syntax/printer.ts";
import type { Test } from "../program.ts";
import { follow, isPlayer as isPlayerRef } from "../state.ts";
import { nounsOf } from "./filter.ts";
import { type Antecedent, IN_TURN, type Scope, unsupported, type Where } from "./scope.ts";

type Pronoun = Extract<Things, { is: "self" | "it" | "them" | "that" | "those" | "the" | "you" | "they" | "defender" }>;

const isPlayer = ({ where }: Antecedent): boolean => where.length === 1 && where[0] === "player";

function answersTo(antecedent: Antecedent, noun: string): boolean {
  const { where, nouns } = antecedent;
  if (antecedent.unspoken) return nouns.includes(noun);
  if (noun === "player" || noun === "opponent") return where.includes("player");
  if (isPlayer(antecedent)) return false;
  if (noun === "spell" || noun === "ability") return nouns.includes("spell") || nouns.includes("ability");
  if (noun === "card") return nouns.includes("card") || !where.includes("battlefield");
  if (noun === "token") return nouns.includes("token");
  if (!CARD_TYPES.includes(noun)) return nouns.includes(noun) || noun === "permanent" || noun === "source";
  // "That creature" is not an artifact or a spell that was mentioned since.
  return nouns.includes(noun) || !nouns.some((one) => CARD_TYPES.includes(one) || one === "spell");
}

/** The latest thing that the pronoun can mean and that the verb can take. `except` is the verb's own subject. */
export function resolvePronoun(
  scope: Scope,
  pronoun: Pronoun,
  accepts: readonly Where[],
  except?: Antecedent,
): Antecedent {
  const usable = (one: Antecedent): boolean => one !== except && one.where.some((where) => accepts.includes(where));
  const found = find(scope, pronoun, usable) ?? unsupported(`nothing earlier fits "${pronoun.is}"`);
  scope.note(pronoun, found);
  return found;
}

/** An Equipment, or a card that was moved out of play, is not "that creature" while a creature has been named too. */
function isAside({ where, nouns, role }: Antecedent): boolean {
  const isGear = nouns.length > 0 && nouns.every((noun) => OTHER_SUBTYPES.includes(noun) && noun !== "Vehicle");
  return isGear || (nouns.join() === "card" && !where.includes("battlefield") && role === undefined);
}

function find(scope: Scope, pronoun: Pronoun, usable: (one: Antecedent) => boolean): Antecedent | undefined {
  switch (pronoun.is) {
    case "it": {
      const single = scope.latest((one) => usable(one) && !one.plural && !isPlayer(one) && !one.unspoken);
      const newest = scope.antecedents.findLast((one) => !one.plural && !isPlayer(one));
      if ((newest?.unspoken && !newest.done) || (single && single === scope.victim)) return undefined;
      // A target that has been moved out of the verb's reach may still be what is meant.
      const latest = scope.latest((one) => !one.plural && !isPlayer(one) && !one.unspoken);
      if (single === scope.self && latest?.role === "target" && latest.origin && latest.where !== latest.origin)
        return undefined;
      return single ?? (scope.antecedents.every(isPlayer) && usable(scope.self) ? scope.self : undefined);
    }
    case "that":
    case "those": {
      if (pronoun.same) {
        const isSame = ({ said }: Antecedent): boolean =>
          typeof said !== "string" && said.is === "target" && sameValue(said.what, pronoun.what);
        return scope.latest((one) => usable(one) && !one.plural && isSame(one));
      }
      const nouns = pronoun.what.any
        .map(({ words }) => nounsOf(words))
        .flatMap((own) => own.at(-1) ?? unsupported("a pronoun with no noun"));
      const fits = (one: Antecedent): boolean =>
        usable(one) && one.plural === (pronoun.is === "those") && nouns.some((noun) => answersTo(one, noun));
      // "That player or planeswalker" is the one thing that could be either, and not its controller.
      const isEither = (one: Antecedent): boolean =>
        nouns.length > 1 && nouns.includes("player") && one.where.length > 1;
      const meant =
        scope.latest((one) => fits(one) && isEither(one)) ??
        scope.latest((one) => fits(one) && one.role !== "named") ??
        scope.latest((one) => fits(one) && one !== scope.self);
      // "That land" may be the land that entered, although a permanent card has been targeted since.
      const isCalled = (one: Antecedent): boolean =>
        nouns.some((noun) => CARD_TYPES.includes(noun) && one.nouns.includes(noun));
      const isVague = meant?.role === "target" && !isCalled(meant) && meant.nouns.includes("card");
      const called = scope.antecedents.findLast((one) => fits(one) && isCalled(one));
      if (isVague && called) return undefined;
      return called && meant && !isCalled(meant) && isAside(meant) ? scope.latest((one) => one === called) : meant;
    }
    case "the": {
      const nouns = nounsOf(pronoun.what.any.flatMap(({ words }) => words));
      if (nouns.includes("player") || nouns.includes("opponent")) return undefined;
      const done = scope.latest((one) => one.done === pronoun.done && usable(one));
      if (done || pronoun.done !== "exiled") return done;
      scope.needs("exiled");
      const read: Antecedent["read"] = (game, { source }) =>
        game.object(source).memory.exiled.filter((ref) => game.isLive(ref));
      return { said: "a card exiled with ~", read, where: ["exile"], plural: false, nouns };
    }
    default:
      return scope.latest((one) => usable(one) && (one.plural || isPlayer(one)) && !one.unspoken);
  }
}

type Sought = Pick<Antecedent, "where" | "nouns">;

/** "Another creature" is not said to set aside the spell that was cast, or the land that entered. */
function isUnlike({ role, where, nouns }: Antecedent, sought: Sought | undefined): boolean {
  if (role !== "event" || sought?.where.join() !== "battlefield") return false;
  return where.join() === "stack" || (nouns.join() === "Land" && sought.nouns.join() === "Creature");
}

/** What "other" sets aside: the earlier targets, the permanent that the ability has been talking about, or else its source. */
function rivalsOf(scope: Scope, targeting: boolean, sought: Sought | undefined): Antecedent[] {
  const isObject = (one: Antecedent): boolean => !isPlayer(one) && !isUnlike(one, sought);
  const targets = scope.antecedents.filter((one) => one.role === "target" && isObject(one));
  if (targeting && targets.length > 0) return targets;
  // In "each creature gets +1/+1 for each other creature", it is whichever is being counted for.
  const member = scope.antecedents.findLast((one) => one.said === IN_TURN && isObject(one));
  if (member) return [member];
  const rival =
    scope.latest((one) => isObject(one) && (one.role === "target" || (one.role !== undefined && !one.plural))) ??
    scope.self;
  const chosen = scope.latest(({ done, where }) => done === "chosen" && where[0] === "battlefield");
  if (chosen) return [chosen];
  // On a permanent, "another Knight" is as likely to set aside the permanent as its target.
  const hasEvent =
    rival.role === "event" ||
    scope.antecedents.some((one) => one.role === "event" && one.where[0] === "battlefield" && isObject(one));
  if ((hasEvent && scope.targets) || (rival.role === "target" && !scope.card.isSpell))
    unsupported(`"other" could mean other than two things`);
  return [rival];
}

export function linkOther(scope: Scope, targeting = false, sought?: Sought): Test {
  const rivals = rivalsOf(scope, targeting, sought);
  const player = scope.latest((one) => isPlayer(one) && !one.plural);
  return (game, frame, ref) =>
    isPlayerRef(ref)
      ? targeting || !(player?.read(game, frame) ?? [frame.you]).includes(ref)
      : !rivals.some(({ read }) => read(game, frame).some((one) => one === ref || follow(frame, one) === ref));
}

/** In "If ~ was kicked, it deals 2 damage" and "it deals 4 damage instead", the dealer is the card and not its last target. */
export function withDealer(sentence: Effect, previous: Effect | undefined): Effect {
  if (sentence.do !== "if" || sentence.effect.do !== "damage" || sentence.effect.by.is !== "it") return sentence;
  const { condition, effect, instead } = sentence;
  const wasDealing = instead && previous?.do === "damage" && previous.by.is === "self";
  const wasNamed = condition.if === "paid" && condition.what.is === "self" && !hasPart(effect.hits, "is", ["it"]);
  return wasDealing || wasNamed ? { ...sentence, effect: { ...effect, by: { is: "self" } } } : sentence;
}
