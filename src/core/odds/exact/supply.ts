import type { Palette } from "../../cards/mana-cost.ts";
import type { Source } from "../mana/pool.ts";
import type { Position } from "./position.ts";

/** The sources that will never leave: lands in hand, when no drop is declared, and then whatever is in play. */
export class Supply {
  /** The first `size` are in use. It is refilled for every state, so it never allocates. */
  readonly sources: Source[] = [];
  size = 0;
  /** How many of them are in hand. */
  held = 0;
  holdsUntapped = false;
  amount = 0;
  palette: Palette = 0;

  fill({ cells, layout, plan }: Position): void {
    this.size = this.amount = this.palette = 0;
    this.holdsUntapped = false;
    for (const { group, source } of plan.handLands) {
      const copies = cells[layout.hand[group]];
      if (copies === 0 || source.lasts < Number.POSITIVE_INFINITY) continue;
      this.add(source, copies);
      this.holdsUntapped ||= source.waits === 0;
    }
    this.held = this.size;
    for (const { source, ages } of plan.lasting) this.add(source, cells[ages.at + source.waits]);
  }

  private add(source: Source, copies: number): void {
    for (let copy = 0; copy < copies; copy++) {
      this.sources[this.size++] = source;
      this.amount += source.amount;
      this.palette |= source.palette;
    }
  }
}
