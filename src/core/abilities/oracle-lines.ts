import { type Face, hasType, rulesText } from "../cards/card.ts";
import { CREATURE_TYPES } from "./glossary/types.ts";

/** A paragraph of rules text, with a modal one's bullets joined to it. */
export interface Line {
  /** As printed, without reminder text. */
  readonly text: string;
  /** What the grammar reads: `~` for the card itself, and no ability word. */
  readonly plain: string;
}

/** CR 207.2c. They have no rules meaning, unlike the keywords that are printed the same way. */
const ABILITY_WORDS = new Set(
  `Adamant, Addendum, Alliance, Battalion, Bloodrush, Celebration, Channel, Chroma, Cohort, Constellation, Converge, Corrupted,
  Coven, Delirium, Descend 4, Descend 8, Disappear, Domain, Eerie, Eminence, Enrage, Fateful hour, Fathomless descent, Ferocious,
  Flurry, Formidable, Grandeur, Hellbent, Heroic, Imprint, Infusion, Inspired, Kinship, Landfall, Lieutenant, Magecraft,
  Metalcraft, Morbid, Opus, Pack tactics, Paradox, Radiance, Raid, Rally, Renew, Repartee, Revolt, Spell mastery, Strive,
  Survival, Sweep, Threshold, Undergrowth, Valiant, Vivid, Void`.split(/,\s+/),
);

/** The flavor words (CR 207.2d) that are one word long, and so look like keywords. */
const FLAVOR_WORDS = new Set(
  `Abraxas Brontosaurus Camouflage Chaosbringer Darkness Diana Hagneia Immune Intangibility Jump Machina Murasame Mutsunokami
  Nosh Protect Share Stagger Starfall Starscourge Summon Trance`.split(/\s+/),
);

const SELF =
  /\bthis (?:creature|artifact|enchantment|land|permanent|planeswalker|card|spell|token|Aura|Equipment|Vehicle|Saga|Class|Spacecraft|Room|Case|Mount|Planet)\b/gi;
const PERSONAL: Readonly<Record<string, string>> = {
  he: "~",
  she: "~",
  him: "~",
  his: "its",
  "he's": "~ is",
  "she's": "~ is",
};

/** Keywords are printed in sentence case, so a label with two capitals is a flavor word (CR 207.2d). */
const isLabel = (words: string): boolean =>
  ABILITY_WORDS.has(words) || FLAVOR_WORDS.has(words) || /^\p{Lu}\S*\p{Ll}\S* .*\b\p{Lu}\p{Ll}/u.test(words);

const shortNameOf = ({ name }: Face): string => /^(.+?)(?:,| the | of )/.exec(name)?.[1] ?? name.split(" ")[0];

/** A name that is also a creature type, as Rhino's is, means the card only where a type would need an article. */
function withBareName(text: string, face: Face): string {
  const short = shortNameOf(face);
  if (!face.name.includes(",") || !CREATURE_TYPES.includes(short)) return text;
  return text.replace(
    new RegExp(`(?<=^|When |Whenever |— | on | to )${short}(?='s|[.,]| (?:attacks|can't|deals|enters|this) ?)`, "g"),
    "~",
  );
}

function namesOf(face: Face): string[] {
  const short = shortNameOf(face);
  const isPersonal =
    (hasType(face, "Legendary") || face.name.includes(",")) && short !== "The" && !CREATURE_TYPES.includes(short);
  return isPersonal ? [face.name, short] : [face.name];
}

const IN_A_WORD = /[\p{L}-]/u;

function withTilde(text: string, name: string): string {
  return text.replaceAll(name, (_, at: number) =>
    IN_A_WORD.test(`${text[at - 1] ?? ""}${text[at + name.length] ?? ""}`) ||
    (text.endsWith("named ", at) && text.startsWith("'s ", at + name.length))
      ? name
      : "~",
  );
}

const escaped = (text: string): string => text.replace(/[^\w\s]/g, (mark) => `\\${mark}`);

/** Inside quotation marks `~` is whatever has the ability, which the card that grants it is only if it grants it to itself. */
function plainQuote(quote: string, text: string, face: Face): string {
  const token = /\b[Cc]reates? (\p{Lu}[^,."]*), a legendary /u.exec(text)?.[1];
  const unlabelled = quote.replace(/^(.+?) — /, (label, words: string) => (ABILITY_WORDS.has(words) ? "" : label));
  if (token) return withTilde(unlabelled, token);
  const grantsItself = new RegExp(
    `(?:${namesOf(face).map(escaped).join("|")}|[Tt]his creature)(?: is [^,.]*, it becomes [^,.]* and)? (?:gains|has) "`,
  );
  return grantsItself.test(text) && text.split('"').length === 3
    ? namesOf(face).reduce(withTilde, unlabelled)
    : unlabelled;
}

function plainOf(text: string, face: Face): string {
  const unlabelled = text
    .replace(/^([^—:.{•"]+?) — (?!•)/, (label, words: string) =>
      isLabel(words) && !/[Cc]hoose/.test(words) ? "" : label,
    )
    .replace(/(^[IV, ]+ — |• )[^—:.{•"]+? — (?!•)/g, "$1");
  const named = unlabelled
    .split('"')
    .map((part, at) =>
      at % 2 === 0 ? withBareName(namesOf(face).reduce(withTilde, part), face) : plainQuote(part, text, face),
    );
  return named
    .join('"')
    .replace(SELF, "~")
    .replace(/\bhis or her\b/g, "their")
    .replace(/\b(he's|she's|he|she|him|his)\b/gi, (word) => PERSONAL[word.toLowerCase()])
    .replace(/\bher\b(?= (?:owner|power|toughness|controller))/g, "its")
    .replace(/\bher\b/g, "~");
}

/** Older texts head a run of paragraphs with `STATION 8+`, where newer ones start each with `8+ |`. */
function withThresholds(paragraphs: readonly string[]): string[] {
  let threshold = "";
  return paragraphs.flatMap((text) => {
    const [, count, rest] = /^(?:STATION (?=\d+\+$))?(\d+)\+(?: \| (.*))?$/.exec(text) ?? [];
    if (count) threshold = `${count}+ | `;
    return count && !rest ? [] : threshold + (rest ?? text);
  });
}

/** Only its reminder text says when a Spacecraft is a creature, which is at its last threshold (CR 721.2b). */
function stationOf(paragraphs: readonly string[], face: Face): string {
  const last = /^\d+(?=\+ \| )/.exec(paragraphs.at(-1) ?? "");
  return last && face.power !== undefined ? `Station, artifact creature at ${last[0]}` : "Station";
}

export function linesOf(face: Face): Line[] {
  const paragraphs = rulesText(face)
    .replace(/\s*\n\s*(?:•|\+(?= \{))/g, " •")
    .replace(/(?<= enters tapped\.) As it enters,/g, "\nAs this permanent enters,")
    .replace(/(?<=^As an additional cost [^.\n]*\.) (?=This spell costs )/gm, "\n")
    .split("\n")
    .map((text) =>
      text
        .replace(/\s+/g, " ")
        .replace(/ (?=[.,;])/g, "")
        .trim(),
    )
    .filter((text) => text !== "");
  const texts = paragraphs.includes("Station") ? withThresholds(paragraphs) : paragraphs;
  return texts.map((text) => ({ text, plain: text === "Station" ? stationOf(texts, face) : plainOf(text, face) }));
}
