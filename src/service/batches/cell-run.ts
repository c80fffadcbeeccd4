import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { type CellFigure, oddsFigures, STARTER_SUITE, searchFigures } from "../../core/batches/cell.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { loadReader, parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { oddsRun } from "../../core/odds/odds-run.ts";
import type { OddsSpec } from "../../core/odds/spec.ts";
import { starterSuite } from "../../core/odds/starter/starter-suite.ts";
import { DEFAULT_SEARCH, type SearchSpec } from "../../core/search/spec.ts";
import { parseTables } from "../../core/toml/document.ts";
import type { Abilities } from "../abilities/abilities.ts";
import type { CardIndex } from "../cards/card-index.ts";
import { PROPERTY_SUFFIX } from "../decks/file-names.ts";
import { plannedList } from "../decks/planned-list.ts";
import { oddsSpec } from "../odds/spec.ts";
import { RUN_KINDS } from "../runs/kinds.ts";
import { type AnyRunKind, loadKind, type Subject } from "../runs/run.ts";
import type { TextFile } from "../text-file.ts";
import type { Place } from "./gather.ts";
import type { BatchRequest } from "./request.ts";

export interface CellInput {
  readonly place: Place;
  readonly list: TextFile;
  /** Absent for a starter suite. */
  readonly questions?: TextFile;
}

export interface CardData {
  readonly cards: { get(): CardIndex };
  readonly abilities: Pick<Abilities, "modeller">;
}

export interface CellRun {
  readonly kind: AnyRunKind;
  readonly spec: unknown;
  readonly subject: Subject;
  /** The same for two cells only if they would give the same report, but for its provenance. */
  readonly fingerprint: string;
}

/** The run that answers a cell. Refuses what is wrong with its list, its plan or its questions. */
export async function cellRun(input: CellInput, request: BatchRequest, home: CardData): Promise<CellRun> {
  const { place, questions } = input;
  const { deck, plan, seat } = place;
  const beside = (): CardIndex => home.cards.get().beside(resolve(request.folder ?? ".", place.origin));
  const data = place.stored ? home : { abilities: home.abilities, cards: { get: beside } };
  await loadReader(input.list.text);
  const list = plan === null ? input.list : plannedList(input.list, plan, deck, data.cards.get());
  const asked = { list, fallbackName: deck, onTheDraw: seat === "draw", request };
  const { kind, spec } =
    questions && hasProperties(questions) ? await searchOf(asked, questions, data) : oddsOf(asked, questions, data);
  // A deck's latest run of a file is shown as its verdict, which a sideboarded list's is not.
  const deckId = place.stored && plan === null ? place.origin : null;
  const subject = { deckId, deckName: spec.deck.name, file: spec.source.file, seat };
  // Provenance also changes with a comment, the sideboard or the index's date, none of which moves a digit.
  const read = JSON.stringify([kind.name, kind.engineVersion, subject, { ...spec, provenance: null }]);
  return { kind, spec, subject, fingerprint: createHash("sha256").update(read).digest("hex") };
}

interface Asked {
  readonly list: TextFile;
  readonly fallbackName: string;
  readonly onTheDraw: boolean;
  readonly request: BatchRequest;
}

interface Planned {
  readonly kind: AnyRunKind;
  readonly spec: OddsSpec | SearchSpec;
}

function hasProperties({ file, text }: TextFile): boolean {
  return file.endsWith(PROPERTY_SUFFIX) || "property" in parseTables(text, file);
}

function oddsOf({ onTheDraw, request, ...deck }: Asked, file: TextFile | undefined, { cards }: CardData): Planned {
  const catalogue = cards.get();
  const questions = file ?? starterFile(deck.list, catalogue);
  return {
    kind: oddsRun,
    spec: oddsSpec({ ...deck, questions, catalogue, settings: { ...request.settings, onTheDraw } }),
  };
}

async function searchOf({ onTheDraw, request, ...deck }: Asked, questions: TextFile, data: CardData): Promise<Planned> {
  const { searchSpec } = await import("../search/spec.ts");
  const [kind, modeller] = [await loadKind(RUN_KINDS, "search"), await data.abilities.modeller()];
  const settings = {
    ...DEFAULT_SEARCH,
    onTheDraw,
    seed: request.settings.seed,
    games: request.games ?? DEFAULT_SEARCH.games,
  };
  return { kind, spec: searchSpec({ ...deck, questions, catalogue: data.cards.get(), modeller, settings }) };
}

function starterFile(list: TextFile, catalogue: Catalogue): TextFile {
  const text = starterSuite(resolveDeck(parseDeck(list.text, list.file), catalogue), catalogue.vocabulary);
  return { file: STARTER_SUITE, text, bytes: Buffer.from(text) };
}

export function figuresIn(kind: string, reportJson: string): CellFigure[] {
  return (kind === oddsRun.name ? oddsFigures : searchFigures)(JSON.parse(reportJson));
}
