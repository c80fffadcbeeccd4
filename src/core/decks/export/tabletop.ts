import { PLACE_NAMES } from "../deck.ts";
import { type Listed, type Listing, linesAt } from "./listing.ts";

/** The addresses of a card's pictures, one for each side, if the card index has them. */
export type PicturesOf = (name: string) => readonly string[];

export const PILES = ["in-deck", "commander", "companion", "sideboard", "attractions", "sticker-sheet"] as const;

const CARD_BACK = "https://backs.scryfall.io/large/0/a/0aeebaf5-8c7d-4636-9e82-8c27447861f7.jpg";
const TWO_SIDED = ["transform", "modal_dfc"];
const PILE_SPACING = 3;

/** A saved object with a pile for each part of the deck. Only the library lies face down. */
export function printTabletop(listing: Listing, picturesOf: PicturesOf): string {
  let sheets = 0;
  // Each picture is a sheet of one card, and a card's id is its sheet's number and then its place there, 00.
  const sideOf = (line: Listed, side: number): Side => {
    const face = TWO_SIDED.includes(line.card?.layout ?? "") ? line.card?.faces[side] : undefined;
    const sheet = {
      FaceURL: pictureOf(line, side, picturesOf),
      BackURL: CARD_BACK,
      NumWidth: 1,
      NumHeight: 1,
      BackIsHidden: true,
      UniqueBack: false,
    };
    const Description = (face ? [face] : (line.card?.faces ?? []))
      .map(({ typeLine, text }) => `${typeLine}\n${text}`)
      .join("\n\n");
    return {
      Name: "Card",
      Nickname: face?.name ?? line.name,
      Description,
      Transform: transform(0, false),
      CardID: ++sheets * 100,
      CustomDeck: { [sheets]: sheet },
    };
  };
  const copiesOf = (line: Listed): Side[] => {
    const front = sideOf(line, 0);
    const card = TWO_SIDED.includes(line.card?.layout ?? "") ? { ...front, States: { 2: sideOf(line, 1) } } : front;
    return Array.from({ length: line.qty }, () => card);
  };
  const piles = PILES.filter((place) => linesAt(listing, place).length > 0).map((place, position) => {
    const cards = linesAt(listing, place).flatMap(copiesOf);
    const Transform = transform(position * PILE_SPACING, place === "in-deck");
    // The game has no deck of one card.
    if (cards.length === 1) return { ...cards[0], Transform };
    return {
      Name: "DeckCustom",
      Nickname: (place === "in-deck" && listing.deck.name) || PLACE_NAMES[place],
      Transform,
      DeckIDs: cards.map(({ CardID }) => CardID),
      CustomDeck: Object.fromEntries(cards.flatMap(({ CustomDeck }) => Object.entries(CustomDeck))),
      ContainedObjects: cards,
    };
  });
  return `${JSON.stringify({ SaveName: listing.deck.name ?? "", ObjectStates: piles }, null, 2)}\n`;
}

interface Side {
  readonly Name: "Card";
  readonly Nickname: string;
  readonly Description: string;
  readonly Transform: object;
  readonly CardID: number;
  readonly CustomDeck: Readonly<Record<number, object>>;
}

function transform(posX: number, faceDown: boolean): object {
  return { posX, posY: 1, posZ: 0, rotX: 0, rotY: 180, rotZ: faceDown ? 180 : 0, scaleX: 1, scaleY: 1, scaleZ: 1 };
}

/** A picture's own address is preferred to the API's, which limits how fast a whole deck can be fetched. */
function pictureOf({ name, printing }: Listed, side: number, picturesOf: PicturesOf): string {
  const known = printing ? undefined : picturesOf(name).at(side);
  if (known) return known;
  const card = printing
    ? `${encodeURIComponent(printing.set.toLowerCase())}/${encodeURIComponent(printing.number)}?`
    : `named?exact=${encodeURIComponent(name)}&`;
  return `https://api.scryfall.com/cards/${card}format=image&version=large${side > 0 ? "&face=back" : ""}`;
}
