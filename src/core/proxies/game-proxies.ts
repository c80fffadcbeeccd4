import type { Note } from "../note.ts";
import { type Entry, type GameDefinition, nameOf } from "../workshop/definition/schema.ts";
import { TINTS } from "./drawing.ts";
import type { Emblem, ProxyCard, Side } from "./side.ts";

const HUES = [..."URGMB"].map((colour) => TINTS[colour]).concat("#c9b8ee", "#9fdcd6", "#f3b9d2", TINTS.W);

type Named = Pick<Entry, "id" | "name">;

/** Every card that a game is played with. A deck in a player's own zone is printed once for each player. */
export function gameProxies(game: GameDefinition): ProxyCard[] {
  return game.card.flatMap((card) => {
    const qty = copiesOf(card, game);
    return qty > 0 ? { name: nameOf(card), qty, sides: [sideOf(card, game)], isReal: false } : [];
  });
}

/** Steps and rules are never put into words, so a card that has no text for them is printed as if it had none. */
export function gameNotes(game: GameDefinition): Note[] {
  const isUnworded = ({ text, abilities = [], attributes = {} }: Entry<"card">): boolean =>
    !text &&
    (abilities.some((ability) => !ability.text) || Object.values(attributes).some((one) => typeof one === "object"));
  const warning = (code: string, text: string, cards: readonly Entry<"card">[]): Note[] =>
    cards.length > 0 ? [{ code, level: "warning", text, items: cards.map(nameOf) }] : [];
  const isDealt = (card: Entry<"card">): boolean => copiesOf(card, game) > 0;
  return [
    ...warning(
      "no-text",
      "These have rules and no text, so their proxies do not say what they do:",
      game.card.filter((card) => isDealt(card) && isUnworded(card)),
    ),
    ...warning(
      "no-copies",
      "These are in no deck, and are not printed:",
      game.card.filter((card) => !isDealt(card)),
    ),
  ];
}

function copiesOf({ copies = {} }: Entry<"card">, game: GameDefinition): number {
  const sets = (zone: string): number =>
    game.zone.find(({ id }) => id === zone)?.scope === "shared" ? 1 : game.players;
  return game.deck.reduce((sum, { id, zone }) => sum + (Object.hasOwn(copies, id) ? copies[id] * sets(zone) : 0), 0);
}

function sideOf(card: Entry<"card">, game: GameDefinition): Side {
  const named = (entries: readonly Named[], id: string): string =>
    nameOf(entries.find((entry) => entry.id === id) ?? { id });
  const { families = [], behaviours = [], attributes = {}, abilities = [], cost = {} } = card;
  const prices =
    typeof cost === "number"
      ? [`${cost}`]
      : Object.entries(cost).map(([tracker, price]) => `${price} ${named(game.tracker, tracker)}`);
  // One that is worked out by a rule has no number to print, and is left to the card's text.
  const figures = Object.entries(attributes).flatMap(([id, value]) =>
    typeof value === "object" ? [] : `${named(game.attribute, id)} ${value}`,
  );
  const reminders = game.behaviour
    .filter(({ id }) => behaviours.includes(id))
    .map((behaviour) => nameOf(behaviour) + (behaviour.text ? ` (${behaviour.text})` : ""));
  const rules = card.text ? [card.text] : abilities.flatMap(({ text }) => text ?? []);
  const kin = families.map((id) => named(game.family, id)).join(", ");
  // A game with families is told apart by them, as suits are, and any other by type.
  const hues =
    game.family.length > 0
      ? families.map((family) => game.family.findIndex(({ id }) => id === family))
      : [game.card_type.findIndex(({ id }) => id === card.type)];
  const tints = hues.filter((hue) => hue >= 0).map((hue) => HUES[hue % HUES.length]);
  const panel = {
    title: nameOf(card),
    cost: prices.join(", "),
    typeLine: [named(game.card_type, card.type), kin].filter(Boolean).join(" — "),
    text: [...reminders, ...rules].join("\n"),
    tint: tints[0] ?? TINTS.C,
    corner: figures.join(" · ") || undefined,
  };
  const emblem: Emblem = { signs: (panel.title.match(/(?<!\S)[\p{L}\d]/gu) ?? []).slice(0, 2), font: "bold" };
  return { panels: [panel], tints: [panel.tint, ...tints.slice(1)], emblem, footer: game.name };
}
