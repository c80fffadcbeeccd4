import type { Effect } from "../schema.ts";

/** A common kind of card, to start an effect from. An empty query or cost is left for the user to fill in. */
export interface EffectPreset {
  readonly name: string;
  readonly like: string;
  readonly effect: Omit<Effect, "match">;
}

export const EFFECT_PRESETS: readonly EffectPreset[] = [
  { name: "Draw spell", like: "Divination, Explore", effect: { on: "cast", draw: 1 } },
  { name: "Cantrip that scries", like: "Opt, Preordain", effect: { on: "cast", look: 1, to_bottom: "", draw: 1 } },
  { name: "Cantrip that surveils", like: "Consider", effect: { on: "cast", look: 1, to_graveyard: "", draw: 1 } },
  { name: "Dig", like: "Impulse", effect: { on: "cast", look: 4, keep: 1, to_hand: [""], to_bottom: "*" } },
  { name: "Loot", like: "Faithless Looting", effect: { on: "cast", draw: 2, discard: 2 } },
  { name: "Tutor", like: "Demonic Tutor", effect: { on: "cast", fetch: [""], to: "hand" } },
  { name: "Tutor to the graveyard", like: "Entomb", effect: { on: "cast", fetch: [""], to: "graveyard" } },
  { name: "Land ramp", like: "Rampant Growth", effect: { on: "cast", fetch: ["t:basic"], to: "battlefield" } },
  { name: "Rock or dork", like: "Mind Stone", effect: { on: "cast", adds: 1 } },
  { name: "Ritual", like: "Dark Ritual", effect: { on: "cast", adds: 3 } },
  { name: "Mill", like: "Stitcher's Supplier", effect: { on: "cast", mill: 3 } },
  {
    name: "Reanimation",
    like: "Animate Dead",
    effect: { on: "cast", reanimate: "t:creature", reanimate_count: 1, reanimate_prefer: [""] },
  },
  { name: "Another cost", like: "An X spell, transmute", effect: { on: "cast", cost: "" } },
  { name: "Cycling", like: "Street Wraith", effect: { on: "cycle", cost: "", draw: 1 } },
  { name: "Landcycling", like: "Lórien Revealed", effect: { on: "cycle", cost: "", fetch: [""], to: "hand" } },
  {
    name: "Activated tutor",
    like: "Expedition Map",
    effect: { on: "activate", cost: "", sacrifice: true, fetch: [""], to: "hand" },
  },
  { name: "Fetchland", like: "Evolving Wilds", effect: { on: "landdrop", fetch: [""], to: "battlefield" } },
  { name: "Surveil land", like: "Hedge Maze", effect: { on: "landdrop", look: 1, to_graveyard: "" } },
  { name: "Scry land", like: "Temple of Mystery", effect: { on: "landdrop", look: 1, to_bottom: "" } },
  { name: "Land that makes two", like: "Ancient Tomb", effect: { on: "landdrop", adds: 2 } },
  {
    name: "Saga land",
    like: "Urza's Saga",
    effect: { on: "landdrop", after: 2, sacrifice: true, fetch: [""], to: "battlefield" },
  },
];
