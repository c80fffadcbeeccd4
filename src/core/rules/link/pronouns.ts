import { CARD_TYPES } from "../../abilities/glossary/types.ts";
import type { Things } from "../../abilities/script/things.ts";
import { nounsOf } from "./filter.ts";
import { type Antecedent, type Scope, unsupported, type Where } from "./scope.ts";

type Pronoun = Extract<Things, { is: "self" | "it" | "them" | "that" | "those" | "the" | "you" | "they" | "defender" }>;

const isPlayer = ({ where }: Antecedent): boolean => where.length === 1 && where[0] === "player";

function answersTo(antecedent: Antecedent, noun: string): boolean {
  const { where, nouns } = antecedent;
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

function find(scope: Scope, pronoun: Pronoun, usable: (one: Antecedent) => boolean): Antecedent | undefined {
  switch (pronoun.is) {
    case "it": {
      const single = scope.latest((one) => usable(one) && !one.plural && !isPlayer(one));
      return single ?? (scope.antecedents.every(isPlayer) && usable(scope.self) ? scope.self : undefined);
    }
    case "that":
    case "those": {
      const nouns = pronoun.what.any
        .map(({ words }) => nounsOf(words))
        .flatMap((own) => own.at(-1) ?? unsupported("a pronoun with no noun"));
      const fits = (one: Antecedent): boolean =>
        usable(one) && one.plural === (pronoun.is === "those") && nouns.some((noun) => answersTo(one, noun));
      return (
        scope.latest((one) => fits(one) && one.role !== "named") ??
        scope.latest((one) => fits(one) && one !== scope.self)
      );
    }
    case "the": {
      const nouns = nounsOf(pronoun.what.any.flatMap(({ words }) => words));
      if (nouns.includes("player") || nouns.includes("opponent")) return undefined;
      const done = scope.latest((one) => one.done === pronoun.done && usable(one));
      if (done || pronoun.done !== "exiled") return done;
      const read: Antecedent["read"] = (game, { source }) =>
        game.object(source).memory.exiled.filter((ref) => game.isLive(ref));
      return { said: "a card exiled with ~", read, where: ["exile"], plural: false, nouns };
    }
    default:
      return scope.latest((one) => usable(one) && (one.plural || isPlayer(one)));
  }
}
