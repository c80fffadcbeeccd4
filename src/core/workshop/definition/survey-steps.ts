import { isTable, type Path, quote } from "../../toml/document.ts";
import { listOf } from "../../toml/shape.ts";
import { EFFECT_PRESETS, presetOf } from "./presets.ts";
import { ID, ID_RULE, type Kind, nounOf, PLAYERS } from "./schema.ts";
import { EVERY_STEP, FIRE, isRequired, OPTION, type Parameter, PRIMITIVES } from "./signatures.ts";
import { type Scope, type Survey, suggest } from "./survey.ts";
import { surveyLogic } from "./survey-logic.ts";

type Arguments = Readonly<Record<string, unknown>>;

const ONE_OF = { zones: "zone", trackers: "tracker", condition: "flag" } as Readonly<Record<string, string>>;
const BUILT_IN = new Set([...PRIMITIVES, FIRE].map(({ id }) => id));

export function surveySteps(survey: Survey, steps: unknown, path: Path, scope: Scope): undefined {
  if (steps === undefined) return;
  if (!Array.isArray(steps)) return survey.flaw(path, "Steps go in a list.", 'Write [{ do = "…" }].');
  for (const [at, step] of steps.entries()) surveyStep(survey, step, [...path, at], scope);
}

function surveyStep(survey: Survey, step: unknown, path: Path, scope: Scope): undefined {
  if (!isTable(step) || typeof step.do !== "string") {
    return survey.flaw(path, "A step is a table with a key called do.", 'Write { do = "…" }.');
  }
  const { do: name, ...given } = step;
  if (!BUILT_IN.has(name)) survey.references.push({ kind: "effect", id: name, path: [...path, "do"], as: "value" });
  const signature = presetOf(survey.signatures, name);
  if (!signature) {
    const known = survey.signatures.map(({ id }) => id);
    const remedy = presetOf(EFFECT_PRESETS, name)
      ? `Enable it with an [[effect]] that has id = "${name}" and preset = "${name}".`
      : suggest(name, known, "");
    const cause = `The step ${quote(name)} is not implemented: it is no primitive, and no effect of this game.`;
    return survey.flaw([...path, "do"], cause, remedy);
  }
  surveyArguments(survey, [...signature.params, ...EVERY_STEP], given, path, scope, `The step ${name}`);
  const fault = faultOf(name, given);
  if (fault) survey.flaw(path, fault);
  const tracker = typeof given.tracker === "string" ? survey.entry("tracker", given.tracker) : undefined;
  const readsCard =
    name === "fire" || (name === "move" && !given.from) || (name === "change" && tracker?.scope === "card");
  if (readsCard) survey.needCard(given.card ?? "card", path, scope);
}

/** Arguments that are each fine, and make no sense together. */
function faultOf(name: string, given: Arguments): string | undefined {
  const has = (...keys: string[]): string[] => keys.filter((key) => given[key] !== undefined);
  if (given.else !== undefined && given.if === undefined) return "This step has an else and no if.";
  if (name === "change" && has("add", "subtract", "set").length !== 1) {
    return "A change takes exactly one of add, subtract and set.";
  }
  if (name !== "move" && name !== "select") return undefined;
  const picking = has("of", "pick", "count", "may", "type", "where");
  if (!given.from) return picking.length > 0 ? `This step has ${listOf(picking, "and")}, and no from.` : undefined;
  if (given.card) return "A move takes either from or card.";
  if (given.pick === "all" && given.count !== undefined) return 'A step with pick = "all" takes no count.';
  return given.may === true && given.pick !== "choose" ? 'The key may needs pick = "choose".' : undefined;
}

/** `subject` starts a sentence. Without it, any argument may be left for later. */
export function surveyArguments(
  survey: Survey,
  params: readonly Parameter[],
  given: Arguments,
  path: Path,
  scope: Scope,
  subject?: string,
): void {
  for (const [key, value] of Object.entries(given)) {
    const parameter = params.find(({ id }) => id === key);
    if (parameter) surveyValue(survey, parameter, value, [...path, key], scope);
    else {
      const keys = params.map(({ id }) => id);
      survey.flaw([...path, key], `There is no key called ${quote(key)} here.`, suggest(key, keys, "Remove it."));
    }
  }
  for (const parameter of subject ? params.filter(isRequired) : []) {
    if (Object.hasOwn(given, parameter.id)) continue;
    survey.flaw(path, `${subject} needs ${parameter.id}, of kind ${parameter.kind}.`, parameter.about);
  }
}

export function surveyValue(survey: Survey, parameter: Parameter, value: unknown, path: Path, outer: Scope): undefined {
  const { id, kind } = parameter;
  const scope = parameter.picked ? { ...outer, card: true } : outer;
  if (value === undefined || survey.isParameter(value, [kind, ONE_OF[kind]], path, scope)) return;
  switch (kind) {
    case "amount":
      if (typeof value === "number" && !Number.isInteger(value)) survey.flaw(path, `The key ${id} must be whole.`);
      return surveyLogic(survey, value, path, scope);
    case "condition":
      return surveyLogic(survey, value, path, scope);
    case "steps":
      return surveySteps(survey, value, path, scope);
    case "options":
      return surveyOptions(survey, value, path, scope);
    case "flag":
      if (typeof value !== "boolean") survey.flaw(path, `The key ${id} must be true or false, without quotes.`);
      return;
    case "event":
      if (typeof value !== "string" || !ID.test(value)) survey.flaw(path, `${quote(value)} is no event.`, ID_RULE);
      return;
    case "player":
    case "word": {
      const words: readonly string[] = parameter.words ?? PLAYERS;
      if (typeof value === "string" && words.includes(value)) return;
      return survey.flaw(path, `The key ${id} cannot be ${quote(value)}.`, `It must be ${listOf(words, "or")}.`);
    }
    case "zones":
    case "trackers": {
      const one = { ...parameter, kind: ONE_OF[kind] } as Parameter;
      if (!Array.isArray(value)) return surveyValue(survey, one, value, path, scope);
      if (value.length === 0) survey.flaw(path, `The list ${id} is empty.`);
      if (new Set(value).size < value.length) survey.flaw(path, `The list ${id} names something twice.`);
      for (const [at, item] of value.entries()) surveyValue(survey, one, item, [...path, at], scope);
      return;
    }
    default:
      return surveyId(survey, parameter, kind, value, path);
  }
}

function surveyId(survey: Survey, { id, scope }: Parameter, kind: Kind, value: unknown, path: Path): undefined {
  if (typeof value !== "string") {
    return survey.flaw(path, `The key ${id} cannot be ${quote(value)}.`, `It must be the id of one ${nounOf(kind)}.`);
  }
  const entry = survey.refer(kind, value, path);
  if (entry && scope && (("scope" in entry && entry.scope) || "player") !== scope) {
    survey.flaw(path, `The key ${id} needs a ${kind} whose scope is ${scope}, which ${quote(value)} is not.`);
  }
}

function surveyOptions(survey: Survey, options: unknown, path: Path, scope: Scope): undefined {
  if (!Array.isArray(options) || options.length === 0 || !options.every(isTable)) {
    return survey.flaw(path, "Options go in a list of tables.", 'Write [{ text = "…", steps = […] }].');
  }
  for (const [at, { text, ...option }] of options.entries()) {
    if (typeof text !== "string" || text === "") survey.flaw([...path, at], "An option needs a text, in quotes.");
    surveyArguments(survey, OPTION, option, [...path, at], scope, "An option");
  }
}
