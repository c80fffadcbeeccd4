import { type KeepRule, OPENER, satisfies } from "../model/model.ts";
import type { Optimum } from "../mulligan/optimise.ts";
import type { KeepDecision } from "../report.ts";
import { giveUp } from "./effects.ts";
import { Pile } from "./pile.ts";
import type { Table } from "./table.ts";

/** Deals openers, and takes mulligans by the declared rule or else by the optimiser's table. */
export class Dealer {
  private readonly table: Table;
  private readonly optimum: Optimum | undefined;
  private readonly decisions: ReadonlyMap<string, readonly KeepDecision[]>;
  private readonly commanders: readonly number[];
  private readonly kept = new Pile(OPENER);

  constructor(table: Table, optimum: Optimum | undefined) {
    this.table = table;
    this.optimum = optimum;
    this.decisions = new Map(optimum?.openers.map(({ hand, decisions }) => [hand.join(), decisions]));
    this.commanders = table.model.line.filter((piece) => table.pieces[piece].commander);
  }

  /** Sets the table for turn 0 with a fresh seven, less what deal number `deal` puts back. True if it is a keep. */
  deal(deal: number): boolean {
    const { table, kept } = this;
    const { mulligan } = table.model;
    table.clear();
    for (let dealt = 0; dealt < OPENER; dealt++) table.hand.push(table.library.take());
    const seven = table.log && table.hand.list();
    const last = !mulligan || deal === mulligan.deals.length - 1;
    const keeps = mulligan?.rule ? this.byRule(mulligan.rule, mulligan.deals[deal]) : this.byTable(deal);
    if (seven) this.logOpener(seven, keeps || last);

    for (kept.size = 0; table.hand.size > 0; ) kept.push(table.hand.cards[--table.hand.size]);
    while (kept.size > 0) table.toHand(kept.cards[--kept.size]);
    for (const piece of this.commanders)
      for (let copy = 0; copy < table.pieces[piece].qty; copy++) table.hand.push(piece);
    return keeps || last;
  }

  private logOpener(seven: readonly number[], kept: boolean): void {
    const { log, library } = this.table;
    for (const piece of seven) log?.(kept ? "open" : "mulligan", piece);
    for (const piece of kept ? library.bottom.list() : []) log?.("bottom", piece);
  }

  private byRule({ routes, bottom }: KeepRule, cards: number): boolean {
    const { hand, library } = this.table;
    while (hand.size > cards) library.bottom.push(giveUp(this.table, bottom));
    for (const route of routes) {
      let at = 0;
      while (at < route.length && satisfies(route[at], hand.count(route[at].members))) at++;
      if (at === route.length) return true;
    }
    return false;
  }

  private byTable(deal: number): boolean {
    if (!this.optimum) return true;
    const { hand, library, random } = this.table;
    const { stratum, sizes } = this.optimum.strata;
    const counts = sizes.map(() => 0);
    for (let index = 0; index < hand.size; index++) counts[stratum[hand.cards[index]]]++;
    const decision = this.decisions.get(counts.join())?.[deal];
    if (!decision) throw new Error(`The strategy has no entry for the opener ${counts}.`);
    let [way, left] = [0, random.share() - decision.bottom[0].share];
    while (left > 0 && way < decision.bottom.length - 1) left -= decision.bottom[++way].share;
    decision.bottom[way].cards.forEach((cards, one) => {
      const tier = cards > 0 ? stratum.map((own) => (own === one ? 0 : -1)) : [];
      for (let card = 0; card < cards; card++) library.bottom.push(giveUp(this.table, tier));
    });
    return decision.keep;
  }
}
