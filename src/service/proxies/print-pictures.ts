import type { Pictured } from "../../core/proxies/pdf.ts";
import type { CardIndex } from "../cards/card-index.ts";
import type { Pictures } from "../cards/pictures.ts";

const AT_ONCE = 4;
const MAX_FAILURES = 8;
const PATIENCE_MS = 5_000;

/**
 * The pictures of each card, in order. Once a request has timed out, or several in a row have failed, the network is
 * taken to be down and only the cache is read. So a dead one costs one wait, and not one for each card.
 */
export async function* picturesFor(
  names: readonly string[],
  index: Pick<CardIndex, "entryNamed">,
  store: Pictures,
  { offline = false, patienceMs = PATIENCE_MS }: { readonly offline?: boolean; readonly patienceMs?: number } = {},
): AsyncGenerator<Pictured> {
  const cards = names.map((name) => index.entryNamed(name)?.pictures ?? []);
  let online = !offline;
  let failures = 0;
  const get = async (url: string): Promise<string | null> => {
    const cached = await store.cached(url);
    if (cached !== null || !online) return cached;
    const patience = AbortSignal.timeout(patienceMs);
    const fetched = await store.get(url, patience).catch((error: unknown) => {
      if (!patience.aborted) throw error;
      online = false;
      return null;
    });
    failures = fetched === null ? failures + 1 : 0;
    if (failures >= MAX_FAILURES) online = false;
    return fetched;
  };
  for (let first = 0; first < cards.length; first += AT_ONCE) {
    yield* await Promise.all(
      cards.slice(first, first + AT_ONCE).map(async (urls) => {
        const pictures = await Promise.all(urls.map(get));
        return pictures.every((picture) => picture !== null) ? pictures : [];
      }),
    );
  }
}
