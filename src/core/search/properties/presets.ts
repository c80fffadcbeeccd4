import type { DeckCard } from "../../decks/resolved-deck.ts";
import { cardQuery } from "../../odds/criteria/deck-matches.ts";
import { MAX_SEARCH_TURN } from "../limits.ts";
import type { Property, PropertyClause } from "./schema.ts";

export interface Preset {
  readonly label: string;
  readonly property: Property;
}

function by(turn: number, name: string, clause: PropertyClause): Property {
  return { name: `${name} by turn ${turn}`, by: { turn }, require: [clause] };
}

/** Properties to start from. A commander goes by name, since `is:commander` is any card that could be one. */
export function presetsFor(commanders: readonly DeckCard[]): Preset[] {
  const leaders = commanders.map(({ card }) => {
    const turn = Math.min(MAX_SEARCH_TURN, Math.max(1, Math.floor(card.manaValue) - 1));
    const [name] = card.faces[0].name.split(",");
    const label = commanders.length > 1 ? `${name} by turn N` : "Commander by turn N";
    return { label, property: by(turn, name, { cast: cardQuery(card.name), min: 1 }) };
  });
  return [
    ...leaders,
    { label: "Lethal by turn N", property: by(commanders.length > 0 ? 7 : 4, "Lethal", { stat: "won", min: 1 }) },
    { label: "Some cards in play by turn N", property: by(3, "In play", { query: "", zone: "battlefield", min: 1 }) },
    { label: "Mana by turn N", property: by(4, "5 mana", { stat: "mana_available", min: 5 }) },
    { label: "Storm count by turn N", property: by(4, "6 spells in a turn", { stat: "spells_this_turn", min: 6 }) },
    { label: "Power on board by turn N", property: by(4, "8 power", { stat: "total_power", min: 8 }) },
  ];
}

/** `name`, numbered if one of `others` has it. */
export function unusedName(name: string, others: readonly Property[]): string {
  let free = name;
  for (let copy = 2; others.some((other) => other.name === free); copy++) free = `${name} (${copy})`;
  return free;
}

/** A name that mentions a property's moment, or starts with its one bound, follows a change to them. */
export function followingName(old: Property, next: Property): string {
  const moment = ({ at, by }: Property): string => (at ? `at turn ${at.turn}` : `by turn ${by?.turn}`);
  const bound = ({ require = [] }: Property): number | undefined => (require.length === 1 ? require[0].min : undefined);
  return old.name
    .replace(new RegExp(`\\b${moment(old)}\\b`, "i"), moment(next))
    .replace(new RegExp(`^${bound(old)}\\b`), (was) => `${bound(next) ?? was}`);
}
