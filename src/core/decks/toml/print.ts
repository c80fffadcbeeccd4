import { stringify } from "smol-toml";
import type { Note } from "../../note.ts";
import {
  type Category,
  type Deck,
  type Entry,
  isWithin,
  type Place,
  type Plan,
  placeOf,
  printPrinting,
} from "../deck.ts";

/** A `.deck.toml`, one card a line. A card is written by its printing if it has one. */
export function printDeckToml(deck: Deck): string {
  const types = typesOf(deck);
  const about = (["name", "format", "cover"] as const).flatMap((key) => {
    const value = deck[key];
    return value === undefined ? [] : [`${key} = ${quote(value)}`];
  });
  const cards = deck.entries.map((entry) => printEntry(entry, types));
  const categories = [...types].map(([name, type]) => `${keyOf(name)} = ${type ? `{ type = "${type}" }` : "{}"}`);
  const blocks = [
    about,
    ["cards = [", ...cards, "]"],
    types.size > 0 ? ["[categories]", ...categories] : [],
    ...(deck.plans ?? []).map(printPlan),
  ];
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join("\n") : [])).join("\n\n")}\n`;
}

/** Text places a card by its first category and TOML by all of them, so a later one may have to go. */
export function droppedCategories(deck: Deck): Note[] {
  const types = typesOf(deck);
  const items = deck.entries.flatMap((entry) =>
    entry.categories
      .filter((category) => !category.place && !survives(category, entry, types))
      .map(({ name }) => `line ${entry.line}: ${name}`),
  );
  const text = "These categories are left off their cards, which they would move to another part of the deck:";
  return items.length > 0 ? [{ code: "dropped-category", level: "assumption", text, items }] : [];
}

type Types = ReadonlyMap<string, Place | undefined>;

function typesOf(deck: Deck): Types {
  const types = new Map<string, Place | undefined>();
  for (const category of [...deck.declared, ...deck.entries.flatMap((entry) => entry.categories)]) {
    const name = nameOf(category, types);
    types.set(name, types.get(name) ?? category.place);
  }
  return types;
}

/** A header and a bracket can give one name to two places, and TOML needs a name for each. */
function nameOf({ name, place }: Category, types: Types): string {
  return place && (types.get(name) ?? place) !== place ? `${name} (${place})` : name;
}

function survives(category: Category, entry: Entry, types: Types): boolean {
  const type = types.get(nameOf(category, types));
  return type === undefined || isWithin(placeOf(entry), type);
}

function printEntry(entry: Entry, types: Types): string {
  const { name, printing, qty, finish } = entry;
  const kept = entry.categories.filter((category) => survives(category, entry, types));
  const fields = [
    printing ? `printing = ${quote(printPrinting(printing))}` : `name = ${quote(name ?? "")}`,
    qty > 1 && `qty = ${qty}`,
    finish !== "nonfoil" && `finish = "${finish}"`,
    kept.length > 0 && `in = [${kept.map((category) => quote(nameOf(category, types))).join(", ")}]`,
  ];
  const comment = printing && name ? `  # ${name.replace(/\p{Cc}/gu, " ")}` : "";
  return `  { ${fields.filter(Boolean).join(", ")} },${comment}`;
}

function printPlan(plan: Plan): string[] {
  const sides = (["in", "out"] as const).filter((side) => plan[side].length > 0);
  const cardsOf = (side: "in" | "out"): string =>
    plan[side].map(({ name, qty }) => `${quote(name)} = ${qty}`).join(", ");
  return [`[plans.${keyOf(plan.name)}]`, ...sides.map((side) => `${side} = { ${cardsOf(side)} }`)];
}

function quote(text: string): string {
  return stringify({ text }).trimEnd().slice("text = ".length);
}

function keyOf(name: string): string {
  return /^[\w-]+$/.test(name) ? name : quote(name);
}
