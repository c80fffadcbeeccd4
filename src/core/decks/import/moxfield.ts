import { z } from "zod";
import type { Deck, Place } from "../deck.ts";
import { checkEntryCount } from "../limits.ts";
import { nameLines, parseJson } from "./json.ts";
import { deckOf, label, type Row } from "./rows.ts";

/** Any other board, such as planes or tokens, is kept outside the deck under its own name. */
const BOARDS: ReadonlyMap<string, Place> = new Map([
  ["commanders", "commander"],
  ["signatureSpells", "commander"],
  ["companions", "companion"],
  ["mainboard", "in-deck"],
  ["sideboard", "sideboard"],
  ["maybeboard", "maybeboard"],
  ["attractions", "attractions"],
  ["stickers", "sticker-sheet"],
]);

const cards = z.record(
  z.string(),
  z.object({
    quantity: z.number(),
    finish: z.string().nullish(),
    isFoil: z.boolean().nullish(),
    card: z.object({ name: z.string(), set: z.string().nullish(), cn: z.string().nullish() }),
  }),
);

const schema = z.preprocess(
  // Version 2 of the API has each board at the top, and version 3 has them under `boards`.
  (deck: Record<string, unknown>) => {
    const atTop = [...BOARDS.keys()].flatMap((board) => (deck[board] ? [[board, { cards: deck[board] }]] : []));
    return { boards: Object.fromEntries(atTop), ...deck };
  },
  z.object({
    name: z.string().nullish(),
    format: z.string().nullish(),
    boards: z.record(z.string(), z.object({ cards })),
    authorTags: z.record(z.string(), z.array(z.string())).nullish(),
  }),
);

/** What Moxfield's API answers for a deck. Its author's tags become categories. */
export function parseMoxfield(text: string, file: string): Deck {
  const { name, format, boards, authorTags } = parseJson(text, file, schema, "Moxfield");
  const tags = new Map(Object.entries(authorTags ?? {}));
  const listed = Object.entries(boards).flatMap(([board, { cards }]) =>
    Object.values(cards).map((line) => ({ ...line, board })),
  );
  checkEntryCount(listed.length, file);
  const lineOf = nameLines(text);
  const rows = listed.map(
    ({ board, card, quantity, finish, isFoil }): Row => ({
      line: lineOf(card.name),
      name: card.name,
      qty: quantity,
      set: card.set,
      number: card.cn,
      finish: finish === "etched" ? "etched" : finish === "foil" || isFoil ? "foil" : "nonfoil",
      place: BOARDS.get(board) ?? "not-in-deck",
      categories: [...(BOARDS.has(board) ? [] : [board]), ...(tags.get(card.name) ?? [])].map((tag) =>
        label(tag.replace(/^!/, "")),
      ),
    }),
  );
  return deckOf(rows, file, { name: name ?? undefined, format: format ?? undefined });
}
