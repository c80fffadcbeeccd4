import { fold } from "../../cards/names.ts";
import { quote } from "../../toml/document.ts";
import { type Entry, type GameDefinition, ID, ID_RULE, type Kind, nameOf, nounOf } from "../definition/schema.ts";
import { FIRE, PRIMITIVES } from "../definition/signatures.ts";
import { RESERVED } from "../definition/variables.ts";

/** Leaves room for the number that makes a name or an id unlike the others. */
const MAX_STEM = { id: 34, name: 94 };

export function capitalised(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** The id that a name suggests. Nothing for a name without a Latin letter. */
export function idFor(name: string): string | undefined {
  const words =
    fold(name)
      .replaceAll("'", "")
      .match(/[a-z0-9]+/g) ?? [];
  return (
    words
      .join("_")
      .replace(/^[^a-z]+/, "")
      .slice(0, MAX_STEM.id) || undefined
  );
}

/** Why an entry cannot have this id. `index` is its place, or none for a new entry. */
export function idProblem(game: GameDefinition, kind: Kind, id: string, index?: number): string | undefined {
  if (!ID.test(id)) return ID_RULE;
  if (game[kind].some((other, at) => other.id === id && at !== index)) {
    return `Another ${nounOf(kind)} has the id ${quote(id)}.`;
  }
  const isOnCard = kind === "tracker" && index !== undefined && game.tracker[index].scope === "card";
  const reserved = kind === "effect" ? [...PRIMITIVES, FIRE].map((step) => step.id) : RESERVED[kind];
  if (reserved?.includes(id) || (isOnCard && RESERVED.attribute?.includes(id))) {
    return `The id ${quote(id)} is a word of the format itself.`;
  }
  // In a rule, `card.x` could then be either.
  const rivals = isOnCard
    ? game.attribute
    : kind === "attribute"
      ? game.tracker.filter((one) => one.scope === "card")
      : [];
  return rivals.some((rival) => rival.id === id) ? `Cards already have a ${quote(id)}.` : undefined;
}

export function freeId(game: GameDefinition, kind: Kind, wanted: string, index?: number): string {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? wanted : `${wanted.slice(0, MAX_STEM.id)}_${copy}`;
    if (!idProblem(game, kind, id, index)) return id;
  }
}

/** The id and name of a new entry, both unlike those of the others. */
export function freeNames(game: GameDefinition, kind: Kind, wanted: string): Pick<Entry, "id" | "name"> {
  const taken = new Set(game[kind].map(nameOf));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted.replace(/ \d+$/, "").slice(0, MAX_STEM.name)} ${copy}`;
  return { id: freeId(game, kind, idFor(name) ?? kind), name };
}
