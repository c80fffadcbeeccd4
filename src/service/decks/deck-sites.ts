import type { Deck } from "../../core/decks/deck.ts";
import type { DeckAddress } from "../../core/decks/import/address.ts";
import { checkedSize } from "../../core/decks/parse.ts";
import { Refusal } from "../../core/refusal.ts";
import { decodeText } from "../../core/text.ts";
import { eitherSignal } from "../either-signal.ts";
import { VERSION } from "../installation.ts";

/** Both sites send every card's prices, legalities and tokens with it. */
const MAX_REPLY_BYTES = 20_000_000;
const TIME_LIMIT_MS = 30_000;

const SITES = {
  Archidekt: {
    url: (id: string): string => `${process.env.FORETELL_ARCHIDEKT_URL || "https://archidekt.com"}/api/decks/${id}/`,
    reader: async () => (await import("../../core/decks/import/archidekt.ts")).parseArchidekt,
  },
  Moxfield: {
    url: (id: string): string =>
      `${process.env.FORETELL_MOXFIELD_URL || "https://api2.moxfield.com"}/v3/decks/all/${id}`,
    reader: async () => (await import("../../core/decks/import/moxfield.ts")).parseMoxfield,
  },
};

/** Asks once, under Foretell's own name. Neither site promises an answer, so every failure points to its export. */
export async function fetchDeck({ site, id }: DeckAddress, signal?: AbortSignal): Promise<Deck> {
  const refusal = (cause: string): Refusal =>
    new Refusal({ cause, remedy: `Open the deck on ${site}, choose Export, and paste the text instead.` });
  const chunks: Uint8Array[] = [];
  try {
    const response = await fetch(SITES[site].url(id), {
      headers: { "User-Agent": `Foretell/${VERSION}`, Accept: "application/json" },
      redirect: "manual",
      signal: eitherSignal(AbortSignal.timeout(TIME_LIMIT_MS), signal),
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw refusal(
        response.status === 404
          ? `${site} has no public deck at that address.`
          : `${site} refused the request (HTTP ${response.status}).`,
      );
    }
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw refusal(`${site}'s reply is over ${MAX_REPLY_BYTES / 1e6} MB.`);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw refusal(`${site} could not be reached (${message || "no route"}).`);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (!text.trimStart().startsWith("{")) throw refusal(`${site} answered with a page and not a deck.`);
  return checkedSize((await SITES[site].reader())(text, site));
}
