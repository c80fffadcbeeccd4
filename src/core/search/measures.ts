import { parseManaCost } from "../cards/mana-cost.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Game } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { canPayMana, manaWithin } from "../rules/mana/pay.ts";
import { type Purpose, permanentSources } from "../rules/mana/sources.ts";
import { type GameObject, NOBODY, NONE, type Ref, slotOf } from "../rules/state.ts";
import { CREATURE, LAND } from "../rules/traits.ts";
import type { Demand, Subject } from "./goals.ts";
import type { Matcher } from "./matcher.ts";
import type { PropertyZone, Stat } from "./properties/schema.ts";

/** What a demand asks about. `tally` is how many of the events that it `counts` the line has had. */
export interface Measure {
  readonly read: (state: GameState, tally: number) => number;
  readonly counts?: (state: GameState, event: GameEvent) => boolean;
  /** The cards in hand that could still raise it. */
  readonly inHand?: (state: GameState) => number;
}

/** Mana that may be spent only on certain things is not counted. */
const ANY_USE: Purpose = { to: "pay", source: NOBODY };

function manaAvailable(state: GameState): number {
  let generic = manaWithin(state as Game, 0, ANY_USE);
  // A Signet is counted for what it adds, even with nothing to feed it.
  const canPay = (): boolean =>
    canPayMana(state as Game, 0, { cost: { generic, pips: NONE, x: 0, snow: 0 }, x: 0, change: 0 }, ANY_USE);
  const isSure =
    permanentSources(state as Game, 0).every(({ offers }) => offers.every(({ input }) => !input)) &&
    state.players[0].mana.every(({ only }) => !only);
  while (!isSure && generic > 0 && !canPay()) generic--;
  return generic;
}

export function spellsThisTurn({ history }: GameState): number {
  let spells = 0;
  for (let past = history; past; past = past.earlier)
    if (past.event.kind === "casts" && past.event.player === 0) spells++;
  return spells;
}

export function totalPower(state: GameState): number {
  let total = 0;
  for (const ref of state.battlefield) {
    const { types, power } = state.board.traitsOf(state.objects[slotOf(ref)]);
    if (types & CREATURE && power > 0 && state.controller(ref) === 0) total += power;
  }
  return total;
}

const STATS: Readonly<Record<Stat, Measure>> = {
  life: { read: ({ players }) => players[0].life },
  opponent_life: { read: ({ players }) => players[1].life },
  opponent_poison: { read: ({ players }) => players[1].counters.poison ?? 0 },
  opponent_library: { read: (state) => state.zone("library", 1).length },
  spells_this_turn: { read: spellsThisTurn },
  cards_drawn: { read: (_, tally) => tally, counts: (_, { kind, player }) => kind === "draws" && player === 0 },
  mana_available: { read: manaAvailable },
  total_power: { read: totalPower },
  won: { read: ({ outcome }) => (outcome?.kind === "won" && outcome.winner === 0 ? 1 : 0) },
};

function countIn(zone: PropertyZone, matcher: Matcher): (state: GameState) => number {
  const matches = (state: GameState, ref: Ref): boolean =>
    zone === "battlefield"
      ? state.controller(ref) === 0 && matcher.matchesInPlay(state, ref)
      : matcher.matchesCard(state.objects[slotOf(ref)].card);
  return (state) => {
    let count = 0;
    for (const ref of state.zone(zone, 0)) if (matches(state, ref)) count++;
    return count;
  };
}

function asOddsCounts({ zone }: Extract<Subject, { kind: "odds-zone" }>, matcher: Matcher): Measure {
  // Odds counts no permanent in the graveyard that was in play, and counted a bounced land when it was played.
  const isCounted = ({ card, face, previous }: GameObject): boolean =>
    (previous?.zone !== "battlefield" || (zone === "hand" && (face.types & LAND) === 0)) && matcher.matchesCard(card);
  const held = (state: GameState): number => state.zone(zone, 0).filter((ref) => isCounted(state.object(ref))).length;
  if (zone === "graveyard") return { read: held };
  return {
    read: (state, played) => held(state) + played,
    counts(state, { kind, player, subject }) {
      const land = kind === "plays" && player === 0 && subject !== NOBODY ? state.object(subject) : undefined;
      // One that was bounced and played again has reached the hand only once.
      const isFirst = land?.previous?.zone === "hand" && land.previous.previous?.zone !== "battlefield";
      return isFirst && matcher.matchesCard(land.card);
    },
  };
}

export function measureOf({ subject }: Demand, matcherFor: (query: string) => Matcher): Measure {
  if (subject.kind === "stat") return STATS[subject.stat];
  if (subject.kind === "can-cast") {
    const price = { cost: parseManaCost(subject.cost), x: 0, change: 0 };
    return { read: (state) => (canPayMana(state as Game, 0, price, ANY_USE) ? 1 : 0) };
  }
  const matcher = matcherFor(subject.query);
  if (subject.kind === "odds-zone") return asOddsCounts(subject, matcher);
  const inHand = countIn("hand", matcher);
  if (subject.kind === "zone")
    return { read: countIn(subject.zone, matcher), inHand: subject.zone === "hand" ? undefined : inHand };
  return {
    read: (_, tally) => tally,
    counts: (state, event) =>
      event.kind === "casts" && event.player === 0 && matcher.matchesInPlay(state, event.subject),
    inHand,
  };
}
