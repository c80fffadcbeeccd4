import { createHash } from "node:crypto";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { checkQueries, parseCriteria } from "../../core/odds/criteria/parse.ts";
import { type OddsSettings, type OddsSpec, READ_TAGS } from "../../core/odds/spec.ts";
import { VERSION } from "../installation.ts";
import type { TextFile } from "../text-file.ts";
import { standardEffects } from "./standard-effects.ts";

export { MAX_SEED } from "../../core/runs/seed.ts";

export interface OddsInputs {
  readonly list: TextFile;
  /** For a list that gives itself no name. By default it goes by its file's. */
  readonly fallbackName?: string;
  readonly questions: TextFile;
  readonly catalogue: Catalogue;
  readonly settings: OddsSettings;
}

const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** Takes the snapshot that an Odds run works from, or refuses what is wrong with the list or the questions. */
export function oddsSpec({ list, fallbackName, questions, catalogue, settings }: OddsInputs): OddsSpec {
  const parsed = parseDeck(list.text, list.file);
  const deck = resolveDeck({ ...parsed, name: parsed.name?.trim() || fallbackName }, catalogue);
  const criteria = parseCriteria(questions.text, questions.file);
  checkQueries(criteria, catalogue.vocabulary, questions.text, questions.file);
  const library = standardEffects();
  return {
    deck,
    criteria,
    source: { file: questions.file, text: questions.text },
    standardEffects: library.effects,
    missingTags: READ_TAGS.filter((tag) => !catalogue.vocabulary.tags.includes(tag)),
    settings,
    provenance: {
      tool_version: VERSION,
      index_updated_at: catalogue.updatedAt,
      deck_sha256: sha256(list.bytes),
      criteria_sha256: sha256(questions.bytes),
      effect_library_sha256: sha256(library.bytes),
    },
  };
}
