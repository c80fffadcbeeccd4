import { isBenefit } from "../../abilities/benefits.ts";
import { parseAbility, type Setting } from "../../abilities/compile.ts";
import { type Line, linesOf } from "../../abilities/oracle-lines.ts";
import type { Ability } from "../../abilities/script/ability.ts";
import { OWN, partsOf } from "../../abilities/script/walk.ts";
import { type Card, COLOURS, type Face, hasType } from "../../cards/card.ts";
import { type ManaCost, paletteOf, parseManaCost } from "../../cards/mana-cost.ts";
import type { EventKind } from "../events.ts";
import type { Definition, Linked } from "../program.ts";
import { Abilities, ANY_COLOUR, KEYWORD_BITS, LAND, type Traits, typeBits } from "../traits.ts";
import { castingScope, landAbilities, linkAbility } from "./abilities.ts";
import { doubtAbout, doubtAboutJoining } from "./doubts.ts";
import { gate } from "./gates.ts";
import { preparationFaces, roomFaces } from "./layouts.ts";
import { type CardContext, type Remembered, Unsupported } from "./scope.ts";

export type Status = "exact" | "approximated" | "unsupported";

/** One paragraph, and what became of it. */
export interface Paragraph {
  readonly face: number;
  readonly text: string;
  readonly setting: Setting;
  /** Absent when the grammar could not read it. */
  readonly script?: Ability;
  /** Why it is left out. Absent when it is played. */
  readonly fault?: string;
  /** What its pronouns were taken to mean. */
  readonly readings: () => string[];
}

export interface Modelled {
  readonly definition: Definition;
  readonly status: Status;
  readonly paragraphs: readonly Paragraph[];
  /** The paragraphs left out, and anything else about the card that the engine lacks. */
  readonly missing: readonly string[];
}

const LAYOUTS = [
  "normal",
  "saga",
  "class",
  "case",
  "prepare",
  "split",
  "adventure",
  "transform",
  "modal_dfc",
  "mutate",
  "prototype",
];

function costOf({ manaCost }: Face): ManaCost | undefined {
  return /^(\{(\d{1,3}|[XWUBRGC]|[2WUBRGC]\/[WUBRG]|[WUBRG](\/[WUBRG])?\/P)\})+$/.test(manaCost)
    ? parseManaCost(manaCost)
    : undefined;
}

/** A card's record has only the colours of its faces together. Lands and Eldrazi have none. */
const backColours = (card: Card, face: Face): Card["colours"] =>
  hasType(face, "Land") || hasType(face, "Eldrazi") ? [] : card.colours;

/** A back face with a new colour may have lost the front's. A Phyrexian or a planeswalker keeps it. */
function hidesColour(card: Card, face: Face): boolean {
  if (card.faces.length === 1 || face.manaCost !== "") return false;
  const isNew = backColours(card, face).map((colour) => !card.faces[0].manaCost.includes(colour));
  return isNew.includes(true) && isNew.includes(false) && !hasType(face, "Phyrexian") && !hasType(face, "Planeswalker");
}

/** What keeps a face from being played whatever its text says. */
function flawsOf(card: Card, faces: readonly Face[], face: Face, abilities: readonly Linked[]): string[] {
  const defined = abilities.some(
    (one) => one.kind === "static" && one.effect.changes.some(({ layer }) => layer === "defining"),
  );
  const isNumber = (value: string | undefined): boolean => /^-?\d+$/.test(value ?? "");
  const lacksText = face.text === "" && !hasType(face, "Creature") && !hasType(face, "Land");
  return [
    !LAYOUTS.includes(card.layout) && `the ${card.layout} layout`,
    ...["Battle", "World", "Attraction"].map((type) => hasType(face, type) && `the ${type} type`),
    face.manaCost !== "" && !costOf(face) && `the cost ${face.manaCost}`,
    hasType(face, "Creature") &&
      !(isNumber(face.power) && isNumber(face.toughness)) &&
      !defined &&
      "a power and toughness",
    hasType(face, "Planeswalker") && !isNumber(face.loyalty) && "a starting loyalty",
    hasType(face, "Room") && card.layout !== "split" && "a second door",
    hidesColour(card, face) && "the colour of its back face",
    (lacksText || (faces.length > 1 && faces.every(({ text }) => text === ""))) && "rules text",
  ].filter((flaw) => flaw !== false);
}

function traitsOf(card: Card, face: Face, abilities: readonly Linked[]): Traits {
  const [left, right = ""] = face.typeLine.split(" — ");
  const [types, subtypes, cost] = [
    typeBits(left.replace("Tribal", "Kindred").split(" ")),
    right.split(" ").filter(Boolean),
    costOf(face),
  ];
  const linked = new Abilities([...(types & LAND ? landAbilities(subtypes) : []), ...abilities]);
  const printed = (cost?.pips ?? []).reduce((all, { palette }) => all | palette, 0) & ANY_COLOUR;
  const indicated = card.faces.length === 1 ? card.colours : cost ? undefined : backColours(card, face);
  const valued = cost && card.faces.length > 1;
  return {
    name: face.name,
    types,
    subtypes,
    colours: linked.bits & KEYWORD_BITS.devoid ? 0 : indicated ? paletteOf(indicated) : printed,
    cost,
    manaValue: valued
      ? cost.pips.reduce((total, { or }) => total + (or === "two" ? 2 : 1), cost.generic)
      : types & LAND && card.layout === "modal_dfc"
        ? 0
        : card.manaValue,
    power: Number.parseInt(face.power ?? "", 10) || 0,
    toughness: Number.parseInt(face.toughness ?? "", 10) || 0,
    loyalty: Number.parseInt(face.loyalty ?? "", 10) || 0,
    abilities: linked,
  };
}

