import type { Model, Priority, Selection } from "../model/model.ts";
import { Pile } from "./pile.ts";
import type { Random } from "./random.ts";

/**
 * Every card of the library, one by one. It is shuffled a card at a time as cards are turned over, so a game pays
 * only for the cards it sees, and taking a card out of the middle biases nothing.
 */
export class Library {
  /** Known cards on top, the topmost last. */
  readonly top: Pile;
  readonly bottom: Pile;
  /** Past its size it keeps the cards that have left, so that a new game only has to restore the size. */
  private readonly shuffled: Pile;
  private readonly random: Random;

  constructor(model: Model, random: Random) {
    this.random = random;
    this.top = new Pile(model.librarySize);
    this.bottom = new Pile(model.librarySize);
    this.shuffled = new Pile(model.librarySize);
    model.pieces.forEach(({ qty, commander }, piece) => {
      for (let copy = 0; copy < qty && !commander; copy++) this.shuffled.push(piece);
    });
  }

  get size(): number {
    return this.top.size + this.shuffled.size + this.bottom.size;
  }

  gather(): void {
    this.top.size = this.bottom.size = 0;
    this.shuffled.size = this.shuffled.cards.length;
  }

  /** The top card, or -1 when only the bottom is left. */
  take(): number {
    if (this.top.size > 0) return this.top.cards[--this.top.size];
    return this.shuffled.size > 0 ? this.takeShuffled(this.random.below(this.shuffled.size)) : -1;
  }

  /** The piece that a search would find, or -1. Within one entry, a card on top or on the bottom is found last. */
  find(wanted: Priority): number {
    const { order, tier } = wanted;
    for (let first = 0, end = 0; first < order.length; first = end) {
      for (; end < order.length && tier[order[end]] === tier[order[first]]; end++) {
        if (this.shuffled.indexOf(order[end]) >= 0) return order[end];
      }
      for (let index = this.top.size - 1; index >= 0; index--) {
        if (tier[this.top.cards[index]] === tier[order[first]]) return this.top.cards[index];
      }
      for (let index = first; index < end; index++) if (this.bottom.indexOf(order[index]) >= 0) return order[index];
    }
    return -1;
  }

  remove(piece: number): void {
    const index = this.shuffled.indexOf(piece);
    const onTop = this.top.cards.subarray(0, this.top.size).lastIndexOf(piece);
    if (index >= 0) this.takeShuffled(index);
    else if (onTop >= 0) this.top.removeAt(onTop);
    else this.bottom.remove(piece);
  }

  count(members: Selection): number {
    return this.top.count(members) + this.shuffled.count(members) + this.bottom.count(members);
  }

  private takeShuffled(index: number): number {
    const { cards } = this.shuffled;
    const piece = cards[index];
    cards[index] = cards[--this.shuffled.size];
    cards[this.shuffled.size] = piece;
    return piece;
  }
}
