import { z } from "zod";
import { type Flaw, parseDocument, refusalOf } from "../../toml/document.ts";
import { lineFinder } from "../../toml/syntax.ts";
import { type CardReference, type Category, categoryFor, type Deck, isWithin, PLACES } from "../deck.ts";
import { checkEntryCount, MAX_CATEGORIES_PER_CARD, MAX_COPIES, MAX_PLAN_NAME_LENGTH, MAX_PLANS } from "../limits.ts";

const printingSchema = z.string().regex(/^\w+\/\S+$/, 'A printing is a set and a number, as in "c21/263".');

const cardSchema = z.strictObject({
  name: z.string().trim().min(1).optional(),
  printing: printingSchema.optional(),
  qty: z.int().min(1).max(MAX_COPIES).default(1),
  finish: z.enum(["foil", "etched"]).optional(),
  in: z.array(z.string()).max(MAX_CATEGORIES_PER_CARD).default([]),
});

const copiesSchema = z
  .record(z.string().trim().min(1), z.int().min(1).max(MAX_COPIES))
  .default({})
  .transform((cards) => Object.entries(cards).map(([name, qty]) => ({ name, qty })));

const plansSchema = z
  .record(z.string().min(1).max(MAX_PLAN_NAME_LENGTH), z.strictObject({ in: copiesSchema, out: copiesSchema }))
  .refine((plans) => Object.keys(plans).length <= MAX_PLANS, `A deck can have at most ${MAX_PLANS} plans.`);

const deckSchema = z.strictObject({
  name: z.string().optional(),
  format: z.string().optional(),
  cover: printingSchema.optional(),
  cards: z.array(cardSchema),
  categories: z.record(z.string(), z.strictObject({ type: z.enum(PLACES).optional() })).default({}),
  plans: plansSchema.optional(),
});

type WrittenCard = z.infer<typeof cardSchema>;

export function parseDeckToml(text: string, file: string): Deck {
  const { cards, categories, plans, ...about } = parseDocument(text, file, deckSchema);
  checkEntryCount(cards.length, file);
  const declared = new Map<string, Category>(
    Object.entries(categories).map(([name, { type }]) => [
      name,
      type ? { ...categoryFor(type), name } : { name, flags: [] },
    ]),
  );
  const flaws = cards.flatMap((card, index) =>
    faultsOf(card, declared).map((fault) => ({ ...fault, path: ["cards", index] })),
  );
  if (flaws.length > 0) throw refusalOf(flaws, text, file);

  const lineOf = lineFinder(text);
  return {
    ...about,
    file,
    entries: cards.map((card, index) => ({
      ...referenceOf(card),
      qty: card.qty,
      finish: card.finish ?? "nonfoil",
      brackets: card.in.join(","),
      categories: card.in.flatMap((name) => declared.get(name) ?? []),
      line: lineOf(["cards", index]) ?? 1,
    })),
    plans: plans && Object.entries(plans).map(([name, swaps]) => ({ name, ...swaps })),
    declared: [...declared.values()],
    captions: [],
    notes: [],
  };
}

function referenceOf({ name, printing = "" }: WrittenCard): CardReference {
  if (name !== undefined) return { name };
  const slash = printing.indexOf("/");
  return { printing: { set: printing.slice(0, slash), number: printing.slice(slash + 1) } };
}

function faultsOf(card: WrittenCard, declared: ReadonlyMap<string, Category>): Omit<Flaw, "path">[] {
  const faults: Omit<Flaw, "path">[] = [];
  if ((card.name === undefined) === (card.printing === undefined)) {
    faults.push({ cause: "A card takes exactly one of name and printing." });
  }
  for (const [index, name] of card.in.entries()) {
    if (card.in.indexOf(name) < index) faults.push({ cause: `The category "${name}" is listed twice.` });
    else if (!declared.has(name)) {
      faults.push({
        cause: `The category "${name}" is not declared.`,
        remedy: `Correct it, or add ${JSON.stringify(name)} = {} under [categories].`,
      });
    }
  }
  const places = [...new Set(card.in.flatMap((name) => declared.get(name)?.place ?? []))];
  if (places.some((a) => places.some((b) => !isWithin(a, b) && !isWithin(b, a)))) {
    faults.push({
      cause: `This card's categories put it in different places: ${places.join(" and ")}.`,
      remedy: "Keep one, or list the card once for each.",
    });
  }
  return faults;
}