/** A Class has an ability only from the level that it is printed under (CR 716.2a). */
const atLevel = (linked: Linked, level: number): Linked =>
  gate(linked, (game, { source }) => game.object(source).memory.marks[`level ${level}`] > 0, false);

/** A spell's paragraphs are one set of instructions, in which a later one can say "instead" of an earlier. */
function joinSpells(scripts: readonly (Ability | undefined)[]): (Ability | undefined)[] {
  const spells = scripts.flatMap((script) => (script?.kind === "spell" ? script : []));
  if (spells.length < 2) return [...scripts];
  const sentences = spells.flatMap(({ text }) => ("sentences" in text ? text.sentences : []));
  return scripts.map((script) =>
    script === spells.at(-1)
      ? { kind: "spell", text: { sentences } }
      : script?.kind === "spell"
        ? { kind: "keywords", keywords: [] }
        : script,
  );
}

/** A choice is kept for other abilities only if it is made as the permanent enters. */
function isRemembered(what: Remembered, scripts: readonly (Ability | undefined)[]): boolean {
  if (what === "exiled")
    return partsOf(scripts, "do", ["exile-until", "move"], OWN).some(
      (one) => one.do !== "move" || one.to.zone === "exile",
    );
  const entering = scripts.filter((script) => script?.kind === "entering");
  return partsOf(entering, "do", ["name"], OWN).some((one) => one.what === what);
}

function linkFace(
  face: Face,
  index: number,
  lines: readonly Line[],
  recalls: Set<EventKind>,
): { abilities: Linked[]; paragraphs: Paragraph[] } {
  const isSpell = hasType(face, "Instant") || hasType(face, "Sorcery");
  const setting = isSpell ? "spell" : "permanent";
  const read = lines.map(({ plain }) => parseAbility(plain, setting));
  const scripts = read.map(({ ability }) => ability);
  const shared: CardContext = {
    isSpell,
    hasX: face.manaCost.includes("{X}"),
    door: hasType(face, "Room") ? index : undefined,
    instructions: scripts.flatMap((script) => (script?.kind === "spell" ? script.text : [])),
    readings: [],
    recalls,
    remembers: (what) => isRemembered(what, scripts),
  };
  const casting = castingScope(shared);
  const abilities: Linked[] = [];
  let level = 1;
  const paragraphs = joinSpells(scripts).map((ability, at): Paragraph => {
    const [compiled, noted] = [read[at], shared.readings.length];
    let fault = compiled.ability
      ? undefined
      : `The grammar cannot read ${compiled.stuckAt ? `"${compiled.stuckAt}"` : "its ending"}.`;
    try {
      const doubt = ability && (doubtAbout(ability) ?? (ability.kind === "spell" && doubtAboutJoining(scripts)));
      if (doubt) throw new Unsupported(doubt);
      const linked = ability ? linkAbility(shared, ability, casting) : [];
      abilities.push(...(level > 1 && ability?.kind !== "level" ? linked.map((one) => atLevel(one, level)) : linked));
      if (ability?.kind === "level") level = ability.level;
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      fault = `The engine cannot play it: ${error.reason}.`;
    }
    const readings = shared.readings.slice(noted);
    return {
      face: index,
      text: lines[at].text,
      setting,
      script: compiled.ability,
      fault,
      readings: () => [...new Set(readings.map((print) => print()))],
    };
  });
  return { abilities, paragraphs };
}

/** `texts` replaces the rules text, face by face. */
export function modelCard(card: Card, texts: readonly string[] = card.faces.map(({ text }) => text)): Modelled {
  const written = card.faces.map((face, at) => ({ ...face, text: texts[at] ?? "" }));
  const lines = written.map(linesOf);
  const recalls = new Set<EventKind>();
  const linked = card.faces.map((face, at) => linkFace(face, at, lines[at], recalls));
  const paragraphs = linked.flatMap((one) => one.paragraphs);
  const flaws = [...new Set(written.flatMap((face, at) => flawsOf(card, written, face, linked[at].abilities)))];
  const left = lines.flat().filter((_, at) => paragraphs[at].fault);
  const status =
    flaws.length > 0 || !left.every(({ plain }) => isBenefit(plain))
      ? "unsupported"
      : left.length > 0
        ? "approximated"
        : "exact";
  const blank = status === "unsupported";
  if (blank) recalls.clear();
  const printed = card.faces.map((face, at) => traitsOf(card, face, blank ? [] : linked[at].abilities));
  const isRoom = card.layout === "split" && hasType(card.faces[0], "Room") && !blank;
  const faces = isRoom ? roomFaces(card, printed) : card.layout === "prepare" ? preparationFaces(printed) : printed;
  const [front, back] = faces;
  // CR 709.4: a split card that is not being cast is both its halves.
  const resting =
    card.layout === "split"
      ? {
          ...front,
          name: card.name,
          types: front.types | back.types,
          colours: front.colours | back.colours,
          manaValue: card.manaValue,
        }
      : front;
  const identity = paletteOf(COLOURS.filter((colour) => card.identity.includes(colour)));
  const missing = [
    ...left.map(({ text }) => text),
    ...flaws.map((flaw) => `The engine or the card's record lacks ${flaw}.`),
  ];
  return {
    definition: { name: card.name, layout: card.layout, faces, resting, identity, blank, recalls },
    status,
    paragraphs,
    missing,
  };
}
