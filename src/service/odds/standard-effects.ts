import { join } from "node:path";
import { criteriaSchema, type Effect } from "../../core/odds/criteria/schema.ts";
import { parseDocument } from "../../core/toml/document.ts";
import { RESOURCES_FOLDER } from "../installation.ts";
import { readTextFile } from "../text-file.ts";

export interface EffectLibrary {
  readonly effects: readonly Effect[];
  readonly bytes: Uint8Array;
}

let library: EffectLibrary | undefined;

/** The effects that every criteria file starts with. */
export function standardEffects(): EffectLibrary {
  if (library) return library;
  const { text, file, bytes } = readTextFile(join(RESOURCES_FOLDER, "standard-effects.toml"));
  library = { effects: parseDocument(text, file, criteriaSchema).effect, bytes };
  return library;
}
