import { eventsOf } from "../definition/expand.ts";
import type { GameDefinition, StepDefinition } from "../definition/schema.ts";
import { isRequired, type Parameter, type Signature } from "../definition/signatures.ts";
import { candidatesFor, prefill } from "./bind.ts";
import { newCondition } from "./rules.ts";

const PICKING = ["of", "pick", "count", "may", "type", "where"];

/** What a field starts as when it is added. Nothing if the game has nothing that it could name. */
export function newArgument(game: GameDefinition, parameter: Parameter): unknown {
  const { kind, default: usual } = parameter;
  // The default is what leaving it out gives, so whoever adds a flag wants the other.
  if (kind === "flag") return !usual;
  if (usual !== undefined) return usual;
  switch (kind) {
    case "amount":
      return 1;
    case "condition":
      return newCondition(game, 1);
    case "steps":
      return [];
    case "options":
      return ["First option", "Second option"].map((text) => ({ text, steps: [] }));
    case "player":
      return "me";
    case "word":
      return parameter.words?.[0];
    case "event":
      return eventsOf(game).at(0) ?? "play";
    case "card_type":
    case "attribute":
    case "behaviour":
      return game[kind].at(0)?.id;
    default: {
      const candidates = candidatesFor(game, parameter);
      return (candidates.find(({ role }) => role === parameter.role) ?? candidates.at(0))?.id;
    }
  }
}

/** A step with every argument that it needs, as far as the game has something to give them. */
export function newStep(game: GameDefinition, { id, params }: Signature): StepDefinition {
  // Most moves name where they pick their cards, and a change does nothing without an amount.
  const usual = id === "move" ? "from" : id === "change" ? "add" : undefined;
  const needed = params.map((one) => (one.id === usual ? { ...one, optional: false } : one)).filter(isRequired);
  const chosen = prefill(game, needed);
  const given = needed.map((one) => [one.id, chosen.get(one)?.id ?? newArgument(game, one)]);
  return { do: id, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

/** The other arguments to set, or to remove with `undefined`, so that a step still makes sense with this one. */
export function knockOn(
  game: GameDefinition,
  step: StepDefinition,
  key: string,
  value: unknown,
): Record<string, unknown> {
  const without = (...keys: string[]): Record<string, undefined> =>
    Object.fromEntries(keys.filter((other) => other !== key && other in step).map((other) => [other, undefined]));
  if (key === "if" && value === undefined) return without("else");
  if (key === "else" && value !== undefined && step.if === undefined) return { if: newCondition(game, 1) };
  const sums = ["add", "subtract", "set"];
  if (step.do === "change" && sums.includes(key) && value !== undefined) return without(...sums);
  if (step.do !== "move" && step.do !== "select") return {};
  if (key === "from") return value === undefined ? without(...PICKING) : without("card");
  if (key === "card" && value !== undefined) return without("from", ...PICKING);
  if (key === "may" && value === true) return { pick: "choose" };
  if (key !== "pick" || value === "choose") return {};
  return value === "all" ? without("count", "may") : without("may");
}

/** The arguments that would mean nothing in this step as it stands. */
export function idleArguments(game: GameDefinition, step: StepDefinition): readonly string[] {
  if (step.do === "change")
    return game.tracker.find(({ id }) => id === step.tracker)?.scope === "card" ? ["of"] : ["card"];
  if (step.do !== "move" && step.do !== "select") return [];
  if (step.from === undefined) return PICKING;
  return step.pick === "all" ? ["card", "count", "may"] : ["card"];
}
