import { valueAt } from "../../toml/document.ts";
import { copiesIn } from "../definition/coherence.ts";
import { type Entry, type GameDefinition, nameOf } from "../definition/schema.ts";
import { idFor } from "./ids.ts";

/** One card type's part of a deck, in physical cards. */
export interface Share {
  readonly type: Entry<"card_type">;
  readonly wanted: number;
  readonly held: number;
  readonly added: number;
}

/** Whole numbers in proportion to the weights that add up to `total`, by largest remainder. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0);
  if (sum === 0) return weights.map(() => 0);
  const exact = weights.map((weight) => total * (weight / sum));
  const parts = exact.map(Math.floor);
  const neediest = [...weights.keys()].sort((a, b) => exact[b] - parts[b] - (exact[a] - parts[a]));
  for (const at of neediest.slice(0, total - parts.reduce((a, b) => a + b, 0))) parts[at]++;
  return parts;
}

/** What it takes to bring a deck to its size. With no distribution, the types have equal shares. */
export function sharesOf(game: GameDefinition, deck: Entry<"deck">): Share[] {
  const weights = game.card_type.map(({ id }) => Number(valueAt(deck.distribution, [id]) ?? 0));
  const wanted = apportion(deck.size ?? 0, weights.some(Boolean) ? weights : weights.map(() => 1));
  const held = game.card_type.map(({ id }) =>
    copiesIn({ ...game, card: game.card.filter(({ type }) => type === id) }, deck.id),
  );
  // Cards are never taken out, so a type that is over its share leaves less room for the rest.
  const room = Math.max(0, (deck.size ?? 0) - copiesIn(game, deck.id));
  const added = apportion(
    room,
    wanted.map((count, at) => Math.max(0, count - held[at])),
  );
  return game.card_type.map((type, at) => ({ type, wanted: wanted[at], held: held[at], added: added[at] }));
}

/** Cards that cost nothing and do nothing, in `copies` of each as far as that goes. */
export function skeletonCards(game: GameDefinition, deck: Entry<"deck">, copies: number): Entry<"card">[] {
  const [ids, names] = [new Set(game.card.map(({ id }) => id)), new Set(game.card.map(nameOf))];
  const cards: Entry<"card">[] = [];
  for (const { type, added } of sharesOf(game, deck)) {
    for (let [left, number] = [added, 1]; left > 0; number++) {
      const [id, name] = [`${idFor(nameOf(type)) ?? "card"}_${number}`, `${nameOf(type).slice(0, 90)} ${number}`];
      if (ids.has(id) || names.has(name)) continue;
      ids.add(id);
      names.add(name);
      cards.push({ id, name, type: type.id, copies: { [deck.id]: Math.min(left, copies) } });
      left -= copies;
    }
  }
  return cards;
}
