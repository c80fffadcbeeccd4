import type { Ref } from "../../rules/state.ts";

export interface Purchase {
  /** Each card is played in only one of its ways. */
  readonly source: Ref;
  readonly gain: number;
  readonly mana: number;
}

const MOST_OPTIONS = 8;
/** Mana that goes unspent is gone, while a cheap card fits into some later turn. */
const TEMPO = 0.25;

/** The options that gain the most together for the mana, whatever its colours. */
export function bestSet(all: readonly Purchase[], mana: number): Purchase[] {
  const options = all.toSorted((a, b) => b.gain - a.gain).slice(0, MOST_OPTIONS);
  let [best, most] = [[] as Purchase[], 0];
  const extend = (taken: Purchase[], from: number, left: number, gain: number): void => {
    if (gain > most) [best, most] = [taken, gain];
    for (let at = from; at < options.length; at++) {
      const option = options[at];
      if (option.mana <= left && taken.every(({ source }) => source !== option.source))
        extend([...taken, option], at + 1, left - option.mana, gain + option.gain + option.mana * TEMPO);
    }
  };
  extend([], 0, mana, 0);
  return best;
}
