import { valueAt } from "../../toml/document.ts";
import { printInline } from "../../toml/print.ts";
import { applySubtype } from "../definition/subtype.ts";
import { type Draft, editEntries } from "./draft.ts";

/** Writes each of these cards' subtypes into it, as saving a card does. */
export function applySubtypes({ text, game }: Draft, cards: readonly number[]): string {
  const edits = cards.flatMap((index) => {
    const card = game.card.at(index);
    const subtype = game.subtype.find(({ id }) => id === card?.subtype);
    if (!card || !subtype) return [];
    return Object.entries(applySubtype(card, subtype))
      .filter(([key, value]) => printInline(value) !== printInline(valueAt(card, [key])))
      .map(([key, value]) => ({ set: ["card", index, key], value }));
  });
  return edits.length > 0 ? editEntries(text, edits) : text;
}
