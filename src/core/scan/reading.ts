import { fold } from "../cards/names.ts";
import type { Engine } from "./engine.ts";
import type { Picture } from "./picture.ts";

export const STRIP_HEIGHT = 48;
/** A step's symbols: no letter, then `a` to `z`. */
export const SYMBOLS = 27;
/** The network is often sure of a wrong letter, so nothing is taken to be less likely than this. */
const DEAREST = 9;

/** What the network made of a strip, in steps from left to right. */
export interface Reading {
  /** The likeliest symbols. */
  readonly text: string;
  /** How sure it is of those, on average. */
  readonly clarity: number;
  /** Where its letters start and end, in shares of the strip. */
  readonly from: number;
  readonly to: number;
  readonly steps: number;
  /** For each step and each of `SYMBOLS`, how much less likely that is than the step's likeliest, in nats. */
  readonly costs: Float32Array;
}

const LOOKALIKES: Readonly<Record<string, string>> = { 0: "o", 1: "li", 5: "s", I: "l", l: "i", "!": "l", "|": "l" };

/** For each of the network's symbols that can be in a name, how much it counts towards each of ours. */
type Shares = readonly (readonly [from: number, to: number, share: number])[];

function sharesOf(symbols: readonly string[]): Shares {
  const ours = (letter: string): number => letter.charCodeAt(0) - 96;
  return symbols.flatMap((symbol, from): Shares => {
    const plain = fold(symbol);
    const alike = [...(LOOKALIKES[symbol] ?? "")].map((letter) => [from, ours(letter), 0.2] as const);
    if (/^[a-z]$/.test(plain)) return [[from, ours(plain), 1], ...alike];
    return /^[ ,.'":-]?$/.test(plain) ? [[from, 0, 1]] : alike;
  });
}

export class StripReader {
  readonly #engine: Engine;
  readonly #shares: Shares;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#shares = sharesOf(engine.symbols);
  }

  async read(strip: Picture): Promise<Reading> {
    const { symbols } = this.#engine;
    const output = await this.#engine.read(strip);
    const steps = output.length / symbols.length;
    const costs = new Float32Array(steps * SYMBOLS);
    let [text, sureness, last] = ["", 0, 0];
    const lettered: number[] = [];
    for (let step = 0; step < steps; step++) {
      const chances = output.subarray(step * symbols.length, (step + 1) * symbols.length);
      let likeliest = 0;
      for (let at = 1; at < chances.length; at++) if (chances[at] > chances[likeliest]) likeliest = at;
      if (likeliest !== last && likeliest !== 0) {
        text += symbols[likeliest];
        sureness += chances[likeliest];
        if (/[a-z]/i.test(symbols[likeliest])) lettered.push(step);
      }
      last = likeliest;
      costs.set(this.#costsOf(chances), step * SYMBOLS);
    }
    const [from, to] = [(lettered[0] ?? 0) / steps, ((lettered.at(-1) ?? 0) + 1) / steps];
    return { text: text.trim(), clarity: sureness / Math.max(1, text.length), from, to, steps, costs };
  }

  #costsOf(chances: Float32Array): Float32Array {
    const ours = new Float32Array(SYMBOLS);
    for (const [from, to, share] of this.#shares) ours[to] += chances[from] * share;
    // Mana symbols and specks come out as digits and Chinese characters.
    ours[0] += 0.5 * Math.max(0, 1 - ours.reduce((sum, chance) => sum + chance));
    const best = Math.max(...ours);
    return ours.map((chance) => Math.min(DEAREST, Math.log(best / chance)));
  }
}
