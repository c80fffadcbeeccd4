import { nameKey } from "../../core/cards/names.ts";
import type { CardLookup } from "../../core/collection/resolve.ts";
import { type Printing, printPrinting } from "../../core/decks/deck.ts";
import type { CardIndex } from "../cards/card-index.ts";

/** Reads every name and printing at once, which is far quicker than a query for each row. */
export function cardLookupOf(index: CardIndex): CardLookup {
  const ids = new Map(index.spellings());
  const names = new Map<string, string>();
  const printings = new Map<string, Printing[]>();
  for (const [set, number, id] of index.printings()) {
    const name: string | undefined = index.nameAt(id);
    if (name === undefined) continue;
    names.set(printPrinting({ set, number }), name);
    const known = printings.get(name);
    if (known) known.push({ set, number });
    else printings.set(name, [{ set, number }]);
  }
  return {
    named(written) {
      const id = ids.get(nameKey(written));
      return id === undefined ? index.byName(written)?.name : index.nameAt(id);
    },
    printedAs: (printing) => names.get(printPrinting(printing)),
    printingsOf: (name) => printings.get(name) ?? [],
    isToken: (written) => index.isToken(written),
    nearest: (written) => index.nearestName(written),
    isStarter: index.isStarter,
  };
}
