import { Random } from "../odds/sample/random.ts";
import { type CardId, isBasic, type LimitedSet, type Rarity, type Sheet, type Slot } from "./set.ts";

const SEALED_PACKS = 6;

type Weights = Slot["weights"];

const playBooster = (wildcard: Weights, foil: Weights): Slot[] => [
  { count: 7, weights: { common: 1 } },
  { count: 3, weights: { uncommon: 1 } },
  { count: 1, weights: { rare: 1 } },
  { count: 1, weights: wildcard },
  { count: 1, weights: foil },
  { count: 1, weights: { dual: 1, basic: 1 } },
];

const USUAL_FOIL: Weights = { common: 12, uncommon: 5, rare: 3 };

/** Paper Play Boosters, by the weights that github.com/taw/magic-search-engine records. */
export const KNOWN_BOOSTERS: ReadonlyMap<string, readonly Slot[]> = new Map([
  ["FDN", playBooster({ common: 185, uncommon: 607, rare: 208 }, USUAL_FOIL)],
  ["HOB", playBooster({ common: 7500, uncommon: 413, rare: 2094 }, { common: 6047, uncommon: 3099, rare: 865 })],
]);

/** The known wildcards agree on a rare in five, and on little else. */
export const USUAL_BOOSTER: readonly Slot[] = playBooster({ common: 2, uncommon: 2, rare: 1 }, USUAL_FOIL);

/** Older sets have more commons and fewer uncommons, to suit it. */
const DRAFT_BOOSTER: readonly Slot[] = [
  { count: 10, weights: { common: 1 } },
  { count: 3, weights: { uncommon: 1 } },
  { count: 1, weights: { rare: 1 } },
  { count: 1, weights: { dual: 1, basic: 1 } },
];

/** The release of Murders at Karlov Manor. */
const FIRST_PLAY_BOOSTERS = "2024-02-09";

/** The sets that have a reprint in every booster, and the codes that those reprints are printed under. */
export const BONUS_SHEETS: ReadonlyMap<string, string> = new Map([
  ["STX", "STA"],
  ["BRO", "BRR"],
  ["MOM", "MUL"],
  ["WOE", "WOT"],
  ["OTJ", "OTP"],
  ["SOS", "SOA"],
]);

/** A bonus card takes the place of a common. */
export const withBonus = ([commons, ...others]: readonly Slot[]): Slot[] => [
  { ...commons, count: commons.count - 1 },
  ...others,
  { count: 1, weights: { bonus: 1 } },
];

export interface Recipe {
  readonly name: string;
  readonly slots: readonly Slot[];
}

/** `released` reads as `2024-11-15`. A set with no date is taken to be new. */
export function recipeOf(code: string, released?: string | null): Recipe {
  const known = KNOWN_BOOSTERS.get(code);
  if (known) return { name: "its paper Play Booster", slots: known };
  return released && released < FIRST_PLAY_BOOSTERS
    ? { name: "a typical Draft Booster, since its own are not known", slots: DRAFT_BOOSTER }
    : { name: "a typical Play Booster, since its own are not known", slots: USUAL_BOOSTER };
}

/** A sheet prints each rare twice for every mythic, and a bonus sheet its other cards twice as often again. */
const copiesOn = (sheet: Sheet, rarity: Rarity): number =>
  rarity === "rare" ? 2 : sheet === "bonus" && rarity !== "mythic" ? 4 : 1;

/** Opens one set's boosters. */
export class Boosters {
  readonly #slots: readonly { readonly count: number; readonly sheets: readonly [CardId[], weight: number][] }[];

  constructor({ cards, slots }: Pick<LimitedSet, "cards" | "slots">) {
    const printed = (name: Sheet): CardId[] =>
      cards.flatMap(({ sheet, rarity }, id) => (sheet === name ? Array<CardId>(copiesOn(name, rarity)).fill(id) : []));
    this.#slots = slots.map(({ count, weights }) => ({
      count,
      sheets: Object.entries(weights)
        .map(([name, weight]): [CardId[], number] => [printed(name as Sheet), weight])
        .filter(([sheet]) => sheet.length > 0),
    }));
  }

  open(random: Random): CardId[] {
    return this.#slots.flatMap(({ count, sheets }) => {
      const total = sheets.reduce((sum, [, weight]) => sum + weight, 0);
      const opened = new Set<CardId>();
      while (opened.size < count) {
        let lot = random.share() * total;
        let at = 0;
        while (at < sheets.length - 1 && lot >= sheets[at][1]) lot -= sheets[at++][1];
        const [sheet] = sheets[at];
        opened.add(sheet[random.below(sheet.length)]);
      }
      return [...opened];
    });
  }
}

export function openSealed(boosters: Boosters, random: Random): CardId[] {
  return Array.from({ length: SEALED_PACKS }, () => boosters.open(random)).flat();
}

/** A sealed pool as a list, in the set's order and without its basic lands. */
export function printSealed(set: LimitedSet, seed: number): string {
  const pool = openSealed(new Boosters(set), new Random(seed, 0));
  return set.cards
    .flatMap(({ card }, id) => {
      const qty = pool.filter((one) => one === id).length;
      return qty > 0 && !isBasic(id) ? `${qty} ${card.name}` : [];
    })
    .join("\n");
}
