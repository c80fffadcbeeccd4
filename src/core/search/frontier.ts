/** A binary heap that gives the lowest rank first and, among equals, the latest added. */
export class Frontier<T> {
  readonly #items: T[] = [];
  readonly #ranks: number[] = [];
  readonly #ages: number[] = [];
  #added = 0;

  get size(): number {
    return this.#items.length;
  }

  add(item: T, rank: number): void {
    let at = this.#items.length;
    for (let parent = (at - 1) >> 1; at > 0 && this.#ranks[parent] >= rank; parent = (at - 1) >> 1) {
      this.#move(parent, at);
      at = parent;
    }
    this.#items[at] = item;
    this.#ranks[at] = rank;
    this.#ages[at] = this.#added++;
  }

  take(): T | undefined {
    const [first] = this.#items;
    const last = this.#items.length - 1;
    if (last < 0) return undefined;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && this.#isBefore(child + 1, child)) child++;
      if (this.#isBefore(last, child)) break;
      this.#move(child, at);
      at = child;
    }
    this.#move(last, at);
    this.#items.pop();
    this.#ranks.pop();
    this.#ages.pop();
    return first;
  }

  #isBefore(a: number, b: number): boolean {
    return this.#ranks[a] < this.#ranks[b] || (this.#ranks[a] === this.#ranks[b] && this.#ages[a] > this.#ages[b]);
  }

  #move(from: number, to: number): void {
    this.#items[to] = this.#items[from];
    this.#ranks[to] = this.#ranks[from];
    this.#ages[to] = this.#ages[from];
  }
}
