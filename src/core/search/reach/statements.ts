import type { Change, Statement } from "../../abilities/script/ability.ts";
import type { Amount, Count } from "../../abilities/script/amount.ts";
import type { Counters } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { KEYWORD_BITS } from "../../rules/traits.ts";
import * as G from "./gains.ts";

/** The most that an amount can be. */
export type Ceiling = (amount: Amount | undefined) => number;

/** `x` is the most that X can be. An amount that is left out is one. */
export function ceilingWith(x: number): Ceiling {
  return (amount = 1) => {
    if (typeof amount === "number") return Math.max(0, amount);
    if (amount.of === "negative") return typeof amount.amount === "number" ? Math.max(0, -amount.amount) : G.ENDLESS;
    return amount.of === "x" ? x : G.ENDLESS;
  };
}

export function mostOf(count: Count | undefined, ceiling: Ceiling): number {
  if (!count || "exactly" in count) return ceiling(count?.exactly);
  return count.most === undefined ? G.ENDLESS : ceiling(count.most);
}

/** The gains once for each creature that the words can mean. */
function forEach(things: Things, gains: G.Gains, ceiling: Ceiling): G.Gains {
  if (["self", "it", "that", "attached"].includes(things.is)) return gains;
  if (things.is === "target" || things.is === "some") return G.scaled(gains, mostOf(things.count, ceiling));
  return things.is === "both" ? G.scaled(gains, G.ENDLESS) : G.atRate(gains, G.RATE.creature);
}

const pumping = (power: number): G.Gains => G.yielding({ power, attack: power });

/** Keywords that make a creature no quicker and its damage no greater. */
const IDLE_KEYWORDS: readonly string[] = [
  ...["flying", "reach", "first strike", "deathtouch", "trample", "lifelink", "vigilance", "defender", "hexproof"],
  ...["shroud", "indestructible", "wither", "menace", "fear", "shadow", "skulk", "protection", "hexproof from", "ward"],
];

function ofKeyword(name: string): G.Gains {
  if (name === "haste") return G.powering(G.HASTENS);
  return IDLE_KEYWORDS.includes(name) ? G.NO_GAINS : G.UNBOUNDED;
}

export const powerOfCounter = (counter: string): number => Number(/^\+(\d+)\//.exec(counter)?.[1] ?? 0);

export function ofCounters(all: readonly Counters[], on: Things, per: Amount | undefined, ceiling: Ceiling): G.Gains {
  const each = all.map(({ count, counter }) =>
    counter in KEYWORD_BITS || counter === "poison" || counter === "hone"
      ? ofKeyword(counter)
      : pumping(G.product(powerOfCounter(counter), G.product(ceiling(count), ceiling(per)))),
  );
  return forEach(on, G.allOf(each), ceiling);
}

function ofChange(change: Change, what: Things, ceiling: Ceiling): G.Gains {
  switch (change.change) {
    case "pump":
      return forEach(what, pumping(G.product(ceiling(change.power), ceiling(change.per))), ceiling);
    case "gains":
      return G.allOf(
        change.abilities.flatMap((one) =>
          one.kind === "keywords" ? one.keywords.map(({ name }) => ofKeyword(name)) : G.UNBOUNDED,
        ),
      );
    case "enters": {
      const gains = ofCounters(change.counters ?? [], what, change.per, ceiling);
      // Such a rule about others outlasts the count of the creatures that it can reach.
      return what.is === "self" || what.is === "it" || G.isIdle(gains) ? gains : G.UNBOUNDED;
    }
    case "cannot":
    case "must-attack":
    case "ignores-defender":
    case "one-blocker":
    case "needs-blockers":
    case "untargetable":
    case "not-creature":
      return G.NO_GAINS;
    default:
      return G.UNBOUNDED;
  }
}

/** Of a static ability or, when it `lingers`, of what a resolving effect leaves behind. */
export function ofStatement(statement: Statement, ceiling: Ceiling, lingers: boolean): G.Gains {
  switch (statement.says) {
    case "changes": {
      const changes = [...statement.changes, ...(statement.also ?? [])];
      return G.allOf(changes.map((change) => ofChange(change, statement.what, ceiling)));
    }
    case "while":
      return lingers ? G.UNBOUNDED : ofStatement(statement.statement, ceiling, lingers);
    case "where":
      return ofStatement(statement.statement, ceilingWith(ceiling(statement.x)), lingers);
    case "costs":
      return statement.more ? G.NO_GAINS : lingers ? G.UNBOUNDED : G.yielding({ discount: ceiling(statement.amount) });
    case "extra-lands":
      return G.yielding({ drops: ceiling(statement.count) });
    case "replace":
      return statement.with.by === "exile" || statement.with.amount === 0 ? G.NO_GAINS : G.UNBOUNDED;
    case "flash":
    case "any-colour":
    case "no-hand-limit":
    case "no-life-gain":
    case "no-casting":
    case "one-spell":
    case "least-cost":
    case "sees-top":
    case "no-prevention":
    case "prevent":
      return G.NO_GAINS;
    default:
      return G.UNBOUNDED;
  }
}
