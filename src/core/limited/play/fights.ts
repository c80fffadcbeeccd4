import { combatDamageOf } from "../../rules/combat.ts";
import type { Game } from "../../rules/game.ts";
import { type Ref, slotOf } from "../../rules/state.ts";
import { KEYWORD_BITS as HAS } from "../../rules/traits.ts";
import { LIFE } from "./points.ts";
import { permanentWorth } from "./standing.ts";
import { abilitiesWorth } from "./worth.ts";

/** A creature, as much as combat needs of it. */
export interface Fighter {
  readonly ref: Ref;
  readonly power: number;
  /** The damage that would kill it. */
  readonly health: number;
  readonly keywords: number;
  /** What its controller loses if it dies. */
  readonly worth: number;
  /** What its triggers bring when it attacks, and when it hits a player. */
  readonly attacking: number;
  readonly hitting: number;
}

export function fighterOf(game: Game, ref: Ref): Fighter {
  const { toughness, abilities } = game.traits(ref);
  const { attacking, hitting, dying } = abilitiesWorth(abilities);
  return {
    ref,
    power: Math.max(0, combatDamageOf(game, ref)),
    health: Math.max(1, toughness - game.objects[slotOf(ref)].damage),
    keywords: abilities.bits,
    worth: Math.max(0.3, permanentWorth(game, ref) - dying),
    attacking,
    hitting: Math.max(0, hitting),
  };
}

export interface Fight {
  /** What the defender gains by it, apart from their life. */
  readonly swing: number;
  /** Damage to the defending player. */
  readonly through: number;
  readonly attackerDies: boolean;
  /** One bit for each blocker, in the order given. */
  readonly killed: number;
}

const EARLY = HAS["first strike"] | HAS["double strike"];

const strikes = ({ keywords }: Fighter, early: boolean): boolean =>
  early ? (keywords & EARLY) !== 0 : (keywords & EARLY) !== HAS["first strike"];

export function unblocked({ power, keywords, hitting }: Fighter): Fight {
  const through = keywords & HAS["double strike"] ? power * 2 : power;
  const swing = -(keywords & HAS.lifelink ? through * LIFE : 0) - (through > 0 ? hitting : 0);
  return { swing, through, attackerDies: false, killed: 0 };
}

/** The attacker kills its blockers in the order given, skipping any that it cannot. */
export function fight(attacker: Fighter, blockers: readonly Fighter[]): Fight {
  let [swing, through, killed, taken, banked] = [0, 0, 0, 0, 0];
  let attackerDies = false;
  for (let round = 0; round < 2 && !attackerDies; round++) {
    const early = round === 0;
    for (let at = 0; at < blockers.length; at++) {
      const { power, keywords } = blockers[at];
      if (killed & (1 << at) || !strikes(blockers[at], early)) continue;
      taken += keywords & HAS.deathtouch && power > 0 ? attacker.health : power;
      if (keywords & HAS.lifelink) swing += power * LIFE;
    }
    attackerDies = taken >= attacker.health && (attacker.keywords & HAS.indestructible) === 0;
    if (!strikes(attacker, early)) continue;
    if (attacker.keywords & HAS.lifelink) swing -= attacker.power * LIFE;
    let left = attacker.power + banked;
    let isHeld = false;
    for (let at = 0; at < blockers.length; at++) {
      if (killed & (1 << at)) continue;
      const { health, keywords, worth } = blockers[at];
      const lethal = attacker.keywords & HAS.deathtouch ? 1 : health;
      if (left < lethal) isHeld = true;
      else {
        left -= lethal;
        if (keywords & HAS.indestructible) continue;
        killed |= 1 << at;
        swing -= worth;
      }
    }
    banked = isHeld ? left : 0;
    if (!isHeld && attacker.keywords & HAS.trample) through += left;
  }
  return { swing: swing + (attackerDies ? attacker.worth : 0), through, attackerDies, killed };
}
