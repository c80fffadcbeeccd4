import { createHash } from "node:crypto";
import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { checkWords, parseQuestions } from "../../core/search/properties/parse.ts";
import type { Questions, SearchSettings, SearchSpec } from "../../core/search/spec.ts";
import { quote, refusalOf } from "../../core/toml/document.ts";
import { type DeckInputs, playedDeck } from "../goldfish/played-deck.ts";
import { VERSION } from "../installation.ts";
import type { TextFile } from "../text-file.ts";

export interface SearchInputs extends DeckInputs {
  readonly questions: TextFile;
  readonly settings: SearchSettings;
}

const FIXED_ZONES = ["hand", "battlefield", "opponent_battlefield"] as const;

export const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

function unknownName(name: string, place: string, catalogue: Catalogue): Problem {
  const [, copies, counted] = name.match(/^(\d+)x? (.+)$/) ?? [];
  const nearest = catalogue.nearestName(name);
  const sync = catalogue.isStarter
    ? "Only the starter cards are installed: `foretell sync` downloads the rest."
    : "Check its spelling.";
  const guess = nearest ? `Did you mean "${nearest}"?` : sync;
  return {
    cause: `${place}: no known card is called ${quote(name)}.`,
    remedy: counted && catalogue.byName(counted) ? `Write ${quote(counted)} ${copies} times.` : guess,
  };
}

function namedCards({ questions: source, settings, catalogue }: SearchInputs, questions: Questions): [string, Card][] {
  const search = questions.kind === "properties" ? questions.file.search : undefined;
  const fixed = FIXED_ZONES.flatMap((zone) =>
    (search?.[zone] ?? []).map((name, index) => ({ name, path: ["search", zone, index] })),
  );
  const flaws = fixed
    .filter(({ name }, index) => !catalogue.byName(name) && fixed.findIndex((other) => other.name === name) === index)
    .map(({ name, path }) => ({ path, ...unknownName(name, `[search] ${path[1]}`, catalogue) }));
  const opener = [...new Set(settings.opener)];
  const problems = [
    ...refusalOf(flaws, source.text, source.file).problems,
    ...opener.filter((name) => !catalogue.byName(name)).map((name) => unknownName(name, "The opener", catalogue)),
  ];
  if (problems.length > 0) throw new Refusal(...problems);
  return [...fixed.map(({ name }) => name), ...opener].map((name) => [name, catalogue.byName(name) as Card]);
}

/** Takes the snapshot that a Search run works from, or refuses what is wrong with the list or the questions. */
export function searchSpec(inputs: SearchInputs): SearchSpec {
  const { list, catalogue, settings } = inputs;
  const { file, text, bytes } = inputs.questions;
  const questions = parseQuestions(text, file);
  checkWords(questions, catalogue.vocabulary, text, file);
  const named = namedCards(inputs, questions);
  return {
    deck: playedDeck(
      inputs,
      named.map(([, card]) => card),
    ),
    questions,
    source: { file, text },
    named: Object.fromEntries(named),
    settings,
    provenance: {
      tool_version: VERSION,
      index_updated_at: catalogue.updatedAt,
      deck_sha256: sha256(list.bytes),
      properties_sha256: sha256(bytes),
    },
  };
}
