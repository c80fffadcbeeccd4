import type { Ability, Model, Piece, Place } from "./model.ts";
import { UNNAMED } from "./model.ts";

export function abilitiesOf(pieces: readonly Piece[]): Ability[] {
  return [...new Set(pieces.flatMap(({ ability }) => ability ?? []))];
}

/** A fetchland: what it finds takes its place on the battlefield. */
export function replacesDrop(ability: Ability | undefined): boolean {
  return ability?.on === "landdrop" && ability.after === 0 && ability.search?.to === "battlefield";
}

/** Whether anything in the model could put the piece in that place. */
export function canReach(model: Model, piece: number, place: Place): boolean {
  const { commander, land, spell } = model.pieces[piece];
  const abilities = abilitiesOf(model.pieces);
  const fetched = abilities.some(({ search }) => search?.to === place && search.wanted.tier[piece] !== UNNAMED);
  switch (place) {
    case "hand":
    case "library":
      return !commander;
    case "cast":
      return spell !== undefined && !spell.cycles;
    case "battlefield":
      return land || !!spell?.permanent || fetched || abilities.some((one) => one.reanimation?.order.includes(piece));
    case "graveyard": {
      if (spell && !spell.permanent) return true;
      const binned = abilities.some(
        ({ look, mill, discard }) =>
          [look, mill].some((sift) => sift?.route[piece] === "graveyard" && !sift.forced[piece]) ||
          (discard !== undefined && discard.tier[piece] !== UNNAMED),
      );
      const dredges = !commander && model.dredge.some((other) => other !== piece && canStartDredge(model, other));
      return fetched || binned || dredges;
    }
  }
}

function canStartDredge(model: Model, piece: number): boolean {
  return canReach({ ...model, dredge: [] }, piece, "graveyard");
}

/** Whether the graveyard can ever hold a card. */
export function fillsGraveyard(model: Model): boolean {
  return model.pieces.some((_, piece) => canReach(model, piece, "graveyard"));
}
