import type { Amount } from "../../abilities/script/amount.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { hasHead, partsOf } from "../../abilities/script/walk.ts";

// Rough readings of a script's nouns and numbers.

export function usual(amount: Amount): number {
  if (typeof amount === "number") return amount;
  if (amount.of === "negative") return -usual(amount.amount);
  if (amount.of === "plus") return usual(amount.first) + usual(amount.second);
  return amount.of === "x" || amount.of === "stat" || amount.of === "greatest" ? 3.2 : 2.2;
}

/** Whose they are, to the ability's controller. */
export function sideOf(what: Things): "own" | "opposing" | "any" {
  if (what.is === "self" || what.is === "you" || what.is === "yours") return "own";
  if (what.is === "defender" || what.is === "controller" || hasHead(what, "opponent")) return "opposing";
  const [holder] = partsOf(what, "has", ["controller", "owner"]);
  if (!holder) return "any";
  const isDenied = partsOf(what, "has", ["not"]).some(({ quality }) => quality === holder);
  return holder.who.is === "you" && !isDenied ? "own" : "opposing";
}

export const isCards = (what: Things): boolean => hasHead(what, "card");

export function isPlayers(what: Things): boolean {
  if (["you", "they", "defender", "controller", "owner"].includes(what.is)) return true;
  const words = "what" in what ? what.what.any.map(({ words }) => words.at(-1)) : [];
  return words.some((word) => word?.has === "head" && (word.head === "player" || word.head === "opponent"));
}

/** How many it usually comes to. */
export function widthOf(what: Things): number {
  if (what.is === "all" || what.is === "each" || what.is === "yours") return 2.3;
  const count = "count" in what && typeof what.count === "object" ? what.count : undefined;
  if (!count || "of" in count) return 1;
  const most = "exactly" in count ? usual(count.exactly) : usual(count.most ?? 2);
  return Math.min(2, 1 + (most - 1) * 0.7);
}

/** The share of the opponent's best permanents that the words can name. */
export function breadthOf(what: Things): number {
  if (!("what" in what)) return what.is === "any-target" ? 1 : 0.6;
  const { any, after = [] } = what.what;
  const shares = any.map(({ words }) => {
    const isBroad = words.some(
      (word) => (word.has === "type" && word.name === "Creature") || (word.has === "head" && word.head === "permanent"),
    );
    const limits = [...words, ...after].map((word): number => {
      if (word.has === "keyword" || word.has === "colour" || word.has === "subtype") return 0.4;
      return word.has === "stat" || word.has === "status" || word.has === "history" ? 0.72 : 1;
    });
    return limits.reduce((all, limit) => all * limit, isBroad ? 1 : 0.25);
  });
  return Math.max(...shares);
}

/** "Target creature's owner puts it on the bottom" reads as "put target creature on the bottom". */
export function directly(effect: Effect): Effect {
  if (effect.do !== "as" || (effect.who.is !== "owner" && effect.who.is !== "controller")) return effect;
  const inner = effect.effect;
  return inner.do === "move" && inner.what.is === "it" ? { ...inner, what: effect.who.of } : effect;
}
