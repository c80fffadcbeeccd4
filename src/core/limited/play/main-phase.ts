import { canAttack, untappedCreatures } from "../../rules/combat.ts";
import type { EventKind } from "../../rules/events.ts";
import type { Game } from "../../rules/game.ts";
import * as S from "../../rules/state.ts";
import { bestSet, type Purchase } from "./budget.ts";
import { holdsTrick } from "./moments.ts";
import { manaOf, type Option, tried, WORTHWHILE } from "./options.ts";
import * as R from "./roles.ts";
import { landsOf } from "./standing.ts";
import { Trials } from "./trials.ts";

/** What leaving a counterspell's mana up usually brings, against an opponent with cards in hand. */
const WATCHING = 2.2;
/** These are played in the opponent's turn, but need their share of the mana. */
const LATER = R.REMOVES | R.AMBUSHES | R.PROFITS;

function watchFor(game: Game, me: S.Player): Purchase[] {
  const source = game.zone("hand", me).find((ref) => R.rolesOfFace(game.traits(ref)) & R.COUNTERS);
  if (source === undefined) return [];
  const gain = game.zone("hand", S.opponentOf(me)).length > 1 ? WATCHING : WATCHING / 2;
  return [{ source, gain, mana: game.traits(source).manaValue }];
}

/** The roles that should not wait for the opponent's turn. */
function rolesNow(game: Game, me: S.Player, mayAttack: boolean, isWatching: boolean): number {
  const needsLand = game.players[me].landsPlayed === 0 && landsOf(game, me).inPlay < 5;
  const rewards = (kind: EventKind): boolean =>
    game.board.watchers.get(kind)?.some(({ frame }) => frame.you === me) ?? false;
  // A second draw and prowess both pay only in one's own turn.
  const digs = needsLand || rewards("draws") || (mayAttack && rewards("casts") && !isWatching);
  return R.SORCERY_SPEED | (mayAttack ? R.REMOVES | R.PREPARES : 0) | (digs ? R.DIGS : 0);
}

/** Copies in a hand are listed as one choice. */
function secondCopy(game: Game, me: S.Player, { choice, source, gain, mana, isGuess }: Option): Purchase[] {
  if (choice.kind !== "cast" || isGuess) return [];
  const { card } = game.object(source);
  const copy = game.zone("hand", me).find((ref) => ref !== source && game.object(ref).card === card);
  return copy === undefined ? [] : [{ source: copy, gain: gain * 0.9, mana }];
}

/** Shares out the turn's mana, and gives the first play. An option is tried only once the plan comes to rest on it. */
export function inMainPhase(game: Game, me: S.Player, all: readonly Option[]): Option | undefined {
  const mayAttack = game.step === "main1" && untappedCreatures(game, me).some((ref) => canAttack(game, ref));
  const watch = watchFor(game, me);
  const now = rolesNow(game, me, mayAttack, watch.length > 0);
  const bluffs = mayAttack && holdsTrick(game, me);
  // Raid is better after the attack, and so is any plain spell when a trick may want the mana.
  const waits = ({ choice, source, answers }: Option): boolean =>
    mayAttack &&
    choice.kind === "cast" &&
    (game.object(source).card.recalls.size > 0 || (bluffs && answers.length === 0));
  const trials = new Trials(game, me);
  let options = all.filter(({ roles, choice }) => roles & (choice.kind === "cast" ? now | LATER : now));
  while (options.some(({ roles }) => roles & now)) {
    const copies = options.flatMap((option) => secondCopy(game, me, option));
    const plan: readonly Purchase[] = bestSet([...options, ...copies, ...watch], manaOf(game, me));
    const planned = options.filter((option) => plan.includes(option));
    const guess = planned.find(({ isGuess }) => isGuess);
    // The most demanding spell goes first, while every land is untapped.
    if (!guess)
      return planned
        .filter((one) => one.roles & now && !waits(one))
        .sort((a, b) => b.pips - a.pips || b.gain - a.gain)[0];
    options = options
      .map((one) => (one === guess ? tried(game, me, trials, one) : one))
      .filter(({ gain }) => gain > WORTHWHILE);
  }
  return undefined;
}
