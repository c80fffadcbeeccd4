import { type Card, COLOURS, type Face, hasType } from "../cards/card.ts";
import { glyphOf } from "../cards/mana-glyphs.ts";
import { DEFAULT_SET } from "../custom-cards/schema.ts";
import { TINTS } from "./drawing.ts";

/** One face's words. `{…}` in any of them is drawn as a mana symbol, if it is one. */
export interface Panel {
  readonly title: string;
  readonly cost: string;
  readonly typeLine: string;
  readonly text: string;
  readonly flavour?: string;
  /** Power and toughness, or the like. */
  readonly corner?: string;
  readonly tint: string;
}

/** Large pale signs that stand where a picture would. */
export interface Emblem {
  readonly signs: readonly string[];
  readonly font: "mana" | "bold";
}

/** What is printed on one piece of card, for any game. */
export interface Side {
  readonly panels: readonly Panel[];
  /** The frame's colours, left to right. */
  readonly tints: readonly string[];
  readonly emblem: Emblem;
  readonly footer: string;
}

/** A card to print: each copy takes a place for each of its sides. */
export interface ProxyCard {
  readonly name: string;
  readonly qty: number;
  readonly sides: readonly Side[];
  /** Scryfall may have a picture of it. */
  readonly isReal: boolean;
}

const TWO_SIDED = ["transform", "modal_dfc", "reversible_card"];

export function sidesOf(card: Card): Side[] {
  const groups = TWO_SIDED.includes(card.layout) ? card.faces.map((face) => [face]) : [card.faces];
  const origin = card.custom
    ? `Custom card · ${card.set === DEFAULT_SET ? "" : `${card.set.toUpperCase()} · `}${card.rarity}`
    : "Playtest proxy · not for sale";
  return groups.map((faces, at) => {
    const colours = coloursOf(card, faces);
    return {
      panels: faces.map((face) => panelOf(face, tintsOf(coloursOf(card, [face]))[0])),
      tints: tintsOf(colours),
      emblem: { signs: colours.flatMap((colour) => glyphOf(colour) ?? []), font: "mana" },
      footer: groups.length > 1 ? `${origin} · ${at === 0 ? "front" : "back"}` : origin,
    };
  });
}

function tintsOf(colours: readonly string[]): string[] {
  return (colours.length > 2 ? ["M"] : colours).map((colour) => TINTS[colour]);
}

/** A land's frame shows the colours that it makes, as in print. */
function coloursOf(card: Card, faces: readonly Face[]): readonly string[] {
  const costs = faces.map(({ manaCost }) => manaCost).join("");
  const paid = card.colours.filter((colour) => costs.includes(colour));
  const made = COLOURS.filter((colour) => hasType(faces[0], "Land") && card.produces.includes(colour));
  return [card.faces.length > 1 ? paid : [], made, card.colours].find(({ length }) => length > 0) ?? ["C"];
}

function panelOf(
  { name, manaCost, typeLine, text, flavour, power, toughness, loyalty, defense }: Face,
  tint: string,
): Panel {
  const corner = power === undefined ? (loyalty ?? defense) : `${power}/${toughness}`;
  return { title: name, cost: manaCost, typeLine, text, flavour, corner, tint };
}

/** One proxy for each distinct card, in the order first met. */
export function proxiesOf(lines: readonly { readonly card: Card; readonly qty: number }[]): ProxyCard[] {
  const proxies = new Map<string, ProxyCard>();
  for (const { card, qty } of lines) {
    const known = proxies.get(card.name);
    proxies.set(card.name, {
      name: card.name,
      qty: qty + (known?.qty ?? 0),
      sides: known?.sides ?? sidesOf(card),
      isReal: !card.custom,
    });
  }
  return [...proxies.values()];
}
