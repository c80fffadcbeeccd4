import { editDocument } from "../../toml/edit.ts";
import { ACTION_PRESETS, EFFECT_PRESETS } from "../definition/presets.ts";
import type { Entry, GameDefinition } from "../definition/schema.ts";
import { isRequired, type Parameter, type Signature } from "../definition/signatures.ts";
import { appendEntries, type Draft } from "./draft.ts";
import { capitalised, freeNames } from "./ids.ts";

export type PresetKind = "action" | "effect";
type Bindable = Entry<"zone" | "tracker">;

/** A preset as this game could enable it. */
export interface Offer {
  readonly kind: PresetKind;
  readonly preset: Signature;
  /** The zones and trackers that it would start with. */
  readonly bind: Readonly<Record<string, string>>;
  /** Why it cannot be enabled. */
  readonly lacks?: string;
  readonly isEnabled: boolean;
  /** It can be enabled and is not, and nothing in `bind` was made for another role. */
  readonly isSuggested: boolean;
}

const PRESETS = { action: ACTION_PRESETS, effect: EFFECT_PRESETS };
const SCOPES = { player: " that each player has", shared: " that the players share", card: " on cards" };

function listFor({ kind }: Parameter): "zone" | "tracker" | undefined {
  return kind === "zone" || kind === "zones"
    ? "zone"
    : kind === "tracker" || kind === "trackers"
      ? "tracker"
      : undefined;
}

/** The zones or trackers that a parameter can be bound to. A role never rules one out. */
export function candidatesFor(game: GameDefinition, parameter: Parameter): readonly Bindable[] {
  const list = listFor(parameter);
  return (list ? game[list] : []).filter(({ scope = "player" }) => !parameter.scope || scope === parameter.scope);
}

/** Each parameter gets a zone or tracker of its own role if there is one, then one with no role, then any. */
export function prefill(game: GameDefinition, params: readonly Parameter[]): Map<Parameter, Bindable> {
  const chosen = new Map<Parameter, Bindable>();
  const isFree = (entry: Bindable): boolean => ![...chosen.values()].includes(entry);
  const preferences: readonly ((entry: Bindable, parameter: Parameter) => boolean)[] = [
    (entry, { role }) => isFree(entry) && role !== undefined && entry.role === role,
    (entry) => isFree(entry) && entry.role === undefined,
    // A card that is put on a deck is the next one drawn, which is seldom what is meant.
    (entry) => isFree(entry) && entry.role !== "deck",
    isFree,
    // Paying life to take life is a rule. Moving a card to the zone that it is in is not.
    (_, parameter) => listFor(parameter) === "tracker",
  ];
  for (const suits of preferences) {
    for (const parameter of params.filter((one) => isRequired(one) && !chosen.has(one))) {
      const found = candidatesFor(game, parameter).find((entry) => entry.scope !== "card" && suits(entry, parameter));
      if (found) chosen.set(parameter, found);
    }
  }
  return chosen;
}

function lackOf(game: GameDefinition, parameter: Parameter): string {
  const list = listFor(parameter);
  const which = list === "zone" && candidatesFor(game, parameter).length > 0 ? "a second" : "a";
  const purpose = parameter.about ? `: ${parameter.about.charAt(0).toLowerCase()}${parameter.about.slice(1)}` : ".";
  return `Needs ${which} ${list}${parameter.scope ? SCOPES[parameter.scope] : ""}${purpose}`;
}

export function offersOf(game: GameDefinition, kind: PresetKind): Offer[] {
  return PRESETS[kind].map((preset) => {
    const chosen = prefill(game, preset.params);
    const unbound = preset.params.find((parameter) => isRequired(parameter) && !chosen.has(parameter));
    const isEnabled = game[kind].some((entry) => entry.preset === preset.id);
    const fits = [...chosen].every(([{ role }, entry]) => entry.role === undefined || entry.role === role);
    const bind = preset.params.flatMap((parameter) =>
      chosen.has(parameter) ? [[parameter.id, chosen.get(parameter)?.id]] : [],
    );
    return {
      kind,
      preset,
      bind: Object.fromEntries(bind),
      lacks: unbound && lackOf(game, unbound),
      isEnabled,
      isSuggested: !unbound && !isEnabled && fits,
    };
  });
}

export function suggestionsFor(game: GameDefinition): Offer[] {
  return [...offersOf(game, "action"), ...offersOf(game, "effect")].filter(({ isSuggested }) => isSuggested);
}

/** Adds the entry. An action is allowed in the first phase that has any, or else in the only phase. */
export function enable(draft: Draft, { kind, preset, bind }: Offer): string {
  const { game } = draft;
  const entry = { ...freeNames(game, kind, capitalised(preset.id)), preset: preset.id, bind };
  const text = appendEntries(draft, kind, [entry]);
  const phase = game.phase.length === 1 ? 0 : game.phase.findIndex(({ actions }) => actions?.length);
  if (kind === "effect" || phase < 0) return text;
  return editDocument(text, [
    { set: ["phase", phase, "actions", game.phase[phase].actions?.length ?? 0], value: entry.id },
  ]);
}
