const FIRST_CAPACITY = 64;

/** A map from states to numbers, in three flat arrays. States keep the order in which they were first added. */
export class StateTable {
  size = 0;
  /** State `index` is the `width` words from `index * width`. */
  states: Int32Array;
  values = new Float64Array(FIRST_CAPACITY);
  readonly width: number;
  /** Open addressing, at most half full: pairs of a state's hash and its index plus one. */
  private slots = new Int32Array(FIRST_CAPACITY * 4);

  constructor(width: number) {
    this.width = width;
    this.states = new Int32Array(FIRST_CAPACITY * width);
  }

  /** The index of the state, which is added with the value 0 if it is new. */
  intern(words: Int32Array): number {
    const { width, slots, states } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ words[word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const index = slots[slot + 1] - 1;
      if (index < 0) return this.insert(words, hash, slot);
      if (slots[slot] !== hash) continue;
      let word = 0;
      while (word < width && states[index * width + word] === words[word]) word++;
      if (word === width) return index;
    }
  }

  add(words: Int32Array, value: number): void {
    const index = this.intern(words);
    this.values[index] += value;
  }

  private insert(words: Int32Array, hash: number, slot: number): number {
    const index = this.size++;
    this.slots[slot] = hash;
    this.slots[slot + 1] = index + 1;
    for (let word = 0; word < this.width; word++) this.states[index * this.width + word] = words[word];
    if (this.size === this.values.length) this.grow();
    return index;
  }

  private grow(): void {
    const { states, values, slots } = this;
    this.states = new Int32Array(states.length * 2);
    this.states.set(states);
    this.values = new Float64Array(values.length * 2);
    this.values.set(values);
    this.slots = new Int32Array(slots.length * 2);
    const mask = this.slots.length - 2;
    for (let old = 0; old < slots.length; old += 2) {
      if (slots[old + 1] === 0) continue;
      let slot = (slots[old] << 1) & mask;
      while (this.slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      this.slots[slot] = slots[old];
      this.slots[slot + 1] = slots[old + 1];
    }
  }
}
