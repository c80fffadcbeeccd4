import type { Ability } from "../../abilities/script/ability.ts";
import { partsOf } from "../../abilities/script/walk.ts";
import type { Abilities } from "../traits.ts";

/** Whose mana a paragraph reads the spending of: only its own card's, as converge does, or that of others too. */
export function spendingRead(script: Ability): "own" | "others" | undefined {
  if (script.kind === "given") return spendingRead(script.ability);
  const reads = [...partsOf(script, "of", ["colours-spent", "mana-spent"]), ...partsOf(script, "if", ["spent"])];
  if (reads.length === 0) return undefined;
  const isAboutItself =
    script.kind === "triggered"
      ? "what" in script.when && script.when.what?.is === "self"
      : script.kind === "static" && partsOf(script, "says", ["changes"]).every(({ what }) => what.is === "self");
  return reads.every(({ what }) => what.is === "self" || (what.is === "it" && isAboutItself)) ? "own" : "others";
}

export function readsSpending(abilities: Abilities): boolean {
  abilities.readsSpending ??= abilities.all.some(({ script }) => spendingRead(script));
  return abilities.readsSpending;
}
