import { hasPart } from "../../abilities/script/walk.ts";
import { canAttack, untappedCreatures } from "../../rules/combat.ts";
import type { EventKind } from "../../rules/events.ts";
import type { Game } from "../../rules/game.ts";
import { mostMana } from "../../rules/mana/planner.ts";
import { permanentSources } from "../../rules/mana/sources.ts";
import { choicesAtPriority } from "../../rules/priority.ts";
import * as S from "../../rules/state.ts";
import { CREATURE, type Traits } from "../../rules/traits.ts";
import { bestSet } from "./budget.ts";
import { chooseLand } from "./lands.ts";
import { holdsTrick, momentFor } from "./moments.ts";
import { P } from "./params.ts";
import { MANA } from "./points.ts";
import * as R from "./roles.ts";
import { landsOf, spellWorth } from "./standing.ts";
import { type Answered, Trials } from "./trials.ts";
import { faceWorth } from "./worth.ts";

// What to do with priority.

export interface Play {
  readonly choice: S.Choice;
  /** The answers that it was tried with. */
  readonly answers: readonly Answered[];
}

interface Option extends Play {
  readonly source: S.Ref;
  readonly roles: number;
  readonly gain: number;
  readonly mana: number;
  /** Coloured symbols. The most demanding spell goes first, while every land is untapped. */
  readonly pips: number;
}

/** Less than this is not worth doing, which also keeps a free ability from being used for ever. */
const WORTHWHILE = 0.15;
/** What leaving a counterspell's mana up usually brings. */

const manaOf = (game: Game, me: S.Player): number => mostMana(permanentSources(game, me));

function faceOf(game: Game, choice: S.Choice): Traits | undefined {
  return choice.kind === "cast" ? game.object(choice.card).card.faces[choice.face] : undefined;
}

function rolesOf(game: Game, choice: S.Choice): number {
  if (choice.kind === "activate")
    return R.rolesOfAbility(game.traits(choice.source).abilities.activated[choice.ability]);
  const face = faceOf(game, choice);
  if (!face || !("card" in choice)) return 0;
  // Leave to play a card from exile seldom lasts.
  return R.rolesOfFace(face) | (game.isIn(choice.card, "exile") ? R.SORCERY_SPEED : 0);
}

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

function weigh(game: Game, me: S.Player, trials: Trials, choice: S.Choice, isMain: boolean): Option {
  const [face, roles] = [faceOf(game, choice), rolesOf(game, choice)];
  const source = "card" in choice ? choice.card : "source" in choice ? choice.source : S.NOBODY;
  const pips = face?.cost?.pips.length ?? 0;
  const isTwin = (ref: S.Ref): boolean => game.traits(ref).name === face?.name && game.controller(ref) === me;
  if (isMain && face && isPlain(face) && !game.battlefield.some(isTwin)) {
    const gain = faceWorth(face) + 0.4 - spellWorth(game.object(source).card, face.manaValue);
    return { choice, answers: S.NONE, source, roles, gain, mana: face.manaValue, pips };
  }
  const { worth, answers, paid } = trials.best(choice);
  const mana = paid.outcome ? 0 : Math.max(0, manaOf(game, me) - manaOf(paid, me));
  return { choice, answers, source, roles, gain: worth - trials.idle, mana, pips };
}

/** It is better once this turn's attack is over, as raid is. */
function looksBack(game: Game, { choice, source }: Option): boolean {
  return choice.kind === "cast" && game.object(source).card.recalls.size > 0;
}

function inMainPhase(game: Game, me: S.Player, choices: readonly S.Choice[]): Play | undefined {
  const isEarly = game.step === "main1";
  const mayAttack = isEarly && untappedCreatures(game, me).some((ref) => canAttack(game, ref));
  const digs = game.players[me].landsPlayed === 0 && landsOf(game, me).inPlay < 5;
  const watches = (kind: EventKind): boolean =>
    game.board.watchers.get(kind)?.some(({ frame }) => frame.you === me) ?? false;
  const watch = game.zone("hand", me).find((ref) => R.rolesOfFace(game.traits(ref)) & R.COUNTERS);
  // A second draw and prowess both pay only in one's own turn.
  const isRewarded = watches("draws") || (mayAttack && watches("casts") && watch === undefined);
  const now = R.SORCERY_SPEED | (mayAttack ? R.REMOVES | R.PREPARES : 0) | (digs || isRewarded ? R.DIGS : 0);
  const later = R.REMOVES | R.AMBUSHES | R.PROFITS;
  const isFree = (choice: S.Choice): boolean => choice.kind === "activate" && (rolesOf(game, choice) & now) === 0;
  // What waits for the opponent's turn needs a trial only if something else wants the mana now.
  if (!choices.some((choice) => rolesOf(game, choice) & now)) return undefined;
  const trials = new Trials(game, me);
  const options = choices
    .filter((choice) => rolesOf(game, choice) & (now | later) && !isFree(choice))
    .map((choice) => weigh(game, me, trials, choice, true))
    .filter(({ gain }) => gain > WORTHWHILE);
  // Copies in a hand are listed as one choice.
  const seconds = options.flatMap((option) => {
    const { card } = game.object(option.source);
    const copy = game.zone("hand", me).find((ref) => ref !== option.source && game.object(ref).card === card);
    return option.choice.kind === "cast" && copy !== undefined
      ? { ...option, source: copy, gain: option.gain * 0.9 }
      : [];
  });
  const expected = game.zone("hand", S.opponentOf(me)).length > 1 ? P.watching : P.watching / 2;
  const reserved = watch === undefined ? [] : [{ source: watch, gain: expected, mana: game.traits(watch).manaValue }];
  const chosen: readonly object[] = bestSet([...options, ...seconds, ...reserved], manaOf(game, me));
  const due = options.filter((option) => chosen.includes(option) && option.roles & now);
  const bluffs = mayAttack && holdsTrick(game, me);
  const ready = due.filter(
    (option) => !mayAttack || !(looksBack(game, option) || (bluffs && option.answers.length === 0)),
  );
  return ready.sort((a, b) => b.pips - a.pips || b.gain - a.gain)[0];
}

function inResponse(game: Game, me: S.Player, choices: readonly S.Choice[]): Play | undefined {
  const moment = momentFor(game, me);
  const trials = new Trials(game, me);
  // Mana that is spent in one's own combat is missed in the main phase after it.
  const isWanted =
    game.active === me &&
    game.zone("hand", me).some((ref) => {
      const face = game.traits(ref);
      return face.cost && face.manaValue <= manaOf(game, me) && R.rolesOfFace(face) & R.SORCERY_SPEED;
    });
  let best: Option | undefined;
  let most = game.step === "end" ? WORTHWHILE : 0.4;
  for (const choice of choices) {
    if ((rolesOf(game, choice) & moment) === 0) continue;
    const option = weigh(game, me, trials, choice, false);
    const gain = option.gain - (isWanted ? option.mana * MANA * 1.5 : 0);
    if (gain > most) [best, most] = [option, gain];
  }
  return best;
}

/** Nothing, to pass. */
export function choosePlay(game: Game, me: S.Player): Play | undefined {
  const choices = choicesAtPriority(game, me);
  if (choices.length === 1) return undefined;
  const land = chooseLand(game, me, choices);
  if (land) return { choice: land, answers: S.NONE };
  return momentFor(game, me) & R.SORCERY_SPEED ? inMainPhase(game, me, choices) : inResponse(game, me, choices);
}
