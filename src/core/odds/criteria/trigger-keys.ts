import type { Effect, Trigger } from "./schema.ts";

/** The keys of an effect that say what it does. */
export type EffectKey = Exclude<keyof Effect, "match" | "on">;

const LOOK = ["look", "to_graveyard", "to_bottom"] as const;
const FETCH = ["fetch", "to", "up_to"] as const;
const KEEP = ["keep", "keep_only", "to_hand", "keep_every"] as const;
const REANIMATE = ["reanimate", "reanimate_count", "reanimate_prefer"] as const;
const DISCARD = ["discard", "discard_any", "discard_only", "at_random"] as const;

/** Which keys go with which trigger. The parser, the forms and completion all read this one table. */
export const TRIGGER_KEYS: Readonly<Record<Trigger, readonly EffectKey[]>> = {
  landdrop: [...LOOK, ...FETCH, "after", "sacrifice", "adds"],
  cast: [
    "cost",
    ...FETCH,
    ...LOOK,
    "draw",
    "draw_first",
    "mill",
    ...KEEP,
    ...REANIMATE,
    ...DISCARD,
    "untap",
    "adds",
    "after",
  ],
  activate: ["cost", "sacrifice", "discard", "discard_only", ...FETCH],
  cycle: ["cost", "draw", "fetch", "to"],
  attack: ["mill", ...KEEP],
  landfall: ["mill", ...KEEP],
  upkeep: ["mill", "grows", ...KEEP],
};

/** An effect must have at least one of these, or it could not move a number. */
export const ACTION_KEYS: Readonly<Record<Trigger, readonly EffectKey[]>> = {
  landdrop: ["look", "fetch", "adds"],
  cast: ["cost", "fetch", "look", "draw", "mill", "reanimate", "discard", "discard_any", "untap", "adds"],
  activate: ["fetch", "discard"],
  cycle: ["draw", "fetch"],
  attack: ["mill"],
  landfall: ["mill"],
  upkeep: ["mill"],
};

/** A key that only qualifies another. Each inner list is a choice, and one of every list must be present. */
const COMPANIONS: Readonly<Partial<Record<EffectKey, readonly (readonly EffectKey[])[]>>> = {
  to_graveyard: [["look"]],
  to_bottom: [["look"]],
  fetch: [["to"]],
  to: [["fetch"]],
  up_to: [["fetch"]],
  grows: [["mill"]],
  keep: [["mill", "look"]],
  keep_every: [["mill", "look"]],
  keep_only: [["keep"]],
  to_hand: [["keep"]],
  reanimate: [["reanimate_count"]],
  reanimate_count: [["reanimate"]],
  reanimate_prefer: [["reanimate"]],
  draw_first: [["draw"], ["look"]],
  discard_only: [["discard", "discard_any"]],
  at_random: [["discard"]],
};

function companionsOf(key: EffectKey, on: Trigger): readonly (readonly EffectKey[])[] {
  if (key === "after") return on === "cast" ? [["adds"]] : [["fetch"]];
  if (key === "sacrifice" && on === "landdrop") return [["after"]];
  return (COMPANIONS[key] ?? []).map((choice) => choice.filter((other) => TRIGGER_KEYS[on].includes(other)));
}

/** `false` says the same as leaving the key out. */
export function hasKey(effect: Effect, key: EffectKey): boolean {
  return effect[key] !== undefined && effect[key] !== false;
}

export function keysOf(effect: Effect): EffectKey[] {
  return (Object.keys(effect) as (keyof Effect)[])
    .filter((key) => key !== "match" && key !== "on")
    .filter((key) => hasKey(effect, key));
}

/** The choices of companion that `key` needs and `effect` lacks. */
export function missingCompanions(effect: Effect, key: EffectKey): (readonly EffectKey[])[] {
  return companionsOf(key, effect.on).filter((choice) => !choice.some((other) => hasKey(effect, other)));
}
