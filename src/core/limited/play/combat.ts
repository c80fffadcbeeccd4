import { canAttack } from "../../rules/combat.ts";
import type { Game } from "../../rules/game.ts";
import * as S from "../../rules/state.ts";
import { CREATURE, KEYWORD_BITS as HAS, PLANESWALKER } from "../../rules/traits.ts";
import { type Defence, Matchup, MOST_FIGHTERS } from "./blocks.ts";
import { type Fighter, fighterOf } from "./fights.ts";

// Who attacks and who blocks.

function creaturesOf(game: Game, player: S.Player): Fighter[] {
  const fighters: Fighter[] = [];
  for (const ref of game.battlefield)
    if (game.traits(ref).types & CREATURE && game.controller(ref) === player) fighters.push(fighterOf(game, ref));
  return fighters.sort((a, b) => b.worth - a.worth).slice(0, MOST_FIGHTERS);
}

function those(fighters: readonly Fighter[], test: (fighter: Fighter) => boolean): number {
  let bits = 0;
  for (let at = 0; at < fighters.length; at++) if (test(fighters[at])) bits |= 1 << at;
  return bits;
}

const among = (fighters: readonly Fighter[], bits: number): S.Ref[] =>
  fighters.filter((_, at) => bits & (1 << at)).map(({ ref }) => ref);

const isUntapped = (game: Game, ref: S.Ref): boolean => (game.objects[S.slotOf(ref)].flags & S.TAPPED) === 0;

/** By attacker, the creatures that should block it. */
export function planBlocks(game: Game, me: S.Player): Map<S.Ref, S.Ref[]> {
  const attackers = creaturesOf(game, S.opponentOf(me)).filter(({ ref }) => game.object(ref).attacking !== S.NOBODY);
  const blockers = creaturesOf(game, me).filter(({ ref }) => isUntapped(game, ref));
  const { blocks } = new Matchup(game, attackers, blockers).defend(
    -1 >>> (32 - attackers.length),
    -1,
    game.players[me].life,
  );
  return new Map(attackers.map(({ ref }, at) => [ref, among(blockers, blocks[at]?.blockers ?? 0)]));
}

export interface Attack {
  /** What each attacker attacks. */
  readonly targets: ReadonlyMap<S.Ref, S.Ref>;
  /** Of this attack and the one that comes back. */
  readonly worth: number;
}

const NO_ATTACK: Attack = { targets: new Map(), worth: 0 };
const LETHAL = 100;
/** For each point of attacking power. Blocks are seldom as good as feared, and a stall favours nobody. */
const NERVE = 0.3;
/** The attack back is only a guess, and taps the creatures that make it. */
const FEAR = 0.35;
const TRICK_SAVES = 5;

/** An attack, the blocks that it would meet, and the attack that would come back at what is left. */
class Race {
  readonly #there: Matchup;
  readonly #back: Matchup;
  readonly #lives: readonly [number, number];
  readonly #guards: number;
  readonly #home: number;
  readonly #vigilant: number;
  readonly #raiders: number;
  readonly #hasTrick: boolean;

