import type { Effect, Trigger } from "../schema.ts";
import { type EffectKey, hasKey, keysOf, missingCompanions, TRIGGER_KEYS } from "../trigger-keys.ts";

// A choice of cards starts empty, which is refused until it is made: a guess would be answered as if it were meant.
const FIRST_VALUES: { readonly [Key in EffectKey]: NonNullable<Effect[Key]> } = {
  cost: "",
  after: 1,
  sacrifice: true,
  adds: 2,
  look: 1,
  to_graveyard: "",
  to_bottom: "",
  fetch: [""],
  to: "hand",
  up_to: 2,
  mill: 1,
  grows: 1,
  keep: 1,
  keep_only: "",
  keep_every: "",
  to_hand: [""],
  reanimate: "",
  reanimate_count: "all",
  reanimate_prefer: [""],
  draw: 1,
  draw_first: true,
  discard: 1,
  discard_any: true,
  discard_only: "",
  at_random: true,
  untap: 1,
};

/** Keys that only make sense together, and so are added together. */
const PARTNERS: Readonly<Partial<Record<EffectKey, EffectKey>>> = { fetch: "to", reanimate: "reanimate_count" };

export function withKey(effect: Effect, key: EffectKey): Effect {
  const partner = PARTNERS[key];
  return {
    ...effect,
    [key]: FIRST_VALUES[key],
    ...(partner && { [partner]: effect[partner] ?? FIRST_VALUES[partner] }),
  };
}

/** The keys that the trigger allows and that would not be left without the key they qualify. */
export function addableKeys(effect: Effect): EffectKey[] {
  return TRIGGER_KEYS[effect.on].filter(
    (key) => !hasKey(effect, key) && missingCompanions(withKey(effect, key), key).length === 0,
  );
}

/** Also takes out whatever only qualified those keys. */
export function withoutKeys(effect: Effect, keys: readonly EffectKey[]): Effect {
  const rest = { ...effect };
  for (const key of keys) delete rest[key];
  const orphans = keysOf(rest).filter((key) => missingCompanions(rest, key).length > 0);
  return orphans.length > 0 ? withoutKeys(rest, orphans) : rest;
}

export function withTrigger(effect: Effect, on: Trigger): Effect {
  const kept = withoutKeys(
    { ...effect, on },
    keysOf(effect).filter((key) => !TRIGGER_KEYS[on].includes(key)),
  );
  return (on === "activate" || on === "cycle") && !hasKey(kept, "cost") ? withKey(kept, "cost") : kept;
}
