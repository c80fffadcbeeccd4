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

/** What one counter does. */
interface Kind {
  readonly power: number;
  readonly toughness: number;
  readonly keyword: Linked | undefined;
}

const BOOST = /^([+-]\d)\/([+-]\d)$/;
const kinds = new Map<string, Kind>();
const known = new WeakMap<Tally, CounterEffects>();

export function countersIn(counters: Tally): CounterEffects {
  return known.get(counters) ?? addUp(counters);
}

function readKind(name: string): Kind {
  const [, power = 0, toughness = 0] = BOOST.exec(name) ?? [];
  const bits = KEYWORD_BITS[name as keyof typeof KEYWORD_BITS];
  const script = { kind: "keywords", keywords: [{ name }] } as const;
  const keyword: Linked | undefined = bits
    ? { kind: "flag", bits, keyword: name, script, label: () => name }
    : undefined;
  const kind = { power: Number(power), toughness: Number(toughness), keyword };
  kinds.set(name, kind);
  return kind;
}

function addUp(counters: Tally): CounterEffects {
  const effects = { power: 0, toughness: 0, gain: 0, keywords: [] as Linked[], most: 0 };
  for (const [name, count] of Object.entries(counters)) {
    const { power, toughness, keyword } = kinds.get(name) ?? readKind(name);
    effects.power += power * count;
    effects.toughness += toughness * count;
    effects.gain += Math.max(0, power) * count;
    effects.most = Math.max(effects.most, count);
    if (keyword) effects.keywords.push(keyword);
  }
  known.set(counters, effects);
  return effects;
}
