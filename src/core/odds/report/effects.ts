import { hasType } from "../../cards/card.ts";
import type { Effect } from "../criteria/schema.ts";
import type { Compiled } from "../model/compile.ts";
import { type Ability, type Model, type Piece, waitsForTarget } from "../model/model.ts";
import { replacesDrop } from "../model/reach.ts";
import { sizeOf } from "../mulligan/hands.ts";
import type { EffectReport } from "../report.ts";
import { unlessEmpty } from "./policies.ts";

/** Whether the effect changes how the piece plays. */
export function isLive(effect: Effect, { ability, spell, landSource }: Piece): boolean {
  if (ability) return true;
  if (effect.on === "landdrop") return effect.adds !== undefined && landSource !== undefined;
  return spell !== undefined && (spell.source ?? effect.cost ?? effect.untap) !== undefined;
}

/** Each effect that governs a card. */
export function effectReports({ model, draft, effects }: Compiled): EffectReport[] {
  return effects
    .filter(({ pieces }) => pieces.length > 0)
    .map(({ effect, path, pieces }) => {
      const ability = pieces.map((piece) => model.pieces[piece].ability).find(Boolean);
      const idle = pieces.filter((piece) => !isLive(effect, model.pieces[piece]));
      return {
        ...effect,
        look: effect.look ?? 0,
        source: path ? draft.spec.source.file : "standard library",
        cards: draft.names(pieces),
        copies: sizeOf(pieces.map((piece) => model.pieces[piece].qty)),
        live: idle.length < pieces.length,
        assumes: idle.length < pieces.length ? assumptionsOf(model, effect, ability) : undefined,
        unspent: effect.adds ? unlessEmpty(draft.names(idle)) : undefined,
      };
    });
}

/** Where playing an effect as declared is an assumption, or departs from the rules. */
function assumptionsOf(model: Model, { untap }: Effect, ability: Ability | undefined): string | undefined {
  const untaps = untap && "What it untaps is whatever paid for it, even if that was not a land.";
  return [...(ability ? assumedOf(model, ability) : []), untaps].filter(Boolean).join(" ") || undefined;
}

function assumedOf(model: Model, ability: Ability): (string | false | undefined)[] {
  const { on, search, reanimation } = ability;
  const found = search?.wanted.order.map((piece) => model.pieces[piece]) ?? [];
  const putsLand = search?.to === "battlefield" && found.some(({ land }) => land);
  const knowsOrder = model.mulligan !== undefined || model.pieces.some((piece) => piece.ability?.look);
  return [
    on === "attack" && "It attacks on every turn after it is cast, and is never blocked or removed.",
    (on === "upkeep" || on === "landfall") && "It is never removed.",
    on === "activate" && "It is activated once a turn whenever that can be paid, even with nothing left to find.",
    on === "activate" &&
      !ability.discard &&
      search?.to === "hand" &&
      found.some(({ land }) => land) &&
      "That is after the land drop, unless it finds a land that [land_drop] ranks above every land in hand.",
    on === "activate" && ability.discard && "Only a card that [discard] names pays for it.",
    ability.after > 0 && "It survives until its effect resolves.",
    replacesDrop(ability) && "If it finds nothing the fetchland stays in play, though by the rules it is sacrificed.",
    putsLand && !replacesDrop(ability) && "The land it finds enters tapped, even if the card says otherwise.",
    putsLand &&
      found.some(({ land, card }) => land && !hasType(card.faces[0], "Land")) &&
      "It can find a card whose land is on the back, which by the rules a search cannot (CR 712.8a).",
    search && knowsOrder && "Its search does not shuffle: cards known to be on top or on the bottom stay there.",
    reanimation && "What it returns makes no mana and fires no effect, except that a land pays from the next turn.",
    reanimation && "It reaches only your own graveyard, and never a spell with a land on its back.",
    waitsForTarget(ability) && "It is cast only when it has something to return.",
  ];
}
