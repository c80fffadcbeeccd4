import { type Holding, keyOf, merged, printHeldPrinting } from "../../core/collection/holdings.ts";
import { type Ask, keysOf, mapThree, settle, type Three } from "../../core/decks/merge/three-way.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { parseCollectionCsv, printCollectionCsv } from "../collection/csv.ts";

/** By printing, since neighbouring lines of a sorted file would clash by line. Nothing if a side cannot be read. */
export function mergeCollections(texts: Three<string>, file: string, ask: Ask): string | undefined {
  const read = (text: string): Map<string, Holding> => {
    const holdings = text.trim() === "" ? [] : merged(parseCollectionCsv(text, file));
    return new Map(holdings.map((holding) => [keyOf(holding), holding]));
  };
  const sides = unlessRefused(() => mapThree(texts, read));
  if (!sides) return undefined;
  const holdings = keysOf(sides, (side) => side.keys()).flatMap((key) => {
    const held = mapThree(sides, (side) => side.get(key));
    const one = (held.ours ?? held.theirs ?? held.base) as Holding;
    const subject = [one.name, printHeldPrinting(one), one.finish !== "nonfoil" && one.finish]
      .filter(Boolean)
      .join(" ");
    return settle(subject, held, (holding) => (holding ? `${holding.qty} owned` : ""), ask) ?? [];
  });
  return printCollectionCsv(merged(holdings));
}
