import { type Card, hasType } from "../cards/card.ts";
import { Refusal } from "../refusal.ts";
import { BASICS, RARITIES, type Rarity, type SetCard, type Sheet } from "./set.ts";

export interface Printing {
  readonly number: string;
  readonly card: Card;
  /** Of this printing. */
  readonly rarity: string;
}

/** Some numbers of a set may be missing from the index. A longer gap leads to another product's cards. */
const LONGEST_GAP = 20;
/** A cycle of common dual lands has the land slot to itself. */
const DUAL_CYCLE = 5;
/** Fewer cannot fill boosters, or make decks in every colour. */
const FEWEST = { common: 25, uncommon: 12, rare: 5 } as const;
export const FEWEST_CARDS = FEWEST.common + FEWEST.uncommon + FEWEST.rare;
const MOST_CARDS = 800;

const isBasicLand = ({ faces: [front] }: Card): boolean => hasType(front, "Basic");

/** 0 for a promo or a rebalanced card. */
const placeOf = ({ number }: Printing): number => Number(/^(\d+)[a-z]?$/.exec(number)?.[1] ?? 0);

/** What two cards meld into is listed as a card, but is only printed on their backs. */
const isMelded = ({ card, number }: Printing): boolean => card.layout === "meld" && number.endsWith("b");

/**
 * The printings that boosters hold. A set is numbered with those first, then its basic lands, and then its other
 * frames and the cards of its starter products. Scryfall's `booster` flag is often missing, so it is not read.
 */
export function mainRun(printings: readonly Printing[]): Printing[] {
  const numbered = printings
    .map((printing) => ({ printing, place: placeOf(printing) }))
    .filter(({ place, printing }) => place > 0 && !isMelded(printing))
    .sort((a, b) => a.place - b.place || (a.printing.number < b.printing.number ? -1 : 1));
  const run = new Map<string, Printing>();
  for (const [at, { printing, place }] of numbered.entries()) {
    const { card } = printing;
    const before = numbered[at - 1];
    const isOrdinaryBasic = isBasicLand(card) && BASICS.some((type) => hasType(card.faces[0], type));
    // A card with several pictures in boosters has them side by side.
    const isOtherFrame = run.has(card.name) && before.printing.card.name !== card.name;
    if (run.size > 0 && (isOrdinaryBasic || isOtherFrame || place - before.place > LONGEST_GAP)) break;
    if (!isBasicLand(card) && !run.has(card.name)) run.set(card.name, printing);
  }
  return [...run.values()];
}

/** The numbers within the main run that no printing has, as when a set is only partly spoiled. */
export function missingNumbers(printings: readonly Printing[]): number[] {
  const run = mainRun(printings).map(placeOf);
  const taken = new Set(printings.map(placeOf));
  const numbers = Array.from({ length: run.length > 0 ? run[run.length - 1] - run[0] : 0 }, (_, at) => run[0] + at);
  return numbers.filter((place) => !taken.has(place));
}

/** Scryfall's `special` and `bonus` are as hard to open as a rare. */
export const rarityOf = (printed: string): Rarity => RARITIES.find((rarity) => rarity === printed) ?? "rare";

const isCommonDual = ({ card, rarity }: Omit<Printing, "number">): boolean =>
  rarity === "common" && hasType(card.faces[0], "Land") && card.produces.filter((mana) => mana !== "C").length === 2;

/** Puts each card on its sheet, after the five basic lands. Refuses a list that cannot fill boosters. */
export function onSheets(
  code: string,
  basics: readonly Card[],
  listed: readonly Omit<Printing, "number">[],
): SetCard[] {
  const hasCycle = listed.filter(isCommonDual).length >= DUAL_CYCLE;
  const cards = listed.map((printing): SetCard => {
    const rarity = rarityOf(printing.rarity);
    const sheet = hasCycle && isCommonDual(printing) ? "dual" : rarity === "mythic" ? "rare" : rarity;
    return { card: printing.card, rarity, sheet };
  });
  const count = (sheet: Sheet): number => cards.filter((card) => card.sheet === sheet).length;
  if (count("common") < FEWEST.common || count("uncommon") < FEWEST.uncommon || count("rare") < FEWEST.rare) {
    throw new Refusal({
      cause: `${code} cannot fill boosters: it has ${count("common")} commons, ${count("uncommon")} uncommons and ${count("rare")} rares, and a draft needs ${FEWEST.common}, ${FEWEST.uncommon} and ${FEWEST.rare}.`,
      remedy: "Choose a set that was sold in boosters.",
    });
  }
  if (cards.length > MOST_CARDS) {
    throw new Refusal({ cause: `${code} has ${cards.length} cards, and a draft takes at most ${MOST_CARDS}.` });
  }
  return [...basics.map((card): SetCard => ({ card, rarity: "common", sheet: "basic" })), ...cards];
}
