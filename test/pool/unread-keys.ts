import { linkAbility } from "../../src/core/rules/link/abilities.ts";
import { Unsupported } from "../../src/core/rules/link/scope.ts";

/** Marks each key as it is read. Serialising reads nothing, since that is only ever to look for a pattern. */
function watched(value, read: Map<object, Set<string>>, proxies = new Map()) {
  if (typeof value !== "object" || value === null) return value;
  if (!read.has(value)) read.set(value, new Set());
  const get = (target, key) => {
    if (key === "toJSON") return () => value;
    read.get(value).add(key);
    return watched(target[key], read, proxies);
  };
  if (!proxies.has(value)) proxies.set(value, new Proxy(value, { get }));
  return proxies.get(value);
}

function unread(value, read, path: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  const kind =
    value.do ?? value.says ?? value.change ?? value.on ?? value.is ?? value.has ?? value.kind ?? value.of ?? value.if;
  const here = typeof kind === "string" ? kind : path;
  return Object.entries(value).flatMap(([key, inner]) => {
    const next = Array.isArray(value) ? here : `${here}.${key}`;
    // A card goes to its owner's zone, whoever a destination names (CR 400.3).
    if (key === "whose" && path.endsWith(".to")) return [];
    return read.get(value)?.has(key) ? unread(inner, read, next) : next;
  });
}

/** The parts of a script that linking never looks at. None for one that cannot stand alone. */
export function unreadKeys(script, isSpell: boolean): string[] {
  const read = new Map();
  try {
    linkAbility({ isSpell, hasX: true, readings: [], recalls: new Set() }, watched(script, read));
  } catch (error) {
    if (error instanceof Unsupported) return [];
    throw error;
  }
  return unread(script, read, "");
}
