import { KEYWORDS } from "../abilities/glossary/keywords.ts";
import { BASIC_LAND_TYPES } from "../abilities/glossary/types.ts";
import { linesOf } from "../abilities/oracle-lines.ts";
import { type Card, COLOURS, type Colour, type Face, hasType, type ManaType, rulesText } from "../cards/card.ts";
import { MANA_TYPES, parseManaCost } from "../cards/mana-cost.ts";

/** What Scryfall records of a real card, and a custom card's own words have to tell. */
export type Derived = Pick<Card, "manaValue" | "colours" | "identity" | "produces" | "keywords" | "tags">;

/** `indicated` are the colours of a colour indicator, which replace the cost's. */
export function derive(faces: readonly Face[], layout: string, indicated?: readonly Colour[]): Derived {
  // CR 709.4: a split card has both its costs. Any other has its front's.
  const costs = (layout === "split" ? faces : faces.slice(0, 1)).map(({ manaCost }) => manaCost);
  const keywords = [...new Set(faces.flatMap(keywordsOf))];
  const landColours = faces.flatMap(intrinsicMana);
  const symbols = coloursIn(faces.map((face) => face.manaCost + rulesText(face)).join(""));
  const painted = layout === "adventure" ? costs : faces.map(({ manaCost }) => manaCost);
  const made = faces.flatMap(manaOf);
  return {
    manaValue: costs.reduce((sum, cost) => sum + manaValueOf(cost), 0),
    colours: indicated ?? (keywords.includes("Devoid") ? [] : coloursIn(painted.join(""))),
    identity: COLOURS.filter((colour) => [...symbols, ...landColours, ...(indicated ?? [])].includes(colour)),
    produces: MANA_TYPES.filter((type) => made.includes(type)),
    keywords,
    tags: [...new Set(faces.flatMap(tagsOf))],
  };
}

/** CR 202.3f: a hybrid symbol counts as its dearer half. */
function manaValueOf(cost: string): number {
  if (cost === "") return 0;
  const { generic, snow, pips } = parseManaCost(cost);
  return pips.reduce((sum, pip) => sum + (pip.or === "two" ? 2 : 1), generic + snow);
}

function coloursIn(text: string): Colour[] {
  const symbols = text.match(/\{[^{}]*\}/g)?.join("") ?? "";
  return COLOURS.filter((colour) => new RegExp(`[{/]${colour}[}/]`).test(symbols));
}

/** CR 305.6. */
function intrinsicMana(face: Face): Colour[] {
  return COLOURS.filter((_, at) => hasType(face, BASIC_LAND_TYPES[at]));
}

function manaOf(face: Face): ManaType[] {
  const additions = face.text.match(/\badds? [^.\n]*(\{|mana\b)[^.\n]*/gi) ?? [];
  const made = additions.flatMap((words): readonly ManaType[] => {
    if (/mana of any type/.test(words)) return MANA_TYPES;
    const named = MANA_TYPES.filter((type) => words.includes(`{${type}}`));
    return /mana (of|in) [^{]*\bcolors?\b/.test(words) ? [...COLOURS, ...named] : named;
  });
  const granted = COLOURS.filter((_, at) => BASIC_LAND_TYPES[at] === /Each land is an? (\w+)/.exec(face.text)?.[1]);
  return [...intrinsicMana(face), ...made, ...granted];
}

const ACTIONS = ["Scry", "Surveil", "Mill", "Fight", "Investigate", "Explore", "Proliferate"];

/** Those that the card has, and not those that it grants. */
function keywordsOf(face: Face): string[] {
  const text = linesOf(face)
    .map(({ plain }) => plain.toLowerCase())
    .join("\n");
  const openings = text
    .split("\n")
    .flatMap((line) => (line.includes(".") ? [line] : line.split(/[,;] /)))
    .map((opening) => opening.trim());
  const opens = (name: string): boolean =>
    openings.some((one) => one.startsWith(name) && /^($|—| [{\d—]| [^.]*$)/.test(one.slice(name.length)));
  // Typecycling is a kind of cycling (CR 702.29f).
  const own = KEYWORDS.map(({ name }) => name).filter(
    (name) => opens(name) || (name === "cycling" && /^[a-z ]+cycling \{/m.test(text)),
  );
  const labels = face.text.match(/^(?!Choose|[IV]+ )[A-Z][a-z]+( [a-z]+)?(?= — )/gm) ?? [];
  return [
    ...own.map((name) => name[0].toUpperCase() + name.slice(1)),
    ...ACTIONS.filter((action) => new RegExp(`\\b${action}s?\\b`, "i").test(text)),
    ...labels,
  ];
}

/** The tags that Odds and Curve read to tell what a land or a mana source does. */
function tagsOf(face: Face): string[] {
  const text = linesOf(face)
    .map(({ plain }) => plain)
    .join("\n");
  const isLand = hasType(face, "Land");
  const always = /^~ enters( the battlefield)? tapped(?![^.]*\b(unless|if)\b)/m.test(text);
  const sometimes = /(~|\bit) enters?( the battlefield)? tapped/i.test(text);
  const makesMana = !isLand && /^[^"\n]*: Add /m.test(text);
  const holding = {
    tapland: isLand && always,
    "conditional-tapland": isLand && sometimes && !always,
    scry: /\bscry\b/i.test(text),
    surveil: /\bsurveils?\b/i.test(text),
    "mana-dork": makesMana && hasType(face, "Creature"),
    "mana-rock": makesMana && hasType(face, "Artifact") && !hasType(face, "Creature"),
  };
  return Object.entries(holding).flatMap(([tag, holds]) => (holds ? tag : []));
}
