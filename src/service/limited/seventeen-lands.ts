import { z } from "zod";
import type { RealCard } from "../../core/limited/real-ratings.ts";
import { Refusal } from "../../core/refusal.ts";
import { VERSION } from "../installation.ts";
import { MAX_RATED_CARDS } from "./ratings-csv.ts";

const SITE = "https://www.17lands.com";
const TIMEOUT_MS = 30_000;
const MAX_BYTES = 10_000_000;
const BY_HAND = "Import a CSV from its card data page instead.";

const reply = z.object({
  notes: z.string().max(2000).optional().catch(undefined),
  data: z
    .array(
      z.object({
        name: z.string().max(300),
        ever_drawn_win_rate: z.number().min(0).max(1).nullable(),
        ever_drawn_game_count: z.int().min(0).nullable(),
        avg_pick: z.number().nullable(),
      }),
    )
    .max(MAX_RATED_CARDS),
});

export interface Fetched {
  readonly cards: readonly RealCard[];
  /** What 17Lands says of how its data may be used. */
  readonly terms?: string;
}

/** No answer came, as when this machine is offline. */
export class Unreachable extends Refusal {}

async function bodyOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("it is too long");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** A set's Premier Draft ratings over all time, from the feed behind 17Lands' card data page. */
export async function fetchRatings(
  code: string,
  base: string = process.env.FORETELL_17LANDS_URL || SITE,
): Promise<Fetched> {
  const query = new URLSearchParams({ expansion: code, event_type: "PremierDraft", time_period: "ALL_TIME" });
  const response = await fetch(`${base.replace(/\/+$/, "")}/api/card_data?${query}`, {
    headers: { "User-Agent": `Foretell/${VERSION}`, Accept: "application/json" },
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Unreachable({ cause: "17Lands could not be reached.", remedy: "Check that you are online." });
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Refusal({ cause: `17Lands answered HTTP ${response.status}.`, remedy: BY_HAND });
  }
  const { data, notes } = await bodyOf(response)
    .then((text) => reply.parse(JSON.parse(text)))
    .catch(() => {
      throw new Refusal({ cause: "17Lands' answer is not a list of card ratings.", remedy: BY_HAND });
    });
  const cards = data.map((card) => ({
    name: card.name,
    gih_wr: card.ever_drawn_win_rate,
    gih_games: card.ever_drawn_game_count ?? 0,
    average_pick: card.avg_pick,
  }));
  if (cards.every(({ gih_wr }) => gih_wr === null))
    throw new Refusal({ cause: `17Lands has no win rates for ${code} yet.` });
  return { cards, terms: notes };
}
