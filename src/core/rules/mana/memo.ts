const ROWS = 1 << 14;

/** Remembers answers by a key of two 32-bit halves. A new answer takes the place of any that shares its row. */
export class Memo<T> {
  readonly #keys = new Int32Array(2 * ROWS);
  readonly #answers: (T | undefined)[] = Array(ROWS).fill(undefined);

  get(low: number, high: number): T | undefined {
    const row = high & (ROWS - 1);
    return this.#keys[2 * row] === low && this.#keys[2 * row + 1] === high ? this.#answers[row] : undefined;
  }

  set(low: number, high: number, answer: T): T {
    const row = high & (ROWS - 1);
    this.#keys[2 * row] = low;
    this.#keys[2 * row + 1] = high;
    this.#answers[row] = answer;
    return answer;
  }
}
