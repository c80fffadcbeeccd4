import { BASIC_LAND_TYPES } from "../../abilities/glossary/types.ts";
import type { Ability, Activated, Cost } from "../../abilities/script/ability.ts";
import type { Mana } from "../../abilities/script/effect.ts";
import type { Things } from "../../abilities/script/things.ts";
import { hasHead, hasPart, OWN, partsOf } from "../../abilities/script/walk.ts";
import { EVERY_TYPE, type Palette, paletteOf, parseManaCost } from "../../cards/mana-cost.ts";
import { isMirrored } from "../../rules/mana/could-produce.ts";
import type { Activation, Linked } from "../../rules/program.ts";
import { type Abilities, ANY_COLOUR, KEYWORD_BITS } from "../../rules/traits.ts";

// What a card is for, read from its scripts, which is all that an agent understands of it.

/** `answer` is an instant or sorcery that could only hurt its caster here, since the goldfish has nothing to hit. */
export type Role = "ramp" | "draw" | "other" | "answer";

/** When an ability is worth using: at once, as ramp, to reach a dearer spell, or with mana that is left over. */
export type Use = "free" | "ramp" | "burst" | "spare";

export interface Purpose {
  readonly role: Role;
  /** What it targets is the worse for it. */
  readonly harms: boolean;
  readonly draws: boolean;
  /** What it makes, or what the lands that it finds could. */
  readonly colours: Palette;
  /** A fetchland is as tapped as what it finds. */
  readonly enters: "untapped" | "tapped" | "depends";
  /** It returns a land to its owner's hand. */
  readonly bounces: boolean;
  /** A spell that may lose the game later, as a Pact does. */
  readonly isFatal: boolean;
  /** The mana that a ritual makes. */
  readonly burst: number;
  /** The most life that one of its abilities costs. */
  readonly life: number;
  /** Something but mana can pay for it, or it can cost less. */
  readonly discounted: boolean;
  /** By activated ability. */
  readonly uses: readonly (Use | undefined)[];
  readonly isUsable: boolean;
  /** It has a way to make mana that no agent gets the whole good of. */
  readonly wastesMana: boolean;
}

const MANA_TOKENS = ["Treasure", "Gold", "Lander"];
const HELPED = KEYWORD_BITS.convoke | KEYWORD_BITS.delve | KEYWORD_BITS.improvise;

const namesIn = (script: unknown): string[] => partsOf(script, "has", ["type", "subtype"]).map(({ name }) => name);

/** The colours of the lands that the words describe, or nothing if they describe none. */
function landsIn(script: unknown): Palette {
  const excluded = namesIn(partsOf(script, "has", ["not"]));
  const names = namesIn(script).filter((name) => !excluded.includes(name));
  const typed = BASIC_LAND_TYPES.reduce((all, type, bit) => (names.includes(type) ? all | (1 << bit) : all), 0);
  return typed || (names.includes("Land") ? ANY_COLOUR : 0);
}

function landsFound(script: unknown): Palette {
  const arrivals = partsOf(script, "do", ["move"], OWN).filter(({ to }) => to.zone === "battlefield");
  return arrivals.length === 0 ? 0 : landsIn([arrivals, partsOf(script, "do", ["search", "reveal-until"], OWN)]);
}

const addsMana = (script: unknown): boolean => hasPart(script, "do", ["add"]);
const untapsLands = (script: unknown): boolean => landsIn(partsOf(script, "do", ["untap"], OWN)) !== 0;
const losesLater = (script: unknown): boolean => hasPart(partsOf(script, "do", ["later"]), "do", ["lose-game"]);
const creates = (script: unknown, tokens: readonly string[]): boolean =>
  namesIn(partsOf(script, "do", ["create"])).some((name) => tokens.includes(name));

function ramps(script: unknown): boolean {
  return (
    addsMana(script) ||
    landsFound(script) !== 0 ||
    untapsLands(script) ||
    creates(script, MANA_TOKENS) ||
    hasPart(script, "says", ["extra-lands", "extra-mana"]) ||
    partsOf(script, "says", ["costs"]).some(({ more }) => !more)
  );
}

/** Tutors count, and so does whatever else takes a card from the library to be played. */
function draws(script: unknown): boolean {
  const digs = hasPart(script, "do", ["search", "reveal-until"], OWN) || hasPart(script, "is", ["top"], OWN);
  const takes =
    partsOf(script, "do", ["move"], OWN).some(({ to }) => to.zone === "hand") || hasPart(script, "says", ["may-play"]);
  return (
    hasPart(script, "do", ["draw"], OWN) ||
    (digs && takes) ||
    creates(script, ["Clue"]) ||
    partsOf(script, "do", ["composite"], OWN).some(({ name }) => name === "investigate")
  );
}

const arePermanents = (things: Things | undefined): boolean =>
  partsOf(things, "is", ["target", "all", "each"]).some(({ what }) => !hasHead(what.any, "card", "player", "opponent"));

function harms(script: unknown): boolean {
  const shrinks = partsOf(script, "change", ["pump"], OWN).some(({ toughness }) =>
    typeof toughness === "number" ? toughness < 0 : toughness.of === "negative",
  );
  return (
    shrinks ||
    hasPart(script, "do", ["destroy", "counter", "fight", "exile-until"], OWN) ||
    hasPart(script, "change", ["loses-all"], OWN) ||
    partsOf(script, "do", ["damage"], OWN).some(({ hits }) => hits.some(({ to }) => arePermanents(to))) ||
    partsOf(script, "do", ["move", "sacrifice"], OWN).some(({ what }) => arePermanents(what)) ||
    partsOf(script, "do", ["put-counters"], OWN).some(({ counters }) => counters[0].counter.startsWith("-"))
  );
}

