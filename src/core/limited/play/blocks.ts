import { canBlock, leastBlockers } from "../../rules/combat.ts";
import type { Game } from "../../rules/game.ts";
import { type Fight, type Fighter, fight, unblocked } from "./fights.ts";
import { lifeWorth } from "./points.ts";

/** Sets of creatures are bits of a number, so only so many on a side are planned for. */
export const MOST_FIGHTERS = 24;

/** One way to block one attacker. */
interface Block extends Fight {
  /** Bits, as is `killed`, by place among all the blockers. */
  readonly blockers: number;
}

export interface Defence {
  /** To the defender, against there being no attack. */
  readonly worth: number;
  /** By attacker. */
  readonly blocks: readonly (Block | undefined)[];
  readonly life: number;
  readonly deadAttackers: number;
  readonly deadBlockers: number;
}

/** A block by two risks both to one trick, and needs a reason. */
const GANGING = 0.5;

/** Every way that one side's creatures could block the other's, worked out once for the many attacks that are weighed. */
export class Matchup {
  readonly attackers: readonly Fighter[];
  readonly blockers: readonly Fighter[];
  readonly #open: readonly Fight[];
  readonly #ways: readonly (readonly Block[])[];

  /** The blockers come with the most valuable first. */
  constructor(game: Game, attackers: readonly Fighter[], blockers: readonly Fighter[]) {
    this.attackers = attackers;
    this.blockers = blockers;
    this.#open = attackers.map(unblocked);
    this.#ways = attackers.map((attacker) => this.#waysToBlock(game, attacker));
  }

  #waysToBlock(game: Game, attacker: Fighter): Block[] {
    const { blockers } = this;
    const least = leastBlockers(game, attacker.ref);
    const ways: Block[] = [];
    const helpers: number[] = [];
    for (let at = 0; at < blockers.length && least <= 2; at++) {
      if (!canBlock(game, blockers[at].ref, attacker.ref)) continue;
      const { swing, through, attackerDies, killed } = fight(attacker, [blockers[at]]);
      if (least === 1) ways.push({ swing, through, attackerDies, killed: killed << at, blockers: 1 << at });
      if (least === 2 || !attackerDies) helpers.push(at);
    }
    if (helpers.length < 2 || game.rule("one-blocker", attacker.ref)) return ways;
    for (const first of helpers) {
      for (const second of helpers) {
        if (second <= first || (least === 1 && blockers[first].power + blockers[second].power < attacker.health))
          continue;
        const { swing, through, attackerDies, killed } = fight(attacker, [blockers[first], blockers[second]]);
        const dead = ((killed & 1) << first) | ((killed >> 1) << second);
        ways.push({
          swing: swing - GANGING,
          through,
          attackerDies,
          killed: dead,
          blockers: (1 << first) | (1 << second),
        });
      }
    }
    return ways;
  }

  /** The most that the defender gains in creatures by blocking this attacker, were it alone. */
  risk(attacker: number, free: number): number {
    let most = 0;
    for (const { swing, blockers } of this.#ways[attacker]) if ((blockers & ~free) === 0 && swing > most) most = swing;
    return most;
  }

  /** Takes the block that helps most, again and again until none does. */
  defend(attacking: number, available: number, startingLife: number): Defence {
    const open = this.#open;
    const blocks: (Block | undefined)[] = [];
    let [life, swing, free, waiting] = [startingLife, 0, available, attacking];
    let [deadAttackers, deadBlockers] = [0, 0];
    for (let at = 0; at < open.length; at++) {
      blocks.push(undefined);
      if ((attacking & (1 << at)) === 0) continue;
      life -= open[at].through;
      swing += open[at].swing;
    }
    while (free !== 0 && waiting !== 0) {
      const now = lifeWorth(life);
      let [most, attacker] = [0, -1];
      let best: Block | undefined;
      for (let at = 0; at < open.length; at++) {
        if ((waiting & (1 << at)) === 0) continue;
        for (const block of this.#ways[at]) {
          if (block.blockers & ~free) continue;
          const gain = block.swing - open[at].swing + lifeWorth(life + open[at].through - block.through) - now;
          // Facing death, two blockers on one attacker must do the work of two.
          const each = life <= 0 && block.blockers & (block.blockers - 1) ? gain / 2 : gain;
          if (each <= most) continue;
          most = each;
          attacker = at;
          best = block;
        }
      }
      if (!best) break;
      blocks[attacker] = best;
      life += open[attacker].through - best.through;
      swing += best.swing - open[attacker].swing;
      free &= ~best.blockers;
      waiting &= ~(1 << attacker);
      deadBlockers |= best.killed;
      if (best.attackerDies) deadAttackers |= 1 << attacker;
    }
    return { worth: swing + lifeWorth(life) - lifeWorth(startingLife), blocks, life, deadAttackers, deadBlockers };
  }
}
