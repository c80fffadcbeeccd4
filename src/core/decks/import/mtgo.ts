import { Refusal } from "../../refusal.ts";
import type { Deck } from "../deck.ts";
import { cardsAbove, deckOf, type Row, withSideboardCommanders } from "./rows.ts";
import { checkAllRead, childrenNamed, parseXml } from "./xml.ts";

/** MTGO's `.dek`. Its `CatID` is MTGO's own number for a printing, which the card index does not have. */
export function parseMtgo(text: string, file: string): Deck {
  const root = parseXml(text, file);
  const cards = childrenNamed(root, "Cards");
  checkAllRead(root, new Set(cards), file);
  const rows = cards.map(({ line, attributes }): Row => {
    const { Name: name, Quantity: qty, Sideboard: aside = "false" } = attributes;
    if (!/^(true|false|0|1)$/i.test(aside)) {
      throw new Refusal({ file, line, cause: `Sideboard is "${aside}", and can only be "true" or "false".` });
    }
    return { line, name, qty, place: /true|1/i.test(aside) ? "sideboard" : "in-deck" };
  });
  return withSideboardCommanders(deckOf(rows, file, { notes: cardsAbove(text, root.line) }));
}
