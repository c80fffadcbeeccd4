import { createHash } from "node:crypto";
import { type CellFigure, oddsFigures, STARTER_SUITE, searchFigures } from "../../core/batches/cell.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { loadReader, parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { oddsRun } from "../../core/odds/odds-run.ts";
import { starterSuite } from "../../core/odds/starter/starter-suite.ts";
import { plannedList } from "../decks/planned-list.ts";
import { oddsSpec } from "../odds/spec.ts";
import type { AnyRunKind, Subject } from "../runs/run.ts";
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
  readonly cards: { get(): Catalogue };
}

export interface CellRun {
  readonly kind: AnyRunKind;
  readonly spec: unknown;
  readonly subject: Subject;
  /** The same for two cells only if they would give the same report, but for its provenance. */
  readonly fingerprint: string;
}

/** The run that answers a cell. Refuses what is wrong with its list, its plan or its questions. */
export async function cellRun(
  { place, ...files }: CellInput,
  request: BatchRequest,
  { cards }: CardData,
): Promise<CellRun> {
  await loadReader(files.list.text);
  const catalogue = cards.get();
  const { deck, plan, seat } = place;
  const list = plan === null ? files.list : plannedList(files.list, plan, deck, catalogue);
  const questions = files.questions ?? starterFile(list, catalogue);
  const settings = { ...request.settings, onTheDraw: seat === "draw" };
  const [kind, spec] = [oddsRun, oddsSpec({ list, fallbackName: deck, questions, catalogue, settings })];
  // A deck's latest run of a file is shown as its verdict, which a sideboarded list's is not.
  const deckId = place.stored && plan === null ? place.origin : null;
  const subject = { deckId, deckName: spec.deck.name, file: questions.file, seat };
  // Provenance also changes with a comment, the sideboard or the index's date, none of which moves a digit.
  const read = JSON.stringify([kind.name, kind.engineVersion, subject, { ...spec, provenance: null }]);
  return { kind, spec, subject, fingerprint: createHash("sha256").update(read).digest("hex") };
}

function starterFile(list: TextFile, catalogue: Catalogue): TextFile {
  const text = starterSuite(resolveDeck(parseDeck(list.text, list.file), catalogue), catalogue.vocabulary);
  return { file: STARTER_SUITE, text, bytes: Buffer.from(text) };
}

export function figuresIn(kind: string, reportJson: string): CellFigure[] {
  return (kind === oddsRun.name ? oddsFigures : searchFigures)(JSON.parse(reportJson));
}
