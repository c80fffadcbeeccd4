import type { Path, Visit } from "./detail.ts";
import type { GameLedger } from "./ledger.ts";
import { explore } from "./passes.ts";
import type { Scenario } from "./scenario.ts";
import type { Fate, Trail } from "./trail.ts";

/** Each is a few megabytes. */
const MOST_TRAILS = 6;

const CUT_SHORT: Visit = { kind: "unexplored", why: "The search ran out of states or time before it got here." };

const PRUNED: Partial<Record<Fate, string>> = {
  pruned: "It could not have changed a verdict, or met a property sooner.",
  hopeless: "The mana and cards within reach are too few to change a verdict, or meet a property sooner.",
};

/** What a game's search made of each node, found by searching it again. */
export class Visits {
  readonly #scenario: Scenario;
  readonly #ledger: GameLedger;
  readonly #trails = new Map<number, Trail>();

  constructor(scenario: Scenario, ledger: GameLedger) {
    this.#scenario = scenario;
    this.#ledger = ledger;
  }

  of(path: Path): Visit {
    const first = this.#in(0, path);
    if (first !== CUT_SHORT) return first as Visit;
    const { passes } = this.#ledger;
    // Every part of a split game opens the same few levels, and says which spots below them are another's.
    for (let part = 1; part < passes.length; part++) {
      const isOwn = this.#trail(part, 0).fates[this.#trail(part, 0).follow(path).node] !== "elsewhere";
      if (isOwn) return this.#in(part, path) ?? first;
    }
    return first;
  }

  /** With `states` of 0, only as far as the split. A pass that the timeout ended is replayed to the same state. */
  #trail(index: number, states = this.#ledger.passes[index].result.states): Trail {
    const { pass, result } = this.#ledger.passes[index];
    const key = states === 0 ? -index : index;
    const trail =
      this.#trails.get(key) ??
      explore(this.#scenario, { ...pass, states: result.stopped || states === 0 ? states : pass.states })[0].trail;
    this.#trails.delete(key);
    this.#trails.set(key, trail);
    const [oldest, ...others] = [...this.#trails.keys()].filter((one) => one >= 0);
    if (others.length >= MOST_TRAILS) this.#trails.delete(oldest);
    return trail;
  }

  #in(index: number, path: Path): Visit | undefined {
    const trail = this.#trail(index);
    const { node, depth } = trail.follow(path);
    const fate = trail.fates[node];
    if (fate === "elsewhere") return undefined;
    if (fate === "waiting") return CUT_SHORT;
    const pruned = PRUNED[fate];
    if (depth < path.length)
      return { kind: "unexplored", why: pruned ?? "The line was merged into another before this." };
    if (pruned) return { kind: "pruned", why: pruned };
    if (fate === "expanded" || fate === "ended") return { kind: "explored", states: trail.statesFrom(node) };
    const why = "Another line reaches this position, with life totals as good or better.";
    return { kind: "merged", why, into: trail.pathTo(trail.standIn(node)) };
  }
}
