import { type Card, COLOURS, type Colour, hasType } from "../cards/card.ts";
import { canBeCommander } from "./commander.ts";
import { copies } from "./deck.ts";
import { formatNamed } from "./import/rows.ts";
import { type ListedCard, playedCards } from "./review.ts";
import { distinctCards } from "./stats.ts";

interface Rules {
  readonly label: string;
  /** The exact size of a singleton deck, commanders included. Any other has 60 or more. */
  readonly singleton?: number;
  /** `legend` is as in Commander. `any` has rules of its own, which are not checked. */
  readonly commander?: "legend" | "any";
}

/** By the name that the card index has for each. */
export const FORMAT_RULES: ReadonlyMap<string, Rules> = new Map<string, Rules>([
  ["commander", { label: "Commander", singleton: 100, commander: "legend" }],
  ["standard", { label: "Standard" }],
  ["pioneer", { label: "Pioneer" }],
  ["modern", { label: "Modern" }],
  ["legacy", { label: "Legacy" }],
  ["vintage", { label: "Vintage" }],
  ["pauper", { label: "Pauper" }],
  ["premodern", { label: "Premodern" }],
  ["oldschool", { label: "Old School" }],
  ["penny", { label: "Penny Dreadful" }],
  ["alchemy", { label: "Alchemy" }],
  ["historic", { label: "Historic" }],
  ["timeless", { label: "Timeless" }],
  ["brawl", { label: "Brawl", singleton: 100, commander: "any" }],
  ["standardbrawl", { label: "Standard Brawl", singleton: 60, commander: "any" }],
  ["duel", { label: "Duel Commander", singleton: 100, commander: "legend" }],
  ["paupercommander", { label: "Pauper Commander", singleton: 100, commander: "any" }],
  ["predh", { label: "PreDH", singleton: 100, commander: "legend" }],
  ["oathbreaker", { label: "Oathbreaker", singleton: 60, commander: "any" }],
  ["gladiator", { label: "Gladiator", singleton: 100 }],
]);

const LEAST_CARDS = 60;
const MOST_COPIES = 4;
const MOST_IN_SIDEBOARD = 15;
const COPIES_IN_WORDS = new Map([
  ["seven", 7],
  ["nine", 9],
]);

export interface Breach {
  readonly text: string;
  readonly cards: readonly string[];
}

export interface Legality {
  readonly format: string;
  readonly breaches: readonly Breach[];
  /** What the card index lacks, so that no breach does not mean legal. */
  readonly unchecked: readonly string[];
}

/**
 * Size, copies, bans and colour identity. Nothing for a format with no known rules. A list with a commander and no
 * format is held to Commander's. `unrecorded` has the formats that the card index knows nothing of.
 */
export function checkLegality(
  cards: readonly ListedCard[],
  written: string | undefined,
  unrecorded: readonly string[] = [],
): Legality | undefined {
  const commanders = cards.filter(({ place }) => place === "commander");
  const format = formatOf(commanders, written);
  const rules = FORMAT_RULES.get(format);
  if (!rules) return undefined;

  const played = playedCards(cards);
  const sideboard = cards.filter(({ place }) => place === "companion" || (place === "sideboard" && !rules.singleton));
  const registered = distinctCards([...played, ...sideboard]);
  const naming = (text: string, among: readonly ListedCard[], test: (card: Card, qty: number) => boolean): Breach[] => {
    const names = among.filter(({ card, qty }) => card && test(card, qty)).map(({ name }) => name);
    return names.length > 0 ? [{ text, cards: names }] : [];
  };
  const unless = (holds: boolean, text: string): Breach[] => (holds ? [] : [{ text, cards: [] }]);
  const [size, most] = [copies(played), rules.singleton ? 1 : MOST_COPIES];
  const identity = identityOf(commanders);
  const hasIdentity = rules.commander !== undefined && commanders.length > 0 && commanders.every(({ card }) => card);
  const recorded = unrecorded.includes(format) ? [] : registered;
  // A Pauper commander is an uncommon, which the format's card pool does not list.
  const pooled = recorded.filter(
    ({ name }) => format !== "paupercommander" || !commanders.some((listed) => listed.name === name),
  );
  const isRestricted = (card: Card): boolean => card.legalities[format] === "restricted";

  const breaches = [
    ...(rules.singleton
      ? unless(size === rules.singleton, `The deck has ${size} cards, and needs exactly ${rules.singleton}.`)
      : unless(size >= LEAST_CARDS, `The deck has ${size} cards, and needs at least ${LEAST_CARDS}.`)),
    ...unless(
      copies(sideboard) <= MOST_IN_SIDEBOARD,
      `The sideboard has ${copies(sideboard)} cards, and can have ${MOST_IN_SIDEBOARD}.`,
    ),
    ...(rules.commander
      ? unless(commanders.length > 0, "The deck has no commander.")
      : naming("The format has no commanders:", commanders, () => true)),
    ...naming(
      "Cannot be a commander:",
      rules.commander === "legend" ? commanders : [],
      (card) => !canBeCommander(card),
    ),
    ...naming("Banned:", pooled, (card) => card.legalities[format] === "banned"),
    ...naming("Not in the format:", pooled, (card) => card.legalities[format] === undefined),
    ...(format === "duel"
      ? naming("Banned as a commander:", commanders, isRestricted)
      : naming("Restricted to one copy:", pooled, (card, qty) => isRestricted(card) && qty > 1)),
    ...naming("Too many copies:", registered, (card, qty) => qty > (ownLimit(card) ?? most)),
    ...naming("Outside the commander's colour identity:", hasIdentity ? registered : [], (card) =>
      card.identity.some((colour) => !identity.includes(colour)),
    ),
  ];
  const unknown = registered.filter(({ card }) => !card).map(({ name }) => name);
  return {
    format: rules.label,
    breaches,
    unchecked: [...(unrecorded.includes(format) ? ["the format's card pool"] : []), ...unknown],
  };
}

/** The card query for what the deck's format and commanders allow. Empty if they allow anything. */
export function playableQuery(
  cards: readonly ListedCard[],
  written: string | undefined,
  unrecorded: readonly string[],
): string {
  const commanders = cards.filter(({ place }) => place === "commander");
  const format = formatOf(commanders, written);
  const pool = FORMAT_RULES.has(format) && !unrecorded.includes(format) && `f:${format}`;
  return [pool, commanders.length > 0 && `id<=${identityOf(commanders).join("") || "c"}`].filter(Boolean).join(" ");
}

function formatOf(commanders: readonly ListedCard[], written: string | undefined): string {
  return formatNamed(written ?? "") ?? (commanders.length > 0 ? "commander" : "");
}

function identityOf(commanders: readonly ListedCard[]): Colour[] {
  return COLOURS.filter((colour) => commanders.some(({ card }) => card?.identity.includes(colour)));
}

/** CR 100.2a, and the cards that say otherwise. */
function ownLimit({ faces: [front] }: Card): number | undefined {
  const [, limit] = /A deck can have (?:up to )?(\w+)[\w ]* cards named/.exec(front.text) ?? [];
  return hasType(front, "Basic") || limit === "any" ? Number.POSITIVE_INFINITY : COPIES_IN_WORDS.get(limit);
}
