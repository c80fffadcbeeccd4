/** The sfc32 generator. Its stream depends on the seed and the stream's number alone. */
export class Random {
  private readonly state = new Int32Array(4);

  constructor(seed: number, stream: number) {
    this.state.set([seed, seed / 2 ** 32, stream, 1]);
    // Nearby seeds start nearby, and take a few rounds to part.
    for (let round = 0; round < 20; round++) this.share();
  }

  /** At least 0 and below 1. */
  share(): number {
    const { state } = this;
    const next = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + next;
    return (next >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return (this.share() * limit) | 0;
  }
}
