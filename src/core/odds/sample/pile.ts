import type { Selection } from "../model/model.ts";

/** Cards in order, each as its piece. It never allocates after it is made. */
export class Pile {
  size = 0;
  readonly cards: Int16Array;

  constructor(capacity: number) {
    this.cards = new Int16Array(capacity);
  }

  push(piece: number): void {
    this.cards[this.size++] = piece;
  }

  indexOf(piece: number): number {
    for (let index = 0; index < this.size; index++) if (this.cards[index] === piece) return index;
    return -1;
  }

  removeAt(index: number): number {
    const piece = this.cards[index];
    this.size--;
    for (let at = index; at < this.size; at++) this.cards[at] = this.cards[at + 1];
    return piece;
  }

  /** False when it holds no copy. */
  remove(piece: number): boolean {
    const index = this.indexOf(piece);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  count(members: Selection): number {
    let found = 0;
    for (let index = 0; index < this.size; index++) if (members[this.cards[index]]) found++;
    return found;
  }

  list(): number[] {
    return [...this.cards.subarray(0, this.size)];
  }
}
