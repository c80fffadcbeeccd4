import type { Path } from "../../toml/document.ts";
import { editDocument } from "../../toml/edit.ts";
import { samePath } from "../../toml/syntax.ts";
import { type Reference, referencesOf } from "../definition/references.ts";
import type { GameDefinition, Kind } from "../definition/schema.ts";
import { type Draft, editEntries } from "./draft.ts";
import { ownerOf } from "./places.ts";

/** An entry, or the setup or the scoring, that uses another entry. */
export interface Dependent {
  readonly path: Path;
  /** Its rules would be broken without the other. Otherwise it only lists it, and can stop doing so. */
  readonly breaks: boolean;
}

/** Keys whose members can go without a rule changing its meaning. */
const MEMBERSHIPS: Readonly<Partial<Record<Kind, readonly string[]>>> = {
  card_type: ["attributes"],
  subtype: ["behaviours", "families", "attributes"],
  deck: ["distribution"],
  phase: ["actions"],
  card: ["behaviours", "families", "attributes", "copies", "subtype"],
};

function isMembership({ path, as }: Reference): boolean {
  return path.length <= 4 && typeof as !== "number" && Boolean(MEMBERSHIPS[path[0] as Kind]?.includes(String(path[2])));
}

/** None while another entry has the same id, since that one is then left to answer to it. */
export function usesOf(game: GameDefinition, kind: Kind, index: number): Reference[] {
  const { id } = game[kind][index];
  if (game[kind].some((other, at) => other.id === id && at !== index)) return [];
  return referencesOf(game).filter((use) => use.kind === kind && use.id === id);
}

export function dependentsOf(game: GameDefinition, kind: Kind, index: number): Dependent[] {
  const dependents = new Map<string, Dependent>();
  for (const use of usesOf(game, kind, index)) {
    const path = ownerOf(use.path);
    if (samePath(path, [kind, index])) continue;
    dependents.set(path.join(), { path, breaks: dependents.get(path.join())?.breaks || !isMembership(use) });
  }
  return [...dependents.values()];
}

/** Deletes an entry and takes it off every list. Rules that name it are left for the check to point at. */
export function deleteEntry({ text, game }: Draft, kind: Kind, index: number): string {
  const removals = usesOf(game, kind, index)
    .filter(isMembership)
    .map(({ path }) => ({ set: path, value: undefined }));
  return editDocument(editEntries(text, removals.reverse()), [{ set: [kind, index], value: undefined }]);
}
