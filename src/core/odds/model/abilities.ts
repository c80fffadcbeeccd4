import { hasType, isPermanent, landFace } from "../../cards/card.ts";
import { parseManaCost } from "../../cards/mana-cost.ts";
import { EVERY_CARD } from "../criteria/queries.ts";
import type { Effect } from "../criteria/schema.ts";
import { priceOf } from "../mana/price.ts";
import type { Draft } from "./draft.ts";
import type { Declared } from "./effects.ts";
import { type Ability, type Discard, type Reanimation, type Route, type Search, type Sift, UNNAMED } from "./model.ts";

/** What an effect does to the cards of this deck, or nothing if it could never move one. */
export function compileAbility(draft: Draft, declared: Declared): Ability | undefined {
  const { effect } = declared;
  const activation = effect.on === "activate" ? priceOf(parseManaCost(effect.cost ?? "{0}")) : undefined;
  const steps = {
    search: compileSearch(draft, effect),
    look: compileLook(draft, effect),
    mill: effect.mill === undefined ? undefined : compileSift(draft, effect, effect.mill, EVERY_CARD),
    reanimation: compileReanimation(draft, effect),
    discard: compileDiscard(draft, declared),
  };
  const draw = effect.draw ?? 0;
  const sacrifice = effect.sacrifice ?? false;
  if (!activation && !sacrifice && draw === 0 && !Object.values(steps).some(Boolean)) return undefined;
  const after = effect.on === "landdrop" ? (effect.after ?? 0) : 0;
  return { on: effect.on, after, sacrifice, activation, draw, drawFirst: effect.draw_first ?? false, ...steps };
}

function inLibrary(draft: Draft, allowed: string | undefined): (piece: number) => boolean {
  const selection = draft.select(allowed ?? EVERY_CARD);
  return (piece) => !draft.isCommander(piece) && selection[piece];
}

function compileSearch(draft: Draft, effect: Effect): Search | undefined {
  if (!effect.fetch || !effect.to) return undefined;
  const wanted = draft.rank(effect.fetch, inLibrary(draft, undefined));
  return wanted.order.length > 0 ? { wanted, to: effect.to, count: effect.up_to ?? 1 } : undefined;
}

function compileSift(draft: Draft, effect: Effect, count: Sift["count"], binned: string | undefined): Sift {
  const forced = draft.indices.map(inLibrary(draft, effect.keep_every)).map((is) => is && !!effect.keep_every);
  const allowed = inLibrary(draft, effect.keep_only);
  const wanted = draft.rank(effect.keep ? (effect.to_hand ?? []) : [], (piece) => allowed(piece) && !forced[piece]);
  const [toGraveyard, toBottom] = [draft.select(binned), draft.select(effect.to_bottom)];
  const route = draft.indices.map((piece): Route => {
    if (draft.isCommander(piece)) return "top";
    return toGraveyard[piece] ? "graveyard" : toBottom[piece] ? "bottom" : "top";
  });
  const keep = wanted.order.length > 0 ? (effect.keep ?? 0) : 0;
  const blind = binned === EVERY_CARD && keep === 0 && !forced.includes(true);
  return { count, grows: effect.grows ?? 0, keep, wanted, forced, route, blind };
}

/** A look that leaves every card on top shows only what the next draws would have found anyway. */
function compileLook(draft: Draft, effect: Effect): Sift | undefined {
  if (effect.look === undefined) return undefined;
  const look = compileSift(draft, effect, effect.look, effect.to_graveyard);
  return look.keep > 0 || look.forced.includes(true) || look.route.some((route) => route !== "top") ? look : undefined;
}

function compileReanimation(draft: Draft, effect: Effect): Reanimation | undefined {
  if (effect.reanimate === undefined) return undefined;
  const allowed = inLibrary(draft, effect.reanimate);
  // In a graveyard a card has only its front face (CR 712.8a), so a land on its back cannot bring it back.
  const returns = (piece: number): boolean => {
    const { faces } = draft.cards[piece].card;
    return (
      allowed(piece) &&
      isPermanent(faces[0]) &&
      faces.some((face) => hasType(face, "Land")) === hasType(faces[0], "Land")
    );
  };
  const { reanimate_count: count = "all", reanimate_prefer: prefer = [] } = effect;
  if (count === "all") return { order: draft.indices.filter(returns), count: Number.POSITIVE_INFINITY };
  return { order: draft.rank(prefer, returns).order, count };
}

function compileDiscard(draft: Draft, { effect, path, pieces }: Declared): Discard | undefined {
  if (effect.discard === undefined && !effect.discard_any) return undefined;
  const prefer = draft.criteria.discard?.prefer;
  const place = path ?? ["casting", "prefer"];
  if (!prefer && !effect.discard_any && !effect.at_random) {
    draft.refuse(
      place,
      `${draft.mention(pieces)} makes you discard, and nothing says which cards.`,
      "Add a [discard] table whose `prefer` lists them, first to go first.",
    );
    return undefined;
  }
  const optional = effect.discard_any || effect.on === "activate";
  const named = prefer ?? [];
  const entries = effect.at_random ? [EVERY_CARD] : optional ? named : [...named, EVERY_CARD];
  const { tier, order } = draft.rank(entries, inLibrary(draft, effect.discard_only));
  if (!draft.criteria.land_drop && order.some((piece) => landFace(draft.cards[piece].card))) {
    draft.refuse(
      place,
      `${draft.mention(pieces)} could discard a land, and nothing says which lands are still in your hand.`,
      'Declare which you play: [land_drop] with prefer = ["t:land"] will do.',
    );
  }
  if (effect.on !== "activate" && tier.every((one) => one === UNNAMED)) return undefined;
  return { count: effect.discard_any ? Number.POSITIVE_INFINITY : (effect.discard ?? 0), tier };
}
