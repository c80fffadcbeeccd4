export const COLOURS = ["W", "U", "B", "R", "G"] as const;
export type Colour = (typeof COLOURS)[number];
export type ManaType = Colour | "C";

export type Legality = "legal" | "banned" | "restricted";

export interface Face {
  readonly name: string;
  /** As printed, such as `{1}{G}`. Empty when there is none. */
  readonly manaCost: string;
  readonly typeLine: string;
  /** Oracle text with its reminder text. */
  readonly text: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  /** Only a custom card keeps its flavour text. */
  readonly flavour?: string;
}

/** One card, whatever its printing. Plain data: a run's spec keeps a snapshot of it. */
export interface Card {
  /** Both faces' names for a card with two: `Fire // Ice`. */
  readonly name: string;
  /** Scryfall's layout name. */
  readonly layout: string;
  /** Front first. A card with one face has one entry. */
  readonly faces: readonly [Face, ...Face[]];
  readonly manaValue: number;
  readonly colours: readonly Colour[];
  readonly identity: readonly Colour[];
  /** Every type of mana it could make, conditions ignored. */
  readonly produces: readonly ManaType[];
  readonly keywords: readonly string[];
  /** Oracle tag slugs, with their ancestors. */
  readonly tags: readonly string[];
  /** By format. A format that is absent is one where the card is not legal. */
  readonly legalities: Readonly<Record<string, Legality>>;
  readonly rarity: string;
  readonly set: string;
  readonly reserved?: boolean;
  readonly gameChanger?: boolean;
  /** It comes from a user's `.card.toml`. */
  readonly custom?: boolean;
}

/** What an index knows of, which tells a misspelt tag or keyword from one that no card in a deck has. */
export interface Vocabulary {
  readonly tags: readonly string[];
  readonly keywords: readonly string[];
}

/** Whole words only, since "Plane" is inside "Planeswalker". `type` is spelled as printed. */
export function hasType(face: Face, type: string): boolean {
  return face.typeLine.split(" ").includes(type);
}

const PERMANENT_TYPES = ["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"];

export function isPermanent(face: Face): boolean {
  return PERMANENT_TYPES.some((type) => hasType(face, type));
}

/** The face that a land drop would play: the front, or either face of a modal card (CR 712.12). */
export function landFace(card: Card): Face | undefined {
  const playable = card.layout === "modal_dfc" ? card.faces : [card.faces[0]];
  return playable.find((face) => hasType(face, "Land"));
}

/** Oracle text without reminder text. Unbalanced brackets leave it whole, so that no rule is lost. */
export function rulesText(face: Face): string {
  let depth = 0;
  let kept = "";
  for (const part of face.text.split(/([()])/)) {
    if (part === "(") depth++;
    else if (part === ")") depth--;
    else if (depth === 0) kept += part;
    if (depth < 0) break;
  }
  return depth === 0 ? kept : face.text;
}
