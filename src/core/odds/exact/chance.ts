import { currentStep, DISCARD, giveCard, nextDiscardTier } from "./agenda.ts";
import { PHASE } from "./layout.ts";
import { firstStratum } from "./opener.ts";
import { DEAL, RETURN } from "./phases.ts";
import type { Position } from "./position.ts";
import { fromLibrary } from "./zones.ts";

/** A card put on the bottom that is none of those a search could want. */
const UNWANTED = -1;

/** The groups that the next card can be from, each with a weight in proportion to its chance. */
export class Outcomes {
  count = 0;
  total = 0;
  readonly group: number[] = [];
  readonly weight: Float64Array;

  constructor(position: Position) {
    this.weight = new Float64Array(position.scope.groups.length + 1);
  }

  /** Lists the outcomes of a position that `advance` left waiting. */
  list(position: Position): void {
    const { cells, layout } = position;
    this.count = this.total = 0;
    if (cells[layout.agenda.at] > 0 && cells[currentStep(position)] === DISCARD) this.listDiscards(position);
    else if (cells[PHASE] === DEAL) this.listOpener(position, firstStratum(position, layout.owed), false);
    else if (cells[PHASE] === RETURN) this.listOpener(position, firstStratum(position, layout.returned), true);
    else this.listLibrary(position);
  }

  private add(group: number, weight: number): void {
    if (weight <= 0) return;
    this.group[this.count] = group;
    this.weight[this.count++] = weight;
    this.total += weight;
  }

  private listLibrary(position: Position): void {
    const { cells, layout, plan, scope } = position;
    const anyHidden = firstStratum(position, layout.hidden) >= 0;
    for (const group of plan.library) {
      const cards = cells[layout.library[group]];
      if (cards === 0) continue;
      const hidden = anyHidden && !plan.searched[group] ? cells[layout.hidden[scope.stratum[group]]] : 0;
      // The hidden cards are spread evenly over the cards that they could be.
      const among = hidden > 0 ? unwantedCards(position, scope.stratum[group]) : 1;
      this.add(group, (cards * (among - hidden)) / among);
    }
  }

  private listOpener(position: Position, stratum: number, returned: boolean): void {
    const { cells, layout, plan, scope } = position;
    for (const group of plan.library) {
      const named = scope.stratum[group] === stratum && (!returned || plan.searched[group]);
      if (named) this.add(group, cells[layout.library[group]]);
    }
    if (returned) this.add(UNWANTED, unwantedCards(position, stratum) - cells[layout.hidden[stratum]]);
  }

  private listDiscards(position: Position): void {
    const { cells, layout, plan, pieces } = position;
    const rule = pieces[cells[currentStep(position) + 1]].ability?.discard;
    const tier = rule && nextDiscardTier(position, rule);
    for (const group of plan.library) if (rule?.tier[group] === tier) this.add(group, cells[layout.hand[group]]);
  }
}

function unwantedCards({ cells, layout, plan, scope }: Position, stratum: number): number {
  let cards = 0;
  for (const group of plan.library) {
    if (scope.stratum[group] === stratum && !plan.searched[group]) cards += cells[layout.library[group]];
  }
  return cards;
}

/** Makes one of the listed outcomes happen. */
export function happen(position: Position, group: number): void {
  const { cells, layout } = position;
  const working = cells[layout.agenda.at] > 0;
  if (group !== UNWANTED && !(working && cells[currentStep(position)] === DISCARD)) cells[layout.library[group]]--;
  if (working) giveCard(position, group);
  else if (cells[PHASE] === DEAL) {
    cells[layout.owed[firstStratum(position, layout.owed)]]--;
    fromLibrary(position, group, "hand");
  } else if (cells[PHASE] === RETURN) {
    const stratum = firstStratum(position, layout.returned);
    cells[layout.returned[stratum]]--;
    cells[group === UNWANTED ? layout.hidden[stratum] : layout.bottom[group]]++;
  } else {
    cells[layout.buried]--;
    fromLibrary(position, group, "graveyard");
  }
}
