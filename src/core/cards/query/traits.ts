import { type Card, type Face, hasType, isPermanent, rulesText } from "../card.ts";

const SPELL_TYPES = ["Artifact", "Battle", "Creature", "Enchantment", "Instant", "Planeswalker", "Sorcery"];
const PARTNER_KEYWORD = /^(partner|friends forever|choose a background|doctor's companion)/i;

const FETCHLANDS = [
  "Arid Mesa",
  "Bloodstained Mire",
  "Flooded Strand",
  "Marsh Flats",
  "Misty Rainforest",
  "Polluted Delta",
  "Scalding Tarn",
  "Verdant Catacombs",
  "Windswept Heath",
  "Wooded Foothills",
];

/** CR 903.3, with Backgrounds and the cards that say so themselves. */
export function canBeCommander({ name, faces: [front] }: Card): boolean {
  if (front.text.includes("can be your commander")) return true;
  if (!hasType(front, "Legendary")) return false;
  const crewed = (hasType(front, "Vehicle") || hasType(front, "Spacecraft")) && front.power !== undefined;
  // Grist is a creature everywhere but on the battlefield.
  return hasType(front, "Creature") || hasType(front, "Background") || crewed || name === "Grist, the Hunger Tide";
}

function isPartner({ faces: [front], keywords }: Card): boolean {
  if (!hasType(front, "Legendary")) return false;
  const isDoctor = front.typeLine.endsWith("— Time Lord Doctor");
  return isDoctor || hasType(front, "Background") || keywords.some((keyword) => PARTNER_KEYWORD.test(keyword));
}

type Trait = (card: Card) => boolean;

const anyFace =
  (holds: (face: Face) => boolean): Trait =>
  (card) =>
    card.faces.some(holds);

const laidOut =
  (...layouts: string[]): Trait =>
  (card) =>
    layouts.includes(card.layout);

/** What `is:` and `not:` can ask. */
export const TRAITS: Readonly<Record<string, Trait>> = {
  permanent: anyFace(isPermanent),
  spell: anyFace((face) => !hasType(face, "Land") && SPELL_TYPES.some((type) => hasType(face, type))),
  historic: anyFace((face) => ["Legendary", "Artifact", "Saga"].some((type) => hasType(face, type))),
  vanilla: (card) => card.faces.every((face) => hasType(face, "Creature") && rulesText(face).trim() === ""),
  bear: ({ manaValue, faces: [front] }) =>
    manaValue === 2 && hasType(front, "Creature") && front.power === "2" && front.toughness === "2",
  dfc: laidOut("transform", "modal_dfc", "meld", "reversible_card"),
  mdfc: laidOut("modal_dfc"),
  transform: laidOut("transform"),
  split: laidOut("split"),
  flip: laidOut("flip"),
  meld: laidOut("meld"),
  leveler: laidOut("leveler"),
  adventure: laidOut("adventure"),
  // As on Scryfall, hybrid mana counts only in the cost, and Phyrexian mana anywhere.
  hybrid: anyFace((face) => /\{[^}/]+\/[WUBRG]/.test(face.manaCost)),
  phyrexian: anyFace((face) => `${face.manaCost}${face.text}`.includes("/P}")),
  commander: canBeCommander,
  partner: isPartner,
  companion: (card) => card.keywords.includes("Companion"),
  fetchland: (card) => FETCHLANDS.includes(card.name),
  reserved: (card) => card.reserved === true,
  gamechanger: (card) => card.gameChanger === true,
  custom: (card) => card.custom === true,
};

export function traitsOf(card: Card): string[] {
  return Object.keys(TRAITS).filter((trait) => TRAITS[trait](card));
}
