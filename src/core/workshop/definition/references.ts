import { type Path, quote } from "../../toml/document.ts";
import { ACTION_PRESETS, EFFECT_PRESETS, presetOf } from "./presets.ts";
import { type AbilityDefinition, type Entry, type GameDefinition, type Kind, listed } from "./schema.ts";
import type { Parameter, Signature } from "./signatures.ts";
import { NO_CARD, type Reference, type Scope, Survey, suggest } from "./survey.ts";
import { surveyLogic } from "./survey-logic.ts";
import { surveyArguments, surveySteps, surveyValue } from "./survey-steps.ts";

export type { Reference };

const ON_CARD: Scope = { card: true, this: true, params: [] };

/** Every use of an id, whether or not anything has that id. It works on a definition that `checkGame` refuses. */
export function referencesOf(game: GameDefinition): readonly Reference[] {
  return surveyGame(game).references;
}

export function surveyGame(game: GameDefinition): Survey {
  const survey = new Survey(game);
  const each = <Of extends Kind>(kind: Of, visit: (entry: Entry<Of>, at: Site) => void): void => {
    for (const [index, entry] of game[kind].entries()) visit(entry, new Site(survey, [kind, index]));
  };
  each("zone", (zone, at) => {
    at.value("reshuffle_from", "zone", zone.reshuffle_from);
    at.inner("refill").value("from", "zone", zone.refill?.from);
  });
  each("ending", (ending, at) => at.value("when", "condition", ending.when));
  const scoring = new Site(survey, ["scoring"]);
  scoring.value("score", "condition", game.scoring?.score);
  for (const [index, tie] of game.scoring?.ties?.entries() ?? []) scoring.inner("ties").value(index, "condition", tie);
  each("effect", surveyEffect);
  each("behaviour", (behaviour, at) => surveyAbilities(behaviour.abilities, at));
  each("card_type", (type, at) => {
    at.ids("attributes", "attribute", type.attributes);
    surveyAbilities(type.abilities, at);
  });
  each("subtype", surveyFace);
  each("deck", (deck, at) => {
    at.value("zone", "zone", deck.zone);
    at.keys("distribution", "card_type", deck.distribution);
  });
  each("action", surveyAction);
  each("phase", (phase, at) => {
    at.value("if", "condition", phase.if);
    at.value("steps", "steps", phase.steps);
    at.ids("actions", "action", phase.actions);
  });
  for (const [key, steps] of Object.entries(game.setup ?? {})) surveySteps(survey, steps, ["setup", key], NO_CARD);
  each("card", (card, at) => {
    surveyFace(card, at);
    if (card.subtype) survey.refer("subtype", card.subtype, [...at.path, "subtype"]);
    at.keys("copies", "deck", card.copies);
  });
  return survey;
}

/** A table in the definition, whose keys are being walked. */
class Site {
  readonly survey: Survey;
  readonly path: Path;

  constructor(survey: Survey, path: Path) {
    this.survey = survey;
    this.path = path;
  }

  inner(...keys: Path): Site {
    return new Site(this.survey, [...this.path, ...keys]);
  }

  value(key: Path[number], kind: Parameter["kind"], value: unknown, scope = NO_CARD): void {
    surveyValue(this.survey, { id: String(key), kind }, value, [...this.path, key], scope);
  }

  ids(key: string, kind: Kind, ids: readonly string[] = []): void {
    for (const [at, id] of ids.entries()) {
      this.survey.refer(kind, id, [...this.path, key, at]);
      if (ids.indexOf(id) < at) this.survey.flaw([...this.path, key, at], `The list ${key} names ${quote(id)} twice.`);
    }
  }

  /** With a scope, the values are amounts. */
  keys(key: string, kind: Kind, table: Readonly<Record<string, unknown>> = {}, scope?: Scope): void {
    for (const [id, value] of Object.entries(table)) {
      this.survey.refer(kind, id, [...this.path, key, id], "key");
      if (scope) this.inner(key).value(id, "amount", value, scope);
    }
  }

  /** Walks the bindings of a preset. With a subject, none may be missing. */
  bindings(presets: readonly Signature[], { preset: id, bind }: Entry<"effect" | "action">, subject?: string): void {
    const { survey, path } = this;
    const preset = presetOf(presets, id);
    if (preset) surveyArguments(survey, preset.params, bind ?? {}, [...path, "bind"], ON_CARD, subject);
    else if (id !== undefined) {
      const known = presets.map((other) => other.id);
      survey.flaw([...path, "preset"], `The preset ${quote(id)} is not implemented.`, suggest(id, known, ""));
    } else if (bind) survey.flaw([...path, "bind"], "There is no preset here to bind.");
  }
}

function surveyEffect(effect: Entry<"effect">, at: Site): void {
  at.bindings(EFFECT_PRESETS, effect);
  const { params = [] } = effect;
  for (const [index, { kind, default: value }] of params.entries()) {
    at.inner("params", index).value("default", kind, value, ON_CARD);
  }
  // Which card is meant is known only where the effect is used.
  at.value("steps", "steps", effect.steps, { ...ON_CARD, params });
}

function surveyAction(action: Entry<"action">, at: Site): void {
  at.bindings(ACTION_PRESETS, action, `The bind of the preset ${action.preset}`);
  const from = action.from ?? presetOf(ACTION_PRESETS, action.preset)?.action.from;
  const scope = { ...NO_CARD, card: from !== undefined };
  at.value("if", "condition", action.if);
  at.value("from", "zones", action.from);
  at.value("type", "card_type", action.type);
  at.value("where", "condition", action.where, scope);
  at.value("currency", "trackers", action.currency);
  at.value("price", "amount", action.price, scope);
  at.keys("cost", "tracker", action.cost, scope);
  at.value("steps", "steps", action.steps, scope);
  const isKnown = action.preset === undefined || presetOf(ACTION_PRESETS, action.preset);
  for (const key of scope.card || !isKnown ? [] : (["of", "type", "ability", "currency", "price"] as const)) {
    if (action[key] !== undefined) at.survey.flaw([...at.path, key], `An action with ${key} needs a from.`);
  }
  if (action.price !== undefined && listed(action.currency).length === 0 && !action.bind?.currency) {
    at.survey.flaw([...at.path, "price"], "An action with a price needs a currency.");
  }
}

function surveyFace(face: Entry<"card" | "subtype">, at: Site): void {
  at.value("type", "card_type", face.type);
  at.ids("behaviours", "behaviour", face.behaviours);
  at.ids("families", "family", face.families);
  if (typeof face.cost === "object") at.keys("cost", "tracker", face.cost);
  at.keys("attributes", "attribute", face.attributes, ON_CARD);
  surveyAbilities(face.abilities, at);
}

function surveyAbilities(abilities: readonly AbilityDefinition[] = [], owner: Site): void {
  for (const [index, ability] of abilities.entries()) {
    const at = owner.inner("abilities", index);
    if (ability.if !== undefined) surveyLogic(at.survey, ability.if, [...at.path, "if"], ON_CARD);
    at.keys("cost", "tracker", ability.cost, ON_CARD);
    at.value("steps", "steps", ability.steps, ON_CARD);
  }
}
