import { type Card, hasType, isPermanent } from "../../cards/card.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import type { Path } from "../../toml/document.ts";
import type { Effect } from "../criteria/schema.ts";
import type { Source } from "../mana/pool.ts";
import { afterUntapping, type Price, priceOf } from "../mana/price.ts";
import type { Draft } from "./draft.ts";
import { typesAdded } from "./effects.ts";
import type { Spell } from "./model.ts";

/** How the line plays a piece, or nothing if it does not. `effect` is the one that governs the piece. */
export function compileSpell(draft: Draft, piece: number, effect: Effect | undefined): Spell | undefined {
  const entry = (draft.criteria.casting?.prefer ?? []).findIndex((query) => draft.select(query)[piece]);
  const { card } = draft.cards[piece];
  const cycles = effect?.on === "cycle";
  // A land is played, never cast (CR 305.1).
  if (entry < 0 || (hasType(card.faces[0], "Land") && !cycles)) return undefined;
  const path = ["casting", "prefer", entry];
  if (cycles && draft.isCommander(piece)) {
    draft.refuse(
      path,
      `${card.name} is a commander, which is never in your hand to be cycled.`,
      'Leave it out of the on = "cycle" effect.',
    );
  }
  const onCast = effect?.on === "cast" ? effect : undefined;
  const written = (cycles ? effect.cost : onCast?.cost) ?? card.faces[0].manaCost;
  if (written === "") {
    draft.refuse(
      path,
      `[casting] names ${card.name}, which has no mana cost and so cannot be cast (CR 118.6).`,
      'Give it an effect with on = "cast" and the `cost` you pay, or leave it out.',
    );
    return undefined;
  }
  const price = readPrice(draft, written, path);
  const spent = afterUntapping(price, onCast?.untap ?? 0);
  const permanent = !cycles && isPermanent(card.faces[0]);
  return { price, spent, cycles, permanent, source: onCast && sourceOf(draft, card, onCast) };
}

export function readPrice(draft: Draft, written: string, path: Path): Price {
  const cost = parseManaCost(written);
  if (cost.snow > 0) {
    draft.refuse(
      path,
      `The cost ${written} needs snow mana, which is not told apart from any other.`,
      "If all of your lands are snow, write {1} for each {S}, as an effect's `cost` or in `can_cast`.",
    );
  }
  return priceOf(cost);
}

function sourceOf(draft: Draft, card: Card, effect: Effect): Source | undefined {
  const palette = typesAdded(draft, card);
  if (effect.adds === undefined || palette === 0) return undefined;
  const after = effect.after ?? 0;
  if (!isPermanent(card.faces[0])) return { palette, amount: effect.adds, waits: after, lasts: after + 1 };
  // A creature cannot tap for mana on the turn it arrives (CR 302.6).
  const waits = Math.max(after, hasType(card.faces[0], "Creature") ? 1 : 0);
  return { palette, amount: effect.adds, waits, lasts: Number.POSITIVE_INFINITY };
}
