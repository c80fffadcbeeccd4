import type { DeckCard } from "../../decks/resolved-deck.ts";
import { cardQuery } from "../../odds/criteria/deck-matches.ts";
import { describeQuery } from "../../odds/criteria/editing/picks.ts";
import { MAX_SEARCH_TURN } from "../limits.ts";
import type { Property, PropertyClause } from "./schema.ts";
import { STAT_WORDS, ZONE_WORDS } from "./words.ts";

export interface Preset {
  readonly label: string;
  readonly property: Property;
}

const MAX_NAMED = 50;

function clauseWords({ query, cast, zone = "hand", stat, can_cast, min, max }: PropertyClause): string {
  if (can_cast !== undefined) return `Can pay ${can_cast}`;
  if (stat === "won" && min === 1) return "Lethal";
  const count = max === undefined ? `at least ${min ?? 0}` : min === undefined ? `at most ${max}` : `${min} to ${max}`;
  if (stat) return `${STAT_WORDS[stat]} ${count}`;
  const asked = cast ?? query ?? "";
  const letters = [...(describeQuery(asked) ?? (asked || "cards"))];
  const cards = letters.length > MAX_NAMED ? `${letters.slice(0, MAX_NAMED).join("")}…` : letters.join("");
  const place = cast === undefined ? ZONE_WORDS[zone].replace("Cards ", "") : "cast";
  const words = min === 1 && max === undefined ? `${cards} ${place}` : `${cards}: ${count} ${place}`;
  return words[0].toUpperCase() + words.slice(1);
}

const momentWords = ({ at, by }: Omit<Property, "name">): string => (at ? `at turn ${at.turn}` : `by turn ${by?.turn}`);

/** Only a property of one clause has words of its own. */
function nameFor(property: Omit<Property, "name">): string | undefined {
  const { require = [], any_of } = property;
  return require.length === 1 && !any_of ? `${clauseWords(require[0])} ${momentWords(property)}` : undefined;
}

function preset(label: string, turn: number, clause: PropertyClause): Preset {
  const asks = { by: { turn }, require: [clause] };
  return { label: `${label} by turn N`, property: { name: nameFor(asks) ?? label, ...asks } };
}

/** Properties to start from. A commander goes by name, since `is:commander` is any card that could be one. */
export function presetsFor(commanders: readonly DeckCard[]): Preset[] {
  const leaders = commanders.map(({ card }) => {
    const turn = Math.min(MAX_SEARCH_TURN, Math.max(1, Math.floor(card.manaValue) - 1));
    return preset(commanders.length > 1 ? card.name : "Commander", turn, { cast: cardQuery(card.name), min: 1 });
  });
  return [
    ...leaders,
    preset("Lethal", commanders.length > 0 ? 7 : 4, { stat: "won", min: 1 }),
    preset("Some cards in play", 3, { query: "", zone: "battlefield", min: 1 }),
    preset("Mana", 4, { stat: "mana_available", min: 5 }),
    preset("Storm count", 4, { stat: "spells_this_turn", min: 6 }),
    preset("Power on board", 4, { stat: "total_power", min: 8 }),
  ];
}

/** `name`, numbered if one of `others` has it. */
export function unusedName(name: string, others: readonly Property[]): string {
  let free = name;
  for (let copy = 2; others.some((other) => other.name === free); copy++) free = `${name} (${copy})`;
  return free;
}

/**
 * So that a rate does not stand under words for another question: a generated name is made again, and any other
 * follows the property's moment if it mentions it.
 */
export function followingName(old: Property, next: Property): string {
  const generated = old.name === nameFor(old) ? nameFor(next) : undefined;
  return generated ?? old.name.replace(new RegExp(`\\b${momentWords(old)}\\b`, "i"), momentWords(next));
}
