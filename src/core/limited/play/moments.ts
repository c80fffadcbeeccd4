import type { Game } from "../../rules/game.ts";
import type { GameState } from "../../rules/machine.ts";
import { mostMana } from "../../rules/mana/planner.ts";
import { permanentSources } from "../../rules/mana/sources.ts";
import * as S from "../../rules/state.ts";
import { targeted } from "../../rules/targets.ts";
import { INSTANT, LAND, type Traits } from "../../rules/traits.ts";
import * as R from "./roles.ts";

// When a bot stops to think, like the stops that a player sets in a client. Only its own cards and the table are read.

const ANYTHING = -1;

/** The roles that are worth playing at this priority. */
export function momentFor(state: GameState, me: S.Player): number {
  const top = state.stack.at(-1);
  if (top) {
    if (top.frame.you === me) return 0;
    const threatens = targeted(top.program, top.frame).some((ref) => S.isObject(ref) && state.isIn(ref, "battlefield"));
    return (top.kind === "spell" ? R.COUNTERS : 0) | (threatens ? R.TRICK | R.SACRIFICES | R.REMOVES : 0);
  }
  const { step } = state;
  if (step === "blockers") return R.TRICK | R.REMOVES | R.SACRIFICES;
  if (state.active === me) return step === "main1" || step === "main2" ? ANYTHING : 0;
  if (step === "combat") return R.TAPS;
  if (step === "attackers") return state.attackers.length > 0 ? R.AMBUSHES : 0;
  return step === "end" ? R.PROFITS | R.REMOVES : 0;
}

function rolesOfAbilities({ abilities }: Traits, zone: string, mana: number, isTapped: boolean): number {
  let roles = 0;
  for (const ability of abilities.activated) {
    const { cost, taps, production } = ability;
    if (production || ability.zone !== zone || (taps && isTapped)) continue;
    if (!cost.mana || cost.mana.generic + cost.mana.pips.length <= mana) roles |= R.rolesOfAbility(ability);
  }
  return roles;
}

/** The roles of all that the player might be able to afford. It errs on the side of yes. */
export function rolesWithin(state: GameState, me: S.Player): number {
  let [mana, roles] = [0, 0];
  const able: S.GameObject[] = [];
  for (const ref of state.battlefield) {
    const object = state.objects[S.slotOf(ref)];
    if (object.heldBy !== me) continue;
    const { activated } = state.traits(ref).abilities;
    if (activated.length === 0) continue;
    if ((object.flags & S.TAPPED) === 0 && activated[0].speed === "mana") mana++;
    if (activated.length > 1 || !activated[0].production) able.push(object);
  }
  for (const { ref, flags } of able)
    roles |= rolesOfAbilities(state.traits(ref), "battlefield", mana, (flags & S.TAPPED) !== 0);
  const add = ({ card, zone }: S.GameObject): void => {
    for (const face of card.faces) {
      const isWithin =
        zone === "hand" ? face.manaValue <= mana || !face.abilities.costsInFull : face.abilities.ways.length > 0;
      if (isWithin && (face.types & LAND) === 0) roles |= R.rolesOfFace(face);
      roles |= rolesOfAbilities(face, zone, mana, false);
    }
  };
  for (const ref of state.zone("hand", me)) add(state.objects[S.slotOf(ref)]);
  for (const slot of state.table.usableAway) {
    const object = state.objects[slot];
    if (object.owner === me && object.zone === "graveyard") add(object);
  }
  return roles;
}

export function stops(state: GameState, me: S.Player): boolean {
  const moment = momentFor(state, me);
  return moment === ANYTHING || (moment !== 0 && (moment & rolesWithin(state, me)) !== 0);
}

export function holdsTrick(state: GameState, me: S.Player): boolean {
  return state.zone("hand", me).some((ref) => {
    const face = state.traits(ref);
    const isTrick = face.types & INSTANT && (R.rolesOfFace(face) & (R.TRICK | R.REMOVES)) === R.TRICK;
    return isTrick && face.manaValue <= mostMana(permanentSources(state as Game, me));
  });
}