  constructor(game: Game, me: S.Player, own: readonly Fighter[], hasTrick: boolean) {
    const them = S.opponentOf(me);
    const theirs = creaturesOf(game, them);
    this.#there = new Matchup(game, own, theirs);
    this.#back = new Matchup(game, theirs, own);
    this.#lives = [game.players[me].life, game.players[them].life];
    this.#guards = those(theirs, ({ ref }) => isUntapped(game, ref));
    this.#home = those(own, ({ ref }) => isUntapped(game, ref));
    this.#vigilant = those(own, ({ keywords }) => (keywords & HAS.vigilance) !== 0);
    this.#raiders = those(
      theirs,
      ({ ref, power, keywords }) =>
        power > 0 &&
        (keywords & HAS.defender) === 0 &&
        !game.rule("attack", ref) &&
        (isUntapped(game, ref) || !(game.rule("untap", ref) || game.object(ref).counters.stun)),
    );
    this.#hasTrick = hasTrick;
  }

  /** Those that no block would get the better of. */
  safe(able: number): number {
    let bits = 0;
    for (let at = 0; able >> at !== 0; at++)
      if (able & (1 << at) && this.#there.risk(at, this.#guards) <= 0) bits |= 1 << at;
    return bits;
  }

  worth(attacking: number): number {
    const defence = this.#there.defend(attacking, this.#guards, this.#lives[1]);
    if (defence.life <= 0) return LETHAL - defence.life;
    let worth = -defence.worth + (this.#hasTrick ? this.#rescue(defence) : 0);
    for (const [at, fighter] of this.#there.attackers.entries())
      if (attacking & (1 << at)) worth += fighter.attacking * 0.8 + fighter.power * NERVE;
    const home = this.#home & ~(attacking & ~this.#vigilant) & ~defence.deadAttackers;
    return worth - this.#reply(this.#raiders & ~defence.deadBlockers, home);
  }

  /** A trick turns one lost fight into a won one, at the price of a card. */
  #rescue({ blocks }: Defence): number {
    let most = 0;
    for (const block of blocks)
      if (block && (block.blockers & (block.blockers - 1)) === 0)
        most = Math.max(most, Math.min(TRICK_SAVES, block.swing + 1));
    return most;
  }

  #reply(raiders: number, home: number): number {
    if (raiders === 0) return 0;
    const back = this.#back;
    let safe = 0;
    for (let at = 0; raiders >> at !== 0; at++) if (raiders & (1 << at) && back.risk(at, home) <= 0.5) safe |= 1 << at;
    const all = back.defend(raiders, home, this.#lives[0]);
    if (all.life <= 0) return LETHAL * 0.4;
    const careful = safe === raiders || safe === 0 ? all : back.defend(safe, home, this.#lives[0]);
    return Math.max(0, -all.worth, -careful.worth) * FEAR;
  }
}

/** The least of the attack that can bring down each planeswalker goes at it. */
function aimed(game: Game, them: S.Player, attackers: readonly S.Ref[], isLethal: boolean): Map<S.Ref, S.Ref> {
  const walkers = isLethal
    ? []
    : game.battlefield.filter((ref) => game.traits(ref).types & PLANESWALKER && game.controller(ref) === them);
  let dealt = 0;
  return new Map(
    attackers.map((ref) => {
      const target = walkers[0] ?? them;
      dealt += game.traits(ref).power;
      if (target !== them && dealt >= game.object(target).counters.loyalty) [dealt] = [0, walkers.shift()];
      return [ref, target];
    }),
  );
}

/** Starts from the best of no attack, the safe one and all in, and then changes its mind about one creature at a time. */
export function planAttack(game: Game, me: S.Player, hasTrick: boolean): Attack {
  const own = creaturesOf(game, me);
  const able = those(own, ({ ref }) => isUntapped(game, ref) && canAttack(game, ref));
  if (able === 0) return NO_ATTACK;
  const forced = able & those(own, ({ ref }) => game.rule("must-attack", ref));
  const useful = able & those(own, ({ power, attacking }) => power > 0 || attacking > 0);
  const race = new Race(game, me, own, hasTrick);
  const weighed = [forced];
  const idle = race.worth(forced);
  let [best, most] = [forced, idle];
  const weigh = (attacking: number): void => {
    if (weighed.includes(attacking)) return;
    weighed.push(attacking);
    const worth = race.worth(attacking);
    if (worth > most) [best, most] = [attacking, worth];
  };
  weigh(forced | race.safe(useful));
  weigh(forced | useful);
  for (let at = 0; at < own.length; at++) if (useful & ~forced & (1 << at)) weigh(best ^ (1 << at));
  return { targets: aimed(game, S.opponentOf(me), among(own, best), most >= LETHAL), worth: most - idle };
}
