import { type Card, type Face, hasType, landFace, rulesText } from "../../cards/card.ts";
import { EVERY_TYPE, type Palette, paletteOf, parseManaCost, symbolsOf, wantedTypes } from "../../cards/mana-cost.ts";
import { stringsIn } from "../criteria/queries.ts";
import type { Effect } from "../criteria/schema.ts";
import type { Source } from "../mana/pool.ts";
import type { Draft } from "./draft.ts";

/** How one land is read against the rules and the deck it sits in. */
export interface LandReading {
  /** Absent when it makes no mana. */
  readonly source?: Source;
  /** For a land that enters tapped only sometimes: which way it was read. */
  readonly condition?: "assumed-tapped" | "declared-untapped";
  /** It is read as the lands that it could search for. */
  readonly fetches?: boolean;
  /** Where the reading is not simply what the card data lists. */
  readonly remark?: string;
}

const BASIC_TYPES = ["Plains", "Island", "Swamp", "Mountain", "Forest"];
const ANY_COLOUR = EVERY_TYPE & ~paletteOf(["C"]);
const ADDS_MANA = /\badd\b/i;
const CONDITIONAL = /Spend this mana only|Activate only if|could produce/i;
const PAID_WITH_MANA = /^[^:]*\{(?!T\})[^:]*:/;
export const SEARCH = /sacrifice.*search your library for an? (.+?) card, put it onto the battlefield( tapped)?/i;
/** A mana ability that asks only a tap and life, and always makes the same choice of types. */
const PLAIN = /(^|gains ")\{T\}(, Pay \d life)?: Add ((\{.\}[, or]*)+|one mana of any color( in your [\w' ]+)?)\./;
const BOUNCES = /^When.* enters, .*return .* to its owner's hand/m;
const SACRIFICES = /^(When|If|At) [^:\n]*sacrifice/m;
const LEAVES = /: Add [^\n]*(return this land to its owner's hand|opponent gains control of this land)/;
/** What stands between a permanent and a mana ability that looks plain. */
const HURDLE = /would enter, you may discard|^Level up/m;
const IGNORED: readonly (readonly [wording: RegExp, remark: string])[] = [
  [BOUNCES, "returns no land to your hand, and stays even as your only land"],
  [SACRIFICES, "nothing is ever sacrificed or paid to keep it"],
  [LEAVES, "stays in play once tapped"],
  [/This land doesn't untap/, "untaps every turn"],
  [/Each land is an? \w+ in addition/, "gives no other land its type"],
];
const CHAPTERS = ["I", "II", "III", "IV", "V", "VI"];

/** By piece. Absent for a card that cannot be a land drop. */
export function readLands(draft: Draft, effectOf: (piece: number) => Effect | undefined): (LandReading | undefined)[] {
  const declared = declaredUntapped(draft);
  const plain = draft.cards.map(({ card }, piece) => {
    const face = draft.isCommander(piece) ? undefined : landFace(card);
    const effect = effectOf(piece);
    return face && readAlone(draft, card, face, declared.has(piece), effect?.on === "landdrop" ? effect : undefined);
  });
  return plain.map((reading, piece) => {
    if (!reading || reading.source) return reading;
    const { card } = draft.cards[piece];
    return { ...reading, ...readAsFetchland(draft, plain, card, entersTapped(card, reading.condition)) };
  });
}

/** Whether, by the rules, playing this land can take it or another off the battlefield for nothing in return. */
export function costsALand(card: Card): boolean {
  const face = landFace(card);
  const text = face ? rulesText(face) : "";
  return [BOUNCES, SACRIFICES, LEAVES].some((wording) => wording.test(text)) && !SEARCH.test(text);
}

/** Whether a rock or a dork, once cast, really makes all of `palette` for no more than a tap and life. */
export function makesFreely({ faces: [front] }: Card, palette: Palette): boolean {
  const text = rulesText(front);
  const sure = text.split("\n").filter((line) => !CONDITIONAL.test(line));
  const plain = sure.flatMap((line) => PLAIN.exec(line)?.[0] ?? []);
  return !HURDLE.test(text) && (palette & ~typesMade(front, plain)) === 0;
}

function declaredUntapped(draft: Draft): Set<number> {
  const entries = draft.criteria.assume?.untapped ?? [];
  entries.forEach((entry, index) => {
    const always = draft.matching(entry).filter((piece) => draft.cards[piece].card.tags.includes("tapland"));
    if (always.length === 0) return;
    draft.refuse(
      ["assume", "untapped", index],
      `[assume] untapped takes in a land that always enters tapped: ${draft.mention(always)}.`,
      "Narrow the query, for instance by adding otag:conditional-tapland.",
    );
  });
  return new Set(entries.flatMap((entry) => draft.matching(entry)));
}

function entersTapped(card: Card, condition: LandReading["condition"]): boolean {
  return card.tags.includes("tapland") || condition === "assumed-tapped";
}

function readAlone(draft: Draft, card: Card, face: Face, declared: boolean, effect: Effect | undefined): LandReading {
  const { adds, after, sacrifice } = effect ?? {};
  const sometimes = card.tags.includes("conditional-tapland") && !card.tags.includes("tapland");
  const condition = sometimes ? (declared ? "declared-untapped" : "assumed-tapped") : undefined;
  if (card.produces.length === 0) return { condition };
  const text = rulesText(face);
  const abilities = text.split("\n").filter((line) => ADDS_MANA.test(line));
  const sure = abilities.filter((line) => !CONDITIONAL.test(line));
  const listed = paletteOf(card.produces);
  const palette = sure.length === abilities.length ? listed : listed & typesMade(face, sure);
  const chapters = hasType(face, "Saga") ? lastChapter(text) : Number.POSITIVE_INFINITY;
  const plain = sure.flatMap((line) => PLAIN.exec(line)?.[0] ?? []);
  const limited = abilities.length > 0 ? palette & ~typesMade(face, plain) : 0;
  const remarks = [
    palette !== listed && `pays ${describe(palette)} only, because the rest has a condition that is not checked`,
    Number.isFinite(chapters) && `makes mana for ${chapters} turns, until its last chapter sacrifices it`,
    limited !== 0 &&
      `read as making ${describe(limited)} freely, though the card has a cost, a choice or a limit on that`,
    ...IGNORED.map(([wording, remark]) => wording.test(text) && remark),
    !adds && plain.some((line) => /(\{.\}){2}/.test(line)) && "makes one mana unless an effect declares `adds`",
    adds && symbolsOf(palette).length > 1 && `makes ${adds} mana in any mix of ${describe(palette)}`,
    /commander's color identity/.test(text) &&
      needsMoreThanIdentity(draft) &&
      "read as any colour, though by the rules it makes only those of your commander",
  ].filter(Boolean);
  // A land that sacrifices itself is tapped for mana first.
  const lasts = sacrifice && after ? Math.min(chapters, after + 1) : chapters;
  return {
    source: { palette, amount: adds ?? 1, waits: entersTapped(card, condition) ? 1 : 0, lasts },
    condition,
    remark: remarks.join("; ") || undefined,
  };
}

/** Whether the deck has no commander, or a card or a cost in the file has a colour that its commanders lack. */
function needsMoreThanIdentity({ spec, cards, criteria }: Draft): boolean {
  const identity = paletteOf(spec.deck.commanders.flatMap(({ card }) => card.identity));
  const costs = [...stringsIn(criteria, [])].filter(({ key }) => key === "can_cast" || key === "cost");
  const wanted = [
    ...cards.map(({ card }) => paletteOf(card.colours)),
    ...costs.map(({ text }) => wantedTypes(parseManaCost(text))),
  ];
  return spec.deck.commanders.length === 0 || wanted.some((palette) => palette & ANY_COLOUR & ~identity);
}

/** What these mana abilities make, with the ones that basic land types grant (CR 305.6). */
function typesMade(face: Face, abilities: readonly string[]): Palette {
  const intrinsic = BASIC_TYPES.reduce(
    (palette, type, bit) => (hasType(face, type) ? palette | (1 << bit) : palette),
    0,
  );
  return abilities.reduce((palette, line) => {
    const made = line.slice(line.search(ADDS_MANA));
    const symbols = [...made.matchAll(/\{(.)\}/g)].map((match) => match[1]);
    return palette | paletteOf(symbols) | (/\bcolors?\b/.test(made) ? ANY_COLOUR : 0);
  }, intrinsic);
}

function lastChapter(text: string): number {
  const numerals = [...text.matchAll(/\b([IV]+) —/g)].map((match) => CHAPTERS.indexOf(match[1]) + 1);
  return Math.max(1, ...numerals);
}

function describe(palette: Palette): string {
  return symbolsOf(palette).join("") || "generic costs";
}

function readAsFetchland(
  draft: Draft,
  plain: readonly (LandReading | undefined)[],
  card: Card,
  tapland: boolean,
): LandReading {
  const lines = card.faces.flatMap((face) => rulesText(face).split("\n"));
  const search = lines.map((line) => (PAID_WITH_MANA.test(line) ? null : SEARCH.exec(line))).find(Boolean);
  if (!search) return { remark: "makes no mana, so it uses a land drop and pays for nothing" };
  const [, kinds, putsTapped] = search;
  const findable = draft.indices.filter(
    (piece) => plain[piece]?.source && fits(draft.cards[piece].card.faces[0], kinds),
  );
  if (findable.length === 0) return { remark: "a fetchland with nothing to find in this deck, so it makes no mana" };
  const untapped = putsTapped || tapland ? [] : findable.filter((piece) => plain[piece]?.source?.waits === 0);
  const found = untapped.length > 0 ? untapped : findable;
  const palette = found.reduce((all, piece) => all | (plain[piece]?.source?.palette ?? 0), 0);
  const state = untapped.length > 0 ? "an untapped" : "a tapped";
  return {
    source: { palette, amount: 1, waits: untapped.length > 0 ? 0 : 1, lasts: Number.POSITIVE_INFINITY },
    fetches: true,
    remark: `read as ${state} source of ${describe(palette)}, assuming the library still holds what it looks for (${draft.mention(found)})`,
  };
}

/** `kinds` is the wording of a search: "basic land", "Forest or Island". */
export function fits(face: Face, kinds: string): boolean {
  const types = kinds.match(/[A-Z]\w+/g);
  if (!hasType(face, "Land") || (/\bbasic\b/.test(kinds) && !hasType(face, "Basic"))) return false;
  return types === null || types.some((type) => hasType(face, type));
}
