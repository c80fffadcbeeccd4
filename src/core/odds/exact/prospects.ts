import type { Deal, Openers } from "../mulligan/openers.ts";
import { happen, Outcomes } from "./chance.ts";
import { simplify } from "./forget.ts";
import { startGame } from "./opener.ts";
import { Position } from "./position.ts";
import { type Scope, TooWide } from "./scope.ts";
import { StateTable } from "./state-table.ts";
import { advance } from "./turn.ts";
import { forecast } from "./width.ts";

/** Past this many states, a forecast costs little beside the work that it may save. */
const FORECAST_AT = 50_000;

/**
 * The chance that one criterion holds from a given opener. It works backwards and remembers every state, so that
 * the thousands of openers that an optimiser asks about share their later turns.
 */
export class Prospects {
  private readonly position: Position;
  private readonly known: StateTable;
  private readonly openers: Openers;
  private readonly budget: number;
  /** By depth, since each level of the recursion is part-way through its own list. */
  private readonly outcomes: Outcomes[] = [];

  /** Each of the scope's groups must be a stratum of its own. `openers` are those that will be asked about. */
  constructor(scope: Scope, openers: Openers, budget: number) {
    this.openers = openers;
    this.position = new Position(scope, openers.strata, true);
    this.known = new StateTable(this.position.words.length);
    this.budget = budget;
  }

  get states(): number {
    return this.known.size;
  }

  /** Throws `TooWide` past the budget. */
  from(deal: Pick<Deal, "kept" | "under">): number {
    startGame(this.position, deal);
    return this.playOn(0);
  }

  private isHopeless(): boolean {
    const { scope } = this.position;
    const states = (limit: number): number => forecast(scope, this.openers, limit)[scope.lastTurn].states;
    // A refusal has to be sure, so a class that looks close gets a second look, with four times the walks.
    return states(this.budget) > this.budget / 3 && states(this.budget * 16) > this.budget;
  }

  private playOn(depth: number): number {
    const { position, known } = this;
    position.weight = 1;
    position.totals[0] = [0, 0];
    if (!advance(position)) return position.totals[0][1];
    simplify(position);
    const before = known.size;
    const index = known.intern(position.words);
    if (index < before) return known.values[index];
    if (known.size > this.budget || (known.size === FORECAST_AT && this.isHopeless())) throw new TooWide();
    const { fold } = position;
    this.outcomes[depth] ??= new Outcomes(position);
    const outcomes = this.outcomes[depth];
    outcomes.list(position);
    let chance = 0;
    for (let outcome = 0; outcome < outcomes.count; outcome++) {
      position.load(known.states, index * known.width);
      position.fold = fold;
      happen(position, outcomes.group[outcome]);
      chance += outcomes.weight[outcome] * this.playOn(depth + 1);
    }
    known.values[index] = chance / outcomes.total;
    return known.values[index];
  }
}
