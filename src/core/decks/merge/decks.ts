import { type Copies, type Deck, type Entry, labelOf, type Plan, placeOf } from "../deck.ts";
import { linesByCard, printPlan } from "../diff.ts";
import { type Lines, mergeCard, printLines } from "./cards.ts";
import { type Ask, keysOf, mapThree, mergeSets, settle, type Three, winner } from "./three-way.ts";

/** Both sides' changes to a list, card by card. Cards are matched by name, so use `withIndexNames` first. */
export function mergeDecks(decks: Three<Deck>, ask: Ask): Deck {
  const about = (key: "name" | "format" | "cover"): string | undefined =>
    settle(
      `The deck's ${key}`,
      mapThree(decks, (deck) => deck[key]),
      (value) => value ?? "",
      ask,
    );
  const declared = mergeSets(mapThree(decks, (deck) => deck.declared.map(({ name }) => name)));
  const categories = [...decks.ours.declared, ...decks.theirs.declared];
  return {
    ...decks.ours,
    name: about("name"),
    format: about("format"),
    cover: about("cover"),
    entries: mergeEntries(decks, ask),
    plans: mergePlans(
      mapThree(decks, ({ plans = [] }) => plans),
      ask,
    ),
    declared: declared.flatMap((name) => categories.find((category) => category.name === name) ?? []),
  };
}

function mergeEntries(decks: Three<Deck>, ask: Ask): Entry[] {
  const cards = mapThree(decks, ({ entries }) => linesByCard(entries));
  // Card by card, two new commanders would pass for a pair of partners.
  const commanders = mapThree(decks, ({ entries }) =>
    entries.filter((entry) => placeOf(entry) === "commander").map(labelOf),
  );
  const printed = mapThree(commanders, (names) => names.toSorted().join("\n"));
  const commanding = winner(printed) ? undefined : ask({ subject: "The commander", ...printed });
  const contested = keysOf(commanders, (names) => names);

  const merged = new Map(
    keysOf(cards, (lines) => lines.keys()).map((name): [string, Lines] => {
      const card = mapThree(cards, (lines): Lines => lines.get(name) ?? []);
      if (commanding && contested.includes(name)) return [name, card[commanding]];
      return [name, mergeCard(card) ?? settle(name, card, printLines, ask)];
    }),
  );
  // A list's order settles ties in a priority, so a line that stays keeps its place.
  const kept = decks.ours.entries.flatMap((entry) => {
    const [lines, ours] = [merged.get(labelOf(entry)) ?? [], cards.ours.get(labelOf(entry)) ?? []];
    return lines === ours ? entry : entry === ours[0] ? lines : [];
  });
  return [...kept, ...[...merged].flatMap(([name, lines]) => (cards.ours.has(name) ? [] : lines))];
}

function mergePlans(plans: Three<readonly Plan[]>, ask: Ask): Plan[] {
  return keysOf(plans, (all) => all.map(({ name }) => name)).flatMap((name) => {
    const plan = mapThree(plans, (all) => all.find((one) => one.name === name));
    const [ins, outs] = (["in", "out"] as const).map((way) => mergeCopies(mapThree(plan, (one) => one?.[way] ?? [])));
    if (plan.base && plan.ours && plan.theirs && ins && outs) return { name, in: ins, out: outs };
    return settle(`The plan "${name}"`, plan, printPlan, ask) ?? [];
  });
}

function mergeCopies(cards: Three<readonly Copies[]>): Copies[] | undefined {
  const merged = keysOf(cards, (all) => all.map(({ name }) => name)).map((name) => {
    const counts = mapThree(cards, (all) => all.find((card) => card.name === name)?.qty ?? 0);
    const side = winner(counts);
    return side && { name, qty: counts[side] };
  });
  return merged.every((card) => card !== undefined) ? merged.filter(({ qty }) => qty > 0) : undefined;
}
