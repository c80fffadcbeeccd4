import { Refusal } from "../../refusal.ts";
import { isTable, type Path, quote, valueAt } from "../../toml/document.ts";
import { editDocument } from "../../toml/edit.ts";
import { referencesOf } from "../definition/references.ts";
import { type GameDefinition, ID, ID_RULE, type Kind, nameOf } from "../definition/schema.ts";
import { EVERY_STEP } from "../definition/signatures.ts";
import { type Draft, respell, type Spelling } from "./draft.ts";
import { freeId, idFor, idProblem } from "./ids.ts";
import { usesOf } from "./uses.ts";

/** Gives an entry another id, wherever it is used. Throws a `Refusal` if it cannot have that one. */
export function changeId({ text, game }: Draft, kind: Kind, index: number, id: string): string {
  const cause = idProblem(game, kind, id, index);
  if (cause) throw new Refusal({ cause });
  // One variable can name an entry twice, so each word is changed in what the last one left.
  const spellings = new Map<string, Spelling>();
  for (const { path, as } of usesOf(game, kind, index)) {
    const of = as === "key" ? "key" : "value";
    const place = JSON.stringify([of, path]);
    const variable = (): string => spellings.get(place)?.to ?? String(valueAt(game, path));
    spellings.set(place, { path, of, to: typeof as === "number" ? variable().split(".").with(as, id).join(".") : id });
  }
  return respell(text, [...spellings.values(), { path: [kind, index, "id"], of: "value", to: id }]);
}

/** Gives an entry another name. Its id follows, unless it was chosen to differ from the old name. */
export function rename(draft: Draft, kind: Kind, index: number, name: string): string {
  const entry = draft.game[kind][index];
  const stem = idFor(nameOf(entry));
  const follows = entry.name === undefined || [entry.id, entry.id.replace(/_\d+$/, "")].some((id) => id === stem);
  const wanted = follows ? idFor(name) : undefined;
  const text = wanted ? changeId(draft, kind, index, freeId(draft.game, kind, wanted, index)) : draft.text;
  return editDocument(text, [{ set: [kind, index, "name"], value: name }]);
}

export function parameterProblem(game: GameDefinition, effect: number, id: string, index?: number): string | undefined {
  if (!ID.test(id)) return ID_RULE;
  const others = (game.effect[effect].params ?? []).filter((_, at) => at !== index);
  const isTaken = id === "do" || [...EVERY_STEP, ...others].some((other) => other.id === id);
  return isTaken ? `A step already has a key called ${quote(id)}.` : undefined;
}

function* mentions(value: unknown, path: Path, from: string, to: string): Generator<Spelling> {
  if (typeof value === "string" && path.at(-1) !== "text") {
    const words = value.split(".");
    if (words.includes(from))
      yield { path, of: "value", to: words.map((word) => (word === from ? to : word)).join(".") };
  }
  const parts = Array.isArray(value) ? value.entries() : isTable(value) ? Object.entries(value) : [];
  for (const [key, part] of parts) yield* mentions(part, [...path, key], from, to);
}

/** Renames one of an effect's own parameters, in its steps and in every call of it. */
export function renameParameter({ text, game }: Draft, effect: number, index: number, id: string): string {
  const cause = parameterProblem(game, effect, id, index);
  if (cause) throw new Refusal({ cause });
  const { id: name, params = [], steps } = game.effect[effect];
  const old = params[index].id;
  const calls = referencesOf(game).filter((use) => use.kind === "effect" && use.id === name);
  return respell(text, [
    { path: ["effect", effect, "params", index, "id"], of: "value", to: id },
    ...mentions(steps, ["effect", effect, "steps"], `$${old}`, `$${id}`),
    ...calls.map(({ path }): Spelling => ({ path: path.with(-1, old), of: "key", to: id })),
  ]);
}
