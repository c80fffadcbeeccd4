import { hasPart } from "../../abilities/script/walk.ts";
import type { Game } from "../../rules/game.ts";
import { mostMana } from "../../rules/mana/planner.ts";
import { permanentSources } from "../../rules/mana/sources.ts";
import * as S from "../../rules/state.ts";
import { CREATURE, LAND, type Traits } from "../../rules/traits.ts";
import type { Purchase } from "./budget.ts";
import * as R from "./roles.ts";
import { permanentWorth, spellWorth } from "./standing.ts";
import type { Answered, Trials } from "./trials.ts";
import { faceWorth } from "./worth.ts";

/** A spell or an ability that could be played now. */
export interface Option extends Purchase {
  readonly choice: S.Choice;
  /** Those that it was tried with. */
  readonly answers: readonly Answered[];
  readonly roles: number;
  /** Coloured symbols in a spell's cost. */
  readonly pips: number;
  /** Its gain is a hope and its mana a least, until it has been tried. */
  readonly isGuess: boolean;
}

/** Less than this is not worth doing, which also keeps a free ability from being used for ever. */
export const WORTHWHILE = 0.15;

export const manaOf = (game: Game, me: S.Player): number => mostMana(permanentSources(game, me));

const plainness = new WeakMap<Traits, boolean>();

/** A creature or an Equipment that costs what it says, and does the same whatever is on the table, needs no trial. */
function isPlain(face: Traits): boolean {
  let plain = plainness.get(face);
  if (plain !== undefined) return plain;
  const { types, subtypes, cost, abilities, toughness } = face;
  const scripts = abilities.all.map(({ script }) => script);
  plain =
    (types & CREATURE ? toughness > 0 : subtypes.includes("Equipment")) &&
    !cost?.x &&
    abilities.costsInFull &&
    !hasPart(scripts, "kind", ["extra-cost"]) &&
    !hasPart(scripts.filter(R.isArrival), "is", ["target", "any-target", "each", "all", "yours"]) &&
    !hasPart(scripts.filter(R.isArrival), "do", ["sacrifice"]);
  plainness.set(face, plain);
  return plain;
}

/** At this life or less, any play might be the one that ends the game. */
const WITHIN_REACH = 6;
const ABILITY_HOPE = 2.2;
const ANYTHING = 30;

function bestTarget(game: Game, me: S.Player): number {
  let most = 0;
  for (const ref of game.battlefield)
    if (game.controller(ref) !== me && (game.traits(ref).types & (LAND | CREATURE)) !== LAND)
      most = Math.max(most, permanentWorth(game, ref));
  return most;
}

function castOption(game: Game, me: S.Player, choice: Extract<S.Choice, { card: S.Ref }>): Option {
  const { card, zone } = game.object(choice.card);
  const face = card.faces[choice.face];
  // Leave to play a card from exile seldom lasts.
  const roles = R.rolesOfFace(face) | (zone === "exile" ? R.SORCERY_SPEED : 0);
  const isTwin = (ref: S.Ref): boolean => game.traits(ref).name === face.name && game.controller(ref) === me;
  const isGuess = !isPlain(face) || game.battlefield.some(isTwin);
  let gain = faceWorth(face) + 0.4 - spellWorth(card, face.manaValue);
  if (isGuess) {
    const isOpenEnded = (face.types & CREATURE) === 0;
    gain += R.aimFor(face.abilities) === "harm" ? bestTarget(game, me) * (isOpenEnded ? 1 : 0.3) : 0.5;
    if (isOpenEnded && game.players[S.opponentOf(me)].life <= WITHIN_REACH) gain = ANYTHING;
  }
  const mayCostLess = !face.abilities.costsInFull || game.board.rulesOf("costs").length > 0;
  const mana = isGuess && mayCostLess ? 0 : face.manaValue;
  const pips = face.cost?.pips.length ?? 0;
  return { choice, answers: S.NONE, source: choice.card, roles, gain: Math.max(1, gain), mana, pips, isGuess };
}

function abilityOption(game: Game, me: S.Player, choice: Extract<S.Choice, { kind: "activate" }>): Option {
  const { source } = choice;
  const ability = game.traits(source).abilities.activated[choice.ability];
  const roles = R.rolesOfAbility(ability);
  const { mana: cost } = ability.cost;
  const mana = cost && !ability.discount ? cost.generic + cost.pips.length : 0;
  const isUrgent = roles & R.REMOVES || game.players[S.opponentOf(me)].life <= WITHIN_REACH;
  const isWorn = game.object(source).attachedTo !== S.NOBODY;
  const gain = isUrgent ? ANYTHING : isWorn ? WORTHWHILE * 2 : ABILITY_HOPE + mana * 0.4;
  return { choice, answers: S.NONE, source, roles, gain, mana, pips: 0, isGuess: true };
}

export function optionsAmong(game: Game, me: S.Player, choices: readonly S.Choice[]): Option[] {
  const options: Option[] = [];
  for (const choice of choices) {
    if (choice.kind === "cast") options.push(castOption(game, me, choice));
    else if (choice.kind === "activate") options.push(abilityOption(game, me, choice));
  }
  return options;
}

export function tried(game: Game, me: S.Player, trials: Trials, option: Option): Option {
  const { worth, answers, paid } = trials.best(option.choice);
  const mana = paid.outcome ? 0 : Math.max(0, manaOf(game, me) - manaOf(paid, me));
  return { ...option, answers, gain: worth - trials.idle, mana, isGuess: false };
}