/** Of some words: a mode, or a whole ability. */
export const roleOf = (script: unknown): Role =>
  harms(script) ? "answer" : ramps(script) ? "ramp" : draws(script) ? "draw" : "other";

function isAffordable(cost: Cost): boolean {
  if (cost.pay !== "effect") return cost.pay !== "crew" && cost.pay !== "untap";
  const { effect } = cost;
  if (["pay-life", "remove-counters", "put-counters", "tap", "spend"].includes(effect.do)) return true;
  return "what" in effect && hasPart(effect.what, "is", ["self"]);
}

function useOf({ production, cost, zone }: Activation, script: Activated, isSource: boolean): Use | undefined {
  if (production || cost.hasX || !script.cost.every(isAffordable)) return undefined;
  const role = roleOf(script.text);
  const usedUp = zone !== "battlefield" || hasPart(script.cost, "do", ["sacrifice", "move"]);
  if (role === "draw") return usedUp && isSource && zone === "battlefield" ? undefined : "spare";
  if (role !== "ramp") return undefined;
  if (addsMana(script.text)) return cost.mana || isSource ? undefined : usedUp ? "burst" : "free";
  return isSource || untapsLands(script.text) ? "spare" : cost.mana ? "ramp" : "free";
}

/** Nobody attacks and little dies, and cycling is not what a card is cast for. */
function worksOnceCast(linked: Linked): boolean {
  if (linked.kind === "activated") return linked.zone === "battlefield";
  if (linked.script.kind !== "triggered") return true;
  const { when } = linked.script;
  return (
    hasPart(when, "on", ["enters"]) ||
    !hasPart(when, "on", ["attacks", "attacks-with", "deals", "blocks", "blocked", "dies", "cycles"])
  );
}

function palettesOf(mana: Mana): Palette[] {
  if (mana.makes === "symbols") return parseManaCost(mana.symbols).pips.map(({ palette }) => palette);
  // What only mirrors the player's other lands brings no new colour.
  return [isMirrored(mana) ? paletteOf(["C"]) : ANY_COLOUR];
}

function coloursAdded(scripts: readonly Ability[]): Palette {
  const palettes = partsOf(scripts, "do", ["add"], OWN).flatMap(({ mana }) => mana.flatMap(palettesOf));
  return palettes.reduce((all, palette) => all | palette, 0) & EVERY_TYPE;
}

function burstOf(script: unknown): number {
  const [made] = partsOf(script, "do", ["add"], OWN).flatMap(({ mana }) => mana);
  if (!made) return 0;
  // An amount that varies is guessed at.
  if (made.makes === "colours") return typeof made.count === "number" ? made.count : 4;
  return made.per === undefined ? parseManaCost(made.symbols).pips.length : 4;
}

function entryOf(abilities: Abilities, fetches: readonly Ability[]): Purpose["enters"] {
  if (fetches.length > 0) return partsOf(fetches, "do", ["move"]).some(({ to }) => to.tapped) ? "tapped" : "untapped";
  const scripts = abilities.of("entering").map(({ script }) => script);
  const always = scripts.some(
    (script) =>
      script.kind === "static" &&
      script.statements.some(
        (one) => one.says === "changes" && partsOf(one, "change", ["enters"]).some(({ tapped }) => tapped),
      ),
  );
  return always ? "tapped" : scripts.length > 0 ? "depends" : "untapped";
}

function workOut(abilities: Abilities): Purpose {
  const { activated } = abilities;
  const scripts = abilities.all.filter(worksOnceCast).map(({ script }) => script);
  const spell = scripts.find((script) => script.kind === "spell");
  const modes = !spell ? [] : "modes" in spell.text ? spell.text.modes : [spell.text];
  const roles = (spell ? modes : scripts).map(roleOf);
  const isAnswer = spell !== undefined && roles.every((role) => role === "answer");
  const isSource = activated.some(({ production }) => production);
  const uses = activated.map((one) => (one.script.kind === "activated" ? useOf(one, one.script, isSource) : undefined));
  const fetches = isSource ? [] : scripts.filter(landsFound);
  return {
    role: isAnswer ? "answer" : roles.includes("ramp") ? "ramp" : roles.includes("draw") ? "draw" : "other",
    harms: harms(scripts),
    draws: draws(scripts),
    colours: coloursAdded(scripts) | landsFound(fetches),
    enters: entryOf(abilities, fetches),
    bounces: abilities.triggered.some(({ script }) =>
      partsOf(script, "do", ["move"]).some(({ what, to }) => to.zone === "hand" && landsIn(what) !== 0),
    ),
    isFatal: abilities.of("spell").some(({ script }) => losesLater(script)),
    burst: burstOf(spell ?? activated.filter((_, at) => uses[at] === "burst").map(({ script }) => script)),
    life: Math.max(
      0,
      ...partsOf(scripts, "do", ["pay-life"], OWN).map(({ amount }) => (typeof amount === "number" ? amount : 0)),
    ),
    discounted: (abilities.bits & HELPED) !== 0 || abilities.of("discount").length > 0,
    uses,
    isUsable: uses.some(Boolean),
    wastesMana: activated.some(
      ({ production, speed, script }, at) => (speed === "mana" && !production && !uses[at]) || untapsLands(script),
    ),
  };
}

const purposes = new WeakMap<Abilities, Purpose>();

export function purposeOf({ abilities }: { readonly abilities: Abilities }): Purpose {
  let purpose = purposes.get(abilities);
  if (!purpose) {
    purpose = workOut(abilities);
    purposes.set(abilities, purpose);
  }
  return purpose;
}
