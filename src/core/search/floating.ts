import { hasPart, partsOf } from "../abilities/script/walk.ts";
import type { Game } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { isMirrored } from "../rules/mana/could-produce.ts";
import { extraMana, type ManaSource, permanentSources } from "../rules/mana/sources.ts";
import { type Choice, type Ref, type StackItem, TOKEN } from "../rules/state.ts";
import { targeted } from "../rules/targets.ts";
import { type Abilities, LAND, LEGENDARY, type Traits } from "../rules/traits.ts";
import type { Bearing } from "./bearing.ts";
import * as I from "./interest-bits.ts";
import { countsMoreThanLands } from "./paragraphs.ts";
import { subjectOf } from "./subject.ts";

/** What is about to happen, or can be made to, before a source's mana is needed. */
interface Prospect {
  readonly state: GameState;
  readonly top: StackItem | undefined;
  readonly choices: readonly Choice[];
  /** The interests of what will resolve next, and of the costs that could be paid. */
  readonly bits: number;
  /** One of those may take away a permanent other than its own source. */
  readonly losesOther: boolean;
}

/**
 * The sources worth tapping before their mana is needed: those that are about to be lost, weakened or untapped, and
 * those whose use does something else that matters.
 */
export function floatable(bearing: Bearing, state: GameState, choices: readonly Choice[]): Ref[] {
  const sources = permanentSources(state as Game, 0);
  if (sources.length === 0) return [];
  const top = state.stack.at(-1);
  let bits = top ? bearing.of(state, top.frame.source).all : 0;
  for (const choice of choices) bits |= bearing.of(state, subjectOf(choice)).costs;
  const losesOther = (bits & I.SPOILS_OTHERS) !== 0 || (top !== undefined && aimsAtOwn(state, top));
  const prospect = { state, top, choices, bits, losesOther };
  const refs: Ref[] = [];
  for (const source of sources) {
    const { ref } = source;
    const traits = state.traits(ref);
    if (
      mayBeLost(prospect, ref, traits) ||
      mayWeaken(bearing, prospect, ref, traits.abilities) ||
      doesMore(bearing, state, source)
    )
      refs.push(ref);
  }
  return refs;
}

function mayBeLost(prospect: Prospect, ref: Ref, { name, types, abilities }: Traits): boolean {
  const { top, choices, bits } = prospect;
  return (
    (bits & (types & LAND ? I.SPOILS_LANDS : I.SPOILS_OTHERS)) !== 0 ||
    (top !== undefined && isThreatened(top, ref)) ||
    (abilities.activated.length > 1 && isGivenUp(abilities, ref, choices)) ||
    ((types & LEGENDARY) !== 0 && mayGetNamesake(prospect, name))
  );
}

function isThreatened({ frame }: StackItem, ref: Ref): boolean {
  for (const refs of frame.slots) if (refs.includes(ref)) return true;
  return frame.source === ref;
}

/** Whether some choice would sacrifice or move it without tapping it. */
function isGivenUp({ activated }: Abilities, ref: Ref, choices: readonly Choice[]): boolean {
  for (const choice of choices) {
    const ability = choice.kind === "activate" && choice.source === ref ? activated[choice.ability] : undefined;
    if (ability?.cost.usesSource && !ability.taps) return true;
  }
  return false;
}

/** The legend rule is in no card's script. */
function mayGetNamesake({ state, top, choices, bits }: Prospect, name: string): boolean {
  if (top && (bits & I.BRINGS || state.traits(top.ref).name === name)) return true;
  return choices.some((one) => one.kind === "play" && state.object(one.card).card.faces[one.face].name === name);
}

/** Whether some activated ability passes. Scripts are too slow to walk at every priority, so the answer is kept. */
function anyAbility(test: (ability: Abilities["activated"][number]) => boolean): (abilities: Abilities) => boolean {
  const answers = new WeakMap<Abilities, boolean>();
  return (abilities) => {
    if (!answers.has(abilities)) answers.set(abilities, abilities.activated.some(test));
    return answers.get(abilities) === true;
  };
}

/** A land that is given up to another card floats every source already, and one that goes by itself is mostly replaced. */
const countsNonlands = anyAbility(({ production, script }) => production !== undefined && countsMoreThanLands(script));
const mirrorsLands = anyAbility(({ script }) => partsOf(script, "makes", ["colours"]).some(isMirrored));
const goesByItself = anyAbility(({ cost, script }) => cost.usesSource && hasPart(script, "do", ["sacrifice", "move"]));

/** Whether it makes less once another permanent has gone: one that it counts, or one that adds to its abilities or its mana. */
function mayWeaken(bearing: Bearing, prospect: Prospect, ref: Ref, abilities: Abilities): boolean {
  const { state, choices, bits, losesOther } = prospect;
  if (!abilities.steady && choices.length > 0 && mirrorsLands(abilities) && mayLoseLand(state)) return true;
  if (abilities.steady || !countsNonlands(abilities))
    return losesOther && (abilities !== state.object(ref).face.abilities || extraMana(state as Game, ref).length > 0);
  return losesOther || (bits & I.GIVES_UP) !== 0 || (choices.length > 0 && mayUseUp(bearing, state));
}

/** Whether a source of mana can go by an ability of its own, and take a colour with it. */
function mayLoseLand(state: GameState): boolean {
  return state.battlefield.some((ref) => {
    const { types, abilities } = state.traits(ref);
    return types & LAND && abilities.makesMana && goesByItself(abilities);
  });
}

/** A payment may take a source that is counted, such as a Treasure. */
function mayUseUp(bearing: Bearing, state: GameState): boolean {
  return permanentSources(state as Game, 0).some(({ ref }) => bearing.of(state, ref).costs & I.GIVES_UP);
}

function aimsAtOwn(state: GameState, { program, frame }: StackItem): boolean {
  for (const ref of targeted(program, frame))
    if (state.isIn(ref, "battlefield") && state.controller(ref) === 0) return true;
  return false;
}

function doesMore(bearing: Bearing, state: GameState, { ref, offers }: ManaSource): boolean {
  if (state.board.watches("tapped")) return true;
  const hasRider = offers.some(({ by }) => typeof by !== "string" && by.production?.rider);
  if (!hasRider && offers.every(({ priced }) => !priced)) return false;
  const { flags } = state.object(ref);
  if (bearing.of(state, ref).later & I.OWN_DEATH) return true;
  const bits = bearing.on(state, true);
  const { watchers } = state.board;
  if (bits & I.OWN_LIFE || (hasRider && (bits & I.THEIR_LIFE || watchers.has("gains")))) return true;
  if (hasRider) return offers.every(({ priced }) => !priced);
  const isNoticed = watchers.has("sacrifices") || watchers.has("move") || bearing.recalled.size > 0;
  return (bits & I.DEATHS) !== 0 && ((flags & TOKEN) === 0 || isNoticed);
}
