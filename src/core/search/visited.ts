const FIELDS = 5;
const [LOW, HIGH, OURS, THEIRS, NODE] = [0, 1, 2, 3, 4];

/**
 * The positions that a search has reached, in open addressing. Each has a key and two scores, and one position stands
 * for another with the same key if it scores at least as well in both.
 */
export class Visited {
  #rows = new Int32Array(FIELDS * 256);
  #size = 0;

  /**
   * The node that stands for this position, or else -1, and then `node` does from now on. `outdone` is told of each
   * earlier node that the new one stands for.
   */
  visit(
    low: number,
    high: number,
    ours: number,
    theirs: number,
    node: number,
    outdone: (node: number) => void,
  ): number {
    const rows = this.#rows;
    const mask = rows.length / FIELDS - 1;
    let free = -1;
    let at = (high & mask) * FIELDS;
    for (; rows[at + NODE] !== 0; at = (at + FIELDS) % rows.length) {
      if (rows[at + LOW] !== low || rows[at + HIGH] !== high) continue;
      if (rows[at + OURS] >= ours && rows[at + THEIRS] >= theirs) return rows[at + NODE] - 1;
      if (rows[at + OURS] > ours || rows[at + THEIRS] > theirs) continue;
      outdone(rows[at + NODE] - 1);
      free = at;
    }
    if (free < 0) this.#size++;
    const row = free < 0 ? at : free;
    rows[row + LOW] = low;
    rows[row + HIGH] = high;
    rows[row + OURS] = ours;
    rows[row + THEIRS] = theirs;
    rows[row + NODE] = node + 1;
    if (this.#size * 2 > mask) this.#grow();
    return -1;
  }

  #grow(): void {
    const old = this.#rows;
    const rows = new Int32Array(old.length * 4);
    const mask = rows.length / FIELDS - 1;
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + NODE] === 0) continue;
      let at = (old[from + HIGH] & mask) * FIELDS;
      while (rows[at + NODE] !== 0) at = (at + FIELDS) % rows.length;
      for (let field = 0; field < FIELDS; field++) rows[at + field] = old[from + field];
    }
    this.#rows = rows;
  }
}
