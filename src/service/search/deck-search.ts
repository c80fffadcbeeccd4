import type { SearchSettings, SearchSpec } from "../../core/search/spec.ts";
import { type Check, checkPlan } from "../questions/check.ts";
import type { Draft } from "../questions/draft.ts";
import { RUN_KINDS } from "../runs/kinds.ts";
import { loadKind, type Seat } from "../runs/run.ts";
import { readRun, specOf } from "../runs/stored-run.ts";
import type { Service } from "../service.ts";
import type { TextFile } from "../text-file.ts";
import { searchSpec, sha256 } from "./spec.ts";
import { type StoredSearch, startSearch } from "./stored-run.ts";

/** Far enough back to see past some openers and comparisons. */
const RECENT_RUNS = 30;

/** One of the stored decks: as it is, after a sideboard plan, or as it was in an earlier version. */
export interface Variant {
  readonly deckId: string;
  readonly plan?: string;
  readonly version?: string;
}

async function specMaker(
  service: Service,
  { deckId, plan, version }: Variant,
): Promise<(questions: TextFile, settings: SearchSettings) => SearchSpec> {
  const modeller = await service.abilities.modeller();
  const list = version ? await service.history.readList(deckId, version) : service.decks.readList(deckId, plan);
  return (questions, settings) => {
    const spec = searchSpec({
      list,
      fallbackName: deckId,
      catalogue: service.cards.get(),
      modeller,
      questions,
      settings,
    });
    return version ? { ...spec, deck: { ...spec.deck, name: `${spec.deck.name} (${version.slice(0, 7)})` } } : spec;
  };
}

const asFile = ({ file, text }: SearchSpec["source"]): TextFile => ({ file, text, bytes: Buffer.from(text) });

/** Provenance hashes bytes, so a text that is already saved goes by the file's own. */
function questionsOf({ decks }: Service, draft: Draft): TextFile {
  const saved = decks.readQuestions(draft.deckId, draft.file);
  return saved.text === draft.text ? saved : asFile(draft);
}

/** Returns the new run's id. */
export async function searchDraft(service: Service, draft: Draft & Variant, settings: SearchSettings): Promise<string> {
  const make = await specMaker(service, draft);
  return startSearch(service.runs, make(questionsOf(service, draft), settings), draft.deckId);
}

/** Asks a run's questions of another variant of its deck, with the same settings and so the same seeds. */
export async function searchAlike(service: Service, id: string, variant: Variant): Promise<string> {
  const { store } = service.runs;
  const { source, settings, provenance } = specOf<SearchSpec>(store, store.get(id));
  const spec = (await specMaker(service, variant))(asFile(source), settings);
  const { properties_sha256 } = provenance;
  return startSearch(service.runs, { ...spec, provenance: { ...spec.provenance, properties_sha256 } }, variant.deckId);
}

/** Everything that a search of this text would be refused for, and what its queries match, without starting one. */
export async function checkSearch(service: Service, draft: Draft & Variant, settings: SearchSettings): Promise<Check> {
  const [make, kind] = await Promise.all([specMaker(service, draft), loadKind(RUN_KINDS, "search")]);
  return checkPlan(service, draft, () => kind.plan(make(asFile(draft), settings), []));
}

export interface LatestSearch {
  readonly id: string;
  /** The list is no longer the one that was searched. */
  readonly listChanged: boolean;
}

/** The newest search of a file that is not about one opener: of the list as it is now, if there is one. */
export function latestSearch(
  service: Service,
  subject: Variant & { file: string; seat: Seat },
  deckName: string,
): LatestSearch | null {
  const { store } = service.runs;
  const { deckId, file, seat, plan } = subject;
  const digest = sha256(service.decks.readList(deckId, plan).bytes);
  const runs = store
    .list({ kind: "search", deckId, file, seat, limit: RECENT_RUNS })
    .map(({ id }): StoredSearch => readRun(store, id))
    .filter(({ spec }) => !spec.settings.opener);
  const current = runs.find(({ spec }) => spec.provenance.deck_sha256 === digest);
  const found = current ?? runs.find(({ run }) => run.deckName === deckName);
  return found ? { id: found.run.id, listChanged: !current } : null;
}
