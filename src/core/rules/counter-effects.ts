import type { Linked } from "./program.ts";
import type { Tally } from "./state.ts";
import { KEYWORD_BITS } from "./traits.ts";

/** What the counters on one permanent come to. */
export interface CounterEffects {
  readonly power: number;
  readonly toughness: number;
  /** The power that they add, leaving out those that take it away. */
  readonly gain: number;
  readonly keywords: readonly Linked[];
  /** The largest count of one kind. */
  readonly most: number;
}

const BOOST = /^([+-]\d)\/([+-]\d)$/;
const known = new WeakMap<Tally, CounterEffects>();

export function countersIn(counters: Tally): CounterEffects {
  return known.get(counters) ?? addUp(counters);
}

function addUp(counters: Tally): CounterEffects {
  const effects = { power: 0, toughness: 0, gain: 0, keywords: [] as Linked[], most: 0 };
  for (const [name, count] of Object.entries(counters)) {
    const [, power = 0, toughness = 0] = BOOST.exec(name) ?? [];
    effects.power += Number(power) * count;
    effects.toughness += Number(toughness) * count;
    effects.gain += Math.max(0, Number(power)) * count;
    effects.most = Math.max(effects.most, count);
    const bits = KEYWORD_BITS[name as keyof typeof KEYWORD_BITS];
    const script = { kind: "keywords", keywords: [{ name }] } as const;
    if (bits) effects.keywords.push({ kind: "flag", bits, keyword: name, script, label: () => name });
  }
  known.set(counters, effects);
  return effects;
}
