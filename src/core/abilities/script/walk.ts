import type { Ability, Change, Cost, Restraint, Statement } from "./ability.ts";
import type { Amount } from "./amount.ts";
import type { Condition, Happening } from "./condition.ts";
import type { Effect, Mana } from "./effect.ts";
import type { Head, Quality, Status, Things } from "./things.ts";

export type Node = Readonly<Record<string, unknown>>;

/** The families of record in a script, each under the key that tells its members apart. */
interface Families {
  makes: Mana;
  kind: Ability;
  do: Effect;
  says: Statement;
  change: Change;
  pay: Cost;
  is: Things;
  has: Quality;
  of: Exclude<Amount, number>;
  if: Condition;
  on: Happening;
}

type Kinds<Key extends keyof Families> = Families[Key] extends Record<Key, infer Kind> ? Kind : never;
type Member<One, Key extends string, Kind> =
  One extends Record<Key, infer Own> ? (Kind extends Own ? One : never) : never;

/** What a walk stays out of: the abilities that a script grants, and the descriptions of things. */
export interface Bounds {
  readonly granted?: false;
  readonly descriptions?: false;
}

export const OWN: Bounds = { granted: false };

/** Every record in a script, or in any part of one, parents first. */
export function nodesOf(script: unknown, bounds: Bounds = {}, nodes: Node[] = []): Node[] {
  if (typeof script !== "object" || script === null) return nodes;
  const node = script as Node;
  if (Array.isArray(script)) for (const item of script) nodesOf(item, bounds, nodes);
  else if (bounds.descriptions !== false || !Array.isArray(node.any) || node.has) {
    nodes.push(node);
    for (const key in node) if (bounds.granted !== false || key !== "abilities") nodesOf(node[key], bounds, nodes);
  }
  return nodes;
}

/** `partsOf(script, "do", ["draw"])` is every draw in it. */
export function partsOf<Key extends keyof Families, const Kind extends Kinds<Key>>(
  script: unknown,
  key: Key,
  kinds: readonly Kind[],
  bounds?: Bounds,
): Member<Families[Key], Key, Kind>[] {
  return nodesOf(script, bounds).filter((node) => kinds.includes(node[key] as Kind)) as never;
}

export function hasPart<Key extends keyof Families>(
  script: unknown,
  key: Key,
  kinds: readonly Kinds<Key>[],
  bounds?: Bounds,
): boolean {
  return partsOf(script, key, kinds, bounds).length > 0;
}

export const hasHead = (script: unknown, ...heads: readonly Head[]): boolean =>
  partsOf(script, "has", ["head"]).some(({ head }) => heads.includes(head));

export const hasStatus = (script: unknown, ...statuses: readonly Status[]): boolean =>
  partsOf(script, "has", ["status"]).some(({ status }) => statuses.includes(status));

export const forbids = (script: unknown, restraint: Restraint): boolean =>
  partsOf(script, "change", ["cannot"]).some((change) => change.do.includes(restraint));
