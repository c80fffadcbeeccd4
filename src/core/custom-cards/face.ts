import { CARD_TYPES, SUPERTYPES } from "../abilities/glossary/types.ts";
import { type Face, hasType } from "../cards/card.ts";
import { parseManaCost } from "../cards/mana-cost.ts";
import { parseCardLine } from "../decks/text/card-line.ts";
import { orRefusal, Refusal, unlessRefused } from "../refusal.ts";
import { nearestWord, quote } from "../toml/document.ts";
import { listOf } from "../toml/shape.ts";
import { type FaceFile, MAX_RULES_LENGTH } from "./schema.ts";

/** Reports what is wrong with one key. */
export type Complain = (key: string, cause: string, remedy?: string) => void;

const TYPES = [...SUPERTYPES, ...CARD_TYPES];
const STATS = ["power", "toughness", "loyalty", "defense"] as const;
const NEEDED_BY = { power: "Creature", toughness: "Creature", loyalty: "Planeswalker", defense: "Battle" } as const;

/** A face as Oracle would word it, from one as a keyboard types it. */
export function readFace(written: FaceFile, isBack: boolean, complain: Complain): Face {
  const name = readName(written.name, complain);
  const face: Face = {
    name,
    manaCost: readCost(String(written.cost ?? ""), complain),
    typeLine: readTypeLine(written.type, complain),
    text: readText(written.text ?? "", name, complain),
    ...(written.flavour?.trim() ? { flavour: written.flavour.trim() } : {}),
  };
  const given = (key: (typeof STATS)[number]): string => String(written[key] ?? "").replace(/\s/g, "");
  const hasBody = given("power") !== "" || given("toughness") !== "" || hasType(face, "Vehicle");
  for (const key of STATS) {
    const [value, type] = [given(key).toUpperCase(), NEEDED_BY[key]];
    // A planeswalker that its front turns into keeps the counters it had.
    const needed = type === "Creature" ? hasBody || hasType(face, type) : hasType(face, type) && !isBack;
    if (value === "" && needed) complain(key, `This card needs its ${key}.`);
    if (value !== "" && !/^(-?\d{1,3}|X|(\d{1,2}[+-])?\*([+-]\d{1,2})?)$/.test(value)) {
      complain(key, `The ${key} cannot be ${quote(written[key])}.`, 'Give a whole number, "X", "*" or "1+*".');
    }
  }
  const stats = STATS.filter((key) => given(key) !== "").map((key) => [key, given(key).toUpperCase()]);
  return { ...face, ...Object.fromEntries(stats) };
}

function readName(written: string, complain: Complain): string {
  const name = written.normalize().replace(/\s+/g, " ").replaceAll("’", "'").trim();
  if (name === "") complain("name", "The card needs a name.");
  else if (!fitsInList(name)) {
    const remedy = "Use letters, and leave out / [ ] { } ~ < > ^ * #, a second semicolon, and a first word of x.";
    complain("name", "A deck list could not give this name.", remedy);
  }
  return name;
}

/** Whether a line of a list reads back as this very name. A slash would divide it into faces. */
function fitsInList(name: string): boolean {
  const listed = unlessRefused(() => parseCardLine(`1 ${name}`, { file: "", line: 1 }));
  return listed?.name === name && !/[/{}~\p{Cc}]/u.test(name);
}

/** `2ww` gives `{2}{W}{W}`. */
function readCost(written: string, complain: Complain): string {
  if (written.trim() === "") return "";
  const cost = orRefusal(() => parseManaCost(written));
  if (!(cost instanceof Refusal)) {
    return written
      .toUpperCase()
      .replace(/\{[^{}]*\}|(\d+|\S)|\s/g, (all, bare?: string) => (bare ? `{${bare}}` : all.trim()));
  }
  for (const { cause, remedy } of cost.problems) complain("cost", cause, remedy);
  return "";
}

function readTypeLine(written: string, complain: Complain): string {
  const capitalised = (text: string): string[] =>
    (text.match(/\S+/g) ?? []).map((word) => word[0].toUpperCase() + word.slice(1));
  const [, before, after = ""] = /^([^—–-]*)[—–-]*(.*)$/s.exec(written) ?? [];
  const types = capitalised(before.toLowerCase()).map((type) => (type === "Tribal" ? "Kindred" : type));
  const unknown = types.find((type) => !TYPES.includes(type));
  if (unknown !== undefined) {
    const near = nearestWord(unknown, TYPES);
    const remedy = near ? `Did you mean ${near}?` : "Subtypes go after a dash: Creature - Elf Druid.";
    complain("type", `${quote(unknown)} is not a card type.`, remedy);
  } else if (!types.some((type) => CARD_TYPES.includes(type))) {
    complain("type", "The card needs a type.", `Give ${listOf(CARD_TYPES, "or")}.`);
  }
  return [types.join(" "), capitalised(after).join(" ")].filter(Boolean).join(" — ");
}

function readText(written: string, name: string, complain: Complain): string {
  const text = written
    .normalize()
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\{[^{}]*\}/g, (symbol) => symbol.toUpperCase())
    .replace(/^[-*] /gm, "• ")
    .replace(/ (--?|–)(?= |$)/gm, " —")
    .replace(/--/g, "—")
    .replace(/^-(?=[\dX]+:)/gm, "−")
    .replace(/~|\bCARDNAME\b/g, () => name);
  if (text.length <= MAX_RULES_LENGTH) return text;
  complain(
    "text",
    `With its name in place of ~, this is longer than ${MAX_RULES_LENGTH.toLocaleString("en")} characters.`,
  );
  return "";
}
