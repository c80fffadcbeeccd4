import type { Ability, Activated, Triggered } from "../../abilities/script/ability.ts";
import type { Happening } from "../../abilities/script/condition.ts";
import { hasPart, OWN } from "../../abilities/script/walk.ts";
import type { Definition } from "../../rules/program.ts";
import { type Abilities, CREATURE, INSTANT, LAND, PLANESWALKER, type Traits } from "../../rules/traits.ts";
import { costWorth, PAR_PER_MANA, statementWorth, textWorth } from "./effect-worth.ts";
import { bodyWorth } from "./points.ts";

/** What an object's text is worth, by when it pays. */
export interface TextWorth {
  /** As it is cast or enters. */
  once: number;
  /** For as long as it stays, beyond what shows in anyone's characteristics. */
  lasting: number;
  /** Of that, each time that it attacks, each time that it hits a player, and when it dies. */
  attacking: number;
  hitting: number;
  dying: number;
}

const isOwn = (when: Happening): boolean => "what" in when && when.what?.is === "self";

function addTrigger(worth: TextWorth, { when, text, if: condition }: Triggered): void {
  const each = textWorth(text) * (condition ? 0.55 : 1);
  const events =
    when.on === "any"
      ? when.each.map((one) => [one.on, isOwn(one)] as const)
      : when.on === "either"
        ? when.each.map(({ on }) => [on, isOwn(when)] as const)
        : [[when.on, isOwn(when)] as const];
  for (const [on, own] of events) {
    if (on === "marked" || (own && (on === "enters" || on === "casts"))) worth.once += each;
    else if (own && (on === "dies" || on === "leaves" || on === "moves")) {
      worth.dying += each;
      worth.lasting += each * 0.65;
    } else if (own && on === "attacks") {
      worth.attacking += each;
      worth.lasting += each * 1.1;
    } else if (own && on === "deals") {
      worth.hitting += each;
      worth.lasting += each * 0.6;
    } else worth.lasting += each * (on === "step" ? 2 : on === "targeted" || own ? 0.2 : 1.1);
  }
}

function addActivated(worth: TextWorth, { cost, text, limits }: Activated): void {
  if (hasPart(text, "do", ["add"])) {
    worth.lasting += 1.3;
    return;
  }
  const net = textWorth(text) - costWorth(cost);
  const isOnce =
    limits?.some(({ only }) => only === "once") ||
    cost.some((one) => one.pay === "effect" && hasPart(one, "is", ["self"]));
  worth.lasting += Math.max(0.2, net * (isOnce ? 0.4 : 1.2));
}

function add(worth: TextWorth, script: Ability): void {
  switch (script.kind) {
    case "spell":
    case "entering":
      worth.once += textWorth(script.text);
      return;
    case "chapter":
      worth.once += script.chapters.includes(1) ? textWorth(script.text) : 0;
      worth.lasting += textWorth(script.text) * script.chapters.filter((chapter) => chapter > 1).length * 0.8;
      return;
    case "triggered":
      addTrigger(worth, script);
      return;
    case "activated":
      addActivated(worth, script);
      return;
    case "static":
      for (const statement of script.statements) {
        // Once it is in play, most of this can be read off the creatures that it changes.
        const shows = hasPart(statement, "is", ["attached"], OWN) || hasPart(statement, "change", ["enters"], OWN);
        const share = shows || statement.says === "defines" ? 0 : hasPart(statement, "change", ["pump"], OWN) ? 0.5 : 1;
        worth.lasting += statementWorth(statement) * share;
        worth.once += statementWorth(statement) * (1 - share);
      }
      return;
    case "extra-cost":
      worth.once -= script.optional ? 0 : costWorth(script.cost) * 0.7;
      return;
    default:
  }
}

const known = new WeakMap<Abilities, TextWorth>();

export function abilitiesWorth(abilities: Abilities): Readonly<TextWorth> {
  let worth = known.get(abilities);
  if (worth) return worth;
  worth = { once: 0, lasting: 0, attacking: 0, hitting: 0, dying: 0 };
  for (const script of new Set(abilities.all.map((ability) => ability.script))) add(worth, script);
  // A prepared spell still has to be paid for.
  for (const { copy } of abilities.of("prepares")) worth.once -= faceWorth(copy.resting) * 0.55;
  known.set(abilities, worth);
  return worth;
}

export const walkerWorth = (loyalty: number): number => 5 + loyalty * 1.1;

/** What playing it usually brings. */
export function faceWorth({ types, subtypes, power, toughness, loyalty, abilities }: Traits): number {
  if (types & PLANESWALKER) return walkerWorth(loyalty) + 3;
  const { once, lasting } = abilitiesWorth(abilities);
  if (types & CREATURE) return bodyWorth(power, toughness, abilities.bits) + once + lasting;
  return once + lasting + (subtypes.includes("Vehicle") ? bodyWorth(power, toughness, abilities.bits) * 0.4 : 0);
}

const X = 3;

function abovePar(face: Traits): number {
  const manaValue = face.manaValue + (face.cost?.x ? X : 0);
  const par = face.types & CREATURE ? 1.7 + 1.6 * manaValue : 2.4 + PAR_PER_MANA * manaValue;
  const extras =
    (face.types & INSTANT ? 0.3 : 0) + (face.abilities.ways.length + face.abilities.of("discount").length) * 0.8;
  return faceWorth(face) + extras - par;
}

/**
 * A card's starting rating, from its script and stats alone: how far it is above what its cost usually buys. Filler is
 * near 0, a good removal spell near 2, and none is beyond 5 either way.
 */
export function rateCard({ faces, layout, blank }: Definition): number {
  if (blank) return -5;
  const [front, back] = faces;
  if (front.types & LAND) return Math.min(1, abilitiesWorth(front.abilities).lasting - 1.8);
  const second = !back ? 0 : layout === "transform" ? 0.5 : Math.max(0.5, faceWorth(back) * 0.35);
  return 5 * Math.tanh((abovePar(front) + second) / 5);
}
