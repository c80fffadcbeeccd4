import { isTable } from "../../toml/document.ts";
import { ACTION_PRESETS, EFFECT_PRESETS, presetOf, signatureOf } from "./presets.ts";
import type { Entry, GameDefinition, Logic, StepDefinition } from "./schema.ts";
import type { Parameter } from "./signatures.ts";

type Bindings = ReadonlyMap<string, unknown>;

function bindingsOf(params: readonly Parameter[], given: Readonly<Record<string, unknown>>): Bindings {
  return new Map(params.map(({ id, default: usual }) => [`$${id}`, Object.hasOwn(given, id) ? given[id] : usual]));
}

/** Puts values in place of `"$name"`: as a whole value, a key, or a word of a variable. */
function substitute(template: unknown, bindings: Bindings): unknown {
  // A binding of the wrong kind is for the check to report.
  const word = (name: string): string => (typeof bindings.get(name) === "string" ? String(bindings.get(name)) : name);
  if (Array.isArray(template)) return template.map((item) => substitute(item, bindings));
  if (isTable(template)) {
    const pairs = Object.entries(template).map(([key, value]) => [
      word(key),
      key === "text" ? value : substitute(value, bindings),
    ]);
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  }
  if (typeof template !== "string") return template;
  if (bindings.has(template)) return bindings.get(template);
  return template.replace(/\$[\w-]+/g, word);
}

/** The steps that a call of an effect stands for. They may call other effects in turn. */
export function expandCall(effect: Entry<"effect">, call: StepDefinition): readonly StepDefinition[] {
  const steps = presetOf(EFFECT_PRESETS, effect.preset)?.steps ?? effect.steps ?? [];
  return substitute(steps, bindingsOf(signatureOf(effect).params, call)) as StepDefinition[];
}

function both(first: Logic | undefined, second: Logic | undefined): Logic | undefined {
  return first === undefined || second === undefined ? (first ?? second) : { and: [first, second] };
}

/** An action with its preset written out. Its own conditions, costs and steps add to the preset's. */
export function expandAction(action: Entry<"action">): Entry<"action"> {
  const preset = presetOf(ACTION_PRESETS, action.preset);
  if (!preset) return action;
  const base = substitute(preset.action, bindingsOf(preset.params, action.bind ?? {})) as Partial<Entry<"action">>;
  return {
    ...base,
    ...action,
    if: both(base.if, action.if),
    cost: { ...base.cost, ...action.cost },
    steps: [...(base.steps ?? []), ...(action.steps ?? [])],
  };
}

/** The events that something in the game fires or lets a player activate, which are all that `on` can usefully be. */
export function eventsOf(game: GameDefinition): string[] {
  const events = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const { do: name, event, ability } = value as Readonly<Record<string, unknown>>;
    const effect = game.effect.find(({ id }) => id === name);
    const bindings = effect && bindingsOf(signatureOf(effect).params, value as StepDefinition);
    const passed = effect ? signatureOf(effect).params.filter(({ kind }) => kind === "event") : [];
    for (const found of [name === "fire" && event, ability, ...passed.map(({ id }) => bindings?.get(`$${id}`))]) {
      if (typeof found === "string" && !found.startsWith("$")) events.add(found);
    }
    Object.values(value).forEach(visit);
  };
  visit({ ...game, action: game.action.map(expandAction) });
  return [...events];
}
