import {
  copies,
  type Deck,
  type Entry,
  isBasic,
  labelOf,
  PLACE_NAMES,
  PLACES,
  type Place,
  type Plan,
  placeOf,
  printPrinting,
} from "./deck.ts";

/** What happened to one card in one place. */
export interface CardChange {
  readonly name: string;
  readonly place: Place;
  readonly before: number;
  readonly after: number;
  /** Changes other than to the count, such as `Categories: none → Ramp`. */
  readonly details: readonly string[];
}

export interface DeckDiff {
  readonly cards: readonly CardChange[];
  /** Changes to the name, the format, the cover and the plans, in words. */
  readonly about: readonly string[];
}

export const NO_CARDS: Deck = { file: "", entries: [], declared: [], captions: [], notes: [] };

/** Cards are matched by name, so both lists should have been through `withIndexNames`. Their order is no change. */
export function diffDecks(before: Deck, after: Deck): DeckDiff {
  const cards = PLACES.flatMap((place) => {
    const [old, now] = [before, after].map(({ entries }) =>
      linesByCard(entries.filter((entry) => placeOf(entry) === place)),
    );
    return [...new Set([...old.keys(), ...now.keys()])]
      .map((name) => changeOf(name, place, old.get(name) ?? [], now.get(name) ?? []))
      .filter((change) => change.before !== change.after || change.details.length > 0)
      .sort(
        (a, b) => Math.sign(b.after - b.before) - Math.sign(a.after - a.before) || a.name.localeCompare(b.name, "en"),
      );
  });
  const about = (["name", "format", "cover"] as const).flatMap((key) =>
    arrow(key[0].toUpperCase() + key.slice(1), before[key] ?? "", after[key] ?? ""),
  );
  const plans = [...new Set([before, after].flatMap((deck) => (deck.plans ?? []).map(({ name }) => name)))];
  const planOf = ({ plans }: Deck, name: string): string => printPlan(plans?.find((plan) => plan.name === name));
  return {
    cards,
    about: [...about, ...plans.flatMap((name) => arrow(`Plan ${name}`, planOf(before, name), planOf(after, name)))],
  };
}

export function linesByCard(entries: readonly Entry[]): Map<string, Entry[]> {
  const lines = new Map<string, Entry[]>();
  for (const entry of entries) lines.set(labelOf(entry), [...(lines.get(labelOf(entry)) ?? []), entry]);
  return lines;
}

/** Its categories, without the one that only places it. */
export function labelsOf({ categories }: Entry): string[] {
  return categories.filter(({ place }) => !place || place === "in-deck").map(({ name }) => name);
}

/** Such as `c21/263 foil`. Empty for any printing, without foil. */
export function printEdition({ printing, finish }: Entry): string {
  return [printing && printPrinting(printing), finish !== "nonfoil" && finish].filter(Boolean).join(" ");
}

export function printPlan(plan: Plan | undefined): string {
  if (!plan) return "";
  const side = (sign: string, cards: Plan["in"]): string[] =>
    cards.map(({ name, qty }) => `${sign}${qty} ${name}`).sort();
  return [...side("+", plan.in), ...side("−", plan.out)].join(", ") || "no swaps";
}

function changeOf(name: string, place: Place, before: readonly Entry[], after: readonly Entry[]): CardChange {
  const facet = (title: string, of: (entry: Entry) => string | string[]): string[] => {
    const [old, now] = [before, after].map((lines) =>
      [...new Set(lines.flatMap(of))].filter(Boolean).sort().join(", "),
    );
    return arrow(title, old, now);
  };
  const stays = before.length > 0 && after.length > 0;
  const details = stays ? [...facet("Categories", labelsOf), ...facet("Printing", printEdition)] : [];
  return { name, place, before: copies(before), after: copies(after), details };
}

function arrow(title: string, before: string, after: string): string[] {
  return before === after ? [] : [`${title}: ${before || "none"} → ${after || "none"}`];
}

const NAMED_IN_SUMMARY = 3;

/** One line, such as `+2 Opt, −2 Island`. Empty when nothing differs. */
export function summarise({ cards, about }: DeckDiff): string {
  const countsFirst = cards.toSorted((a, b) => Number(a.before === a.after) - Number(b.before === b.after));
  const counts = countsFirst.map(({ name, place, before, after }) => {
    if (before === after) return `changed ${name}`;
    const where = place === "in-deck" ? "" : ` (${PLACE_NAMES[place].toLowerCase()})`;
    return `${after > before ? "+" : "−"}${Math.abs(after - before)} ${name}${where}`;
  });
  const parts = [
    ...counts,
    ...about.map((line) => (line.startsWith("Plan ") ? line.slice(0, line.indexOf(": ")) : line)),
  ];
  const more = parts.length - NAMED_IN_SUMMARY;
  return more > 1 ? `${parts.slice(0, NAMED_IN_SUMMARY).join(", ")} and ${more} more changes` : parts.join(", ");
}

/** The share of the larger deck's cards that both play. Basic lands are too common to tell decks apart. */
export function likeness(a: Deck, b: Deck): number {
  const [first, second] = [a, b].map(({ entries }) => {
    const played = entries.filter((entry) => ["in-deck", "commander"].includes(placeOf(entry)));
    return linesByCard(played.filter((entry) => !isBasic(entry)));
  });
  const shared = [...first].reduce(
    (sum, [name, lines]) => sum + Math.min(copies(lines), copies(second.get(name) ?? [])),
    0,
  );
  return shared / Math.max(1, ...[first, second].map((cards) => copies([...cards.values()].flat())));
}
