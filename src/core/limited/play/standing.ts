import type { Game } from "../../rules/game.ts";
import type { Definition, Stricture } from "../../rules/program.ts";
import * as S from "../../rules/state.ts";
import { type Abilities, CREATURE, KEYWORD_BITS as HAS, LAND, PLANESWALKER } from "../../rules/traits.ts";
import { bodyWorth, CARD, landWorth, lifeWorth, WIN } from "./points.ts";
import { aimFor } from "./roles.ts";
import { abilitiesWorth, faceWorth, walkerWorth } from "./worth.ts";

/** 1 if a permanent effect holds it back, a little for one that will pass, and otherwise 0. */
function held(game: Game, kind: Stricture, ref: S.Ref): number {
  let most = 0;
  for (const { rule, frame, lingers } of game.board.rulesOf(kind))
    if (frame.source !== ref && rule.covers(game, frame, ref, S.NOBODY)) most = Math.max(most, lingers ? 0.25 : 1);
  return most;
}

/** What it has gathered or hides that its characteristics do not show yet. */
function promiseOf({ card, face, counters, memory: { marks } }: S.GameObject): number {
  const charge = face.types & CREATURE ? 0 : Math.min(9, counters.charge ?? 0) * 0.4;
  if (marks === S.NO_MEMORY.marks) return charge;
  if (marks[S.FACE_DOWN_MARK])
    return card.resting.types & CREATURE ? Math.max(0, faceWorth(card.resting) - 4) * 0.45 : 0;
  return charge + (marks["level 2"] ? 2 : 0) + (marks["level 3"] ? 2 : 0);
}

export function permanentWorth(game: Game, ref: S.Ref): number {
  const { types, subtypes, power, toughness, abilities } = game.traits(ref);
  const object = game.objects[S.slotOf(ref)];
  const { counters, flags } = object;
  if (types & PLANESWALKER) return walkerWorth(counters.loyalty ?? 0);
  const { lasting } = abilitiesWorth(abilities);
  if ((types & CREATURE) === 0) {
    if (types & LAND) return 0;
    const body = subtypes.includes("Vehicle") ? bodyWorth(power, toughness, abilities.bits) * 0.5 : 0.2;
    return Math.max(0, lasting) + body + promiseOf(object);
  }
  const worth = Math.max(0.5, bodyWorth(power, toughness, abilities.bits) + lasting + promiseOf(object));
  let idle = counters === S.NO_COUNTERS ? 0 : Math.min(0.7, (counters.stun ?? 0) * 0.22);
  if (game.board.rules.size > 0) {
    idle += held(game, "attack", ref) * 0.58 + held(game, "block", ref) * 0.3;
    idle += held(game, "untap", ref) * (flags & S.TAPPED ? 0.88 : 0.4);
  }
  return worth * (1 - Math.min(0.9, idle));
}

export const isLand = ({ resting }: Definition): boolean => (resting.types & LAND) !== 0;

export function landsOf(game: Game, player: S.Player): { readonly inPlay: number; readonly inHand: number } {
  let [inPlay, inHand] = [0, 0];
  for (const ref of game.battlefield) if (game.traits(ref).types & LAND && game.controller(ref) === player) inPlay++;
  for (const ref of game.zone("hand", player)) if (isLand(game.objects[S.slotOf(ref)].card)) inHand++;
  return { inPlay, inHand };
}

/** A spell is cast once it would bring more than this share of what it usually does. */
const HELD = { removal: 0.75, other: 0.55 } as const;

const holdings = new WeakMap<Definition, number>();

/** A nonland card in the hand of a player who has this many lands to play with. */
export function spellWorth(card: Definition, lands: number): number {
  let worth = holdings.get(card);
  if (worth === undefined) {
    const { types, abilities } = card.resting;
    const isRemoval = (types & CREATURE) === 0 && aimFor(abilities) === "harm";
    worth = card.blank ? 0 : Math.max(0.9, faceWorth(card.resting)) * (isRemoval ? HELD.removal : HELD.other);
    holdings.set(card, worth);
  }
  const short = card.resting.manaValue - lands;
  return short > 1 ? worth / (0.7 + short * 0.35) : worth;
}

function wasDrawn(game: Game, ref: S.Ref): boolean {
  for (let past = game.history; past; past = past.earlier)
    if (past.event.kind === "draws" && past.event.subject === ref) return true;
  return false;
}

/** What was drawn since `before` was only imagined, and counts as any card. */
function handWorth(game: Game, me: S.Player, before: Game, landsInPlay: number): number {
  let [worth, lands] = [0, landsInPlay];
  const spells: Definition[] = [];
  for (const ref of game.zone("hand", me)) {
    const { card } = game.objects[S.slotOf(ref)];
    if (before.objects[S.slotOf(ref)]?.zone === "library" && wasDrawn(game, ref)) worth += CARD;
    else if (isLand(card)) worth += landWorth(lands++);
    else spells.push(card);
  }
  for (const card of spells) worth += spellWorth(card, lands);
  return worth;
}

/** Cards that can still be played from a graveyard or exile. */
function spareWorth(game: Game, me: S.Player): number {
  let worth = 0;
  for (const slot of game.table.usableAway) {
    const { zone, owner, card, memory } = game.objects[slot];
    if (owner !== me || (zone !== "graveyard" && zone !== "exile")) continue;
    const waits = zone === "exile" && memory.marks !== S.NO_MEMORY.marks;
    const { activated, ways } = card.resting.abilities;
    const returns = ways.some(({ from }) => from === zone) || activated.some((ability) => ability.zone === zone);
    worth += spellWorth(card, 9) * (waits ? 1.15 : returns && zone === "graveyard" ? 0.4 : 0);
  }
  for (const { rule, frame, lingers } of game.board.rulesOf("permission"))
    if (lingers) worth += (frame.actor === me ? 0.65 : -0.65) * CARD * Math.min(3, rule.cards(game, frame).length);
  return worth;
}

const makesMana = ({ activated }: Abilities): boolean => activated.some(({ speed }) => speed === "mana");

class Side {
  worth = 0;
  lands = 0;
  creatures = 0;
  flyerBlockers = 0;
  readonly powers = { ground: 0, air: 0 };
  readonly attackers = { ground: 0, air: 0 };

  /** The damage that its creatures could get past the other side's in one attack. */
  threatTo(other: Side): number {
    const past = (power: number, attackers: number, blockers: number): number =>
      attackers > blockers ? (power * (attackers - blockers)) / attackers : 0;
    const { powers, attackers } = this;
    return (
      past(powers.air, attackers.air, other.flyerBlockers) + past(powers.ground, attackers.ground, other.creatures)
    );
  }
}

function sidesOf(game: Game): [Side, Side] {
  const sides: [Side, Side] = [new Side(), new Side()];
  const isMain = game.step === "main1" || game.step === "main2";
  for (const ref of game.battlefield) {
    const player = game.controller(ref);
    const side = sides[player];
    const { types, power, abilities } = game.traits(ref);
    // In play, a land is also mana that can be used now.
    if (types & LAND)
      side.worth += landWorth(side.lands) + (side.lands++ < 6 ? 1.2 : 0.3) - (makesMana(abilities) ? 0 : 1);
    if ((types & (LAND | CREATURE)) !== LAND) side.worth += permanentWorth(game, ref);
    if ((types & CREATURE) === 0 || game.rule("attack", ref)) continue;
    // What is tapped in its controller's main phase cannot block in the next turn.
    if (!(isMain && player === game.active && game.objects[S.slotOf(ref)].flags & S.TAPPED)) {
      side.creatures++;
      if (abilities.bits & (HAS.flying | HAS.reach)) side.flyerBlockers++;
    }
    if (power <= 0 || abilities.bits & HAS.defender) continue;
    const lane = abilities.bits & HAS.flying ? "air" : "ground";
    side.powers[lane] += power;
    side.attackers[lane]++;
  }
  return sides;
}

const SHORT_LIBRARY = 6;
const isFleeting = ({ effect }: S.Lingering): boolean => effect.until === "turn" || effect.until === "combat";

/** How well the game stands for `me`, once what lasts only this turn has worn off. `before` is where the thought began. */
export function standing(position: Game, me: S.Player, before: Game): number {
  const { outcome } = position;
  if (outcome) return outcome.kind !== "won" ? -WIN / 2 : outcome.winner === me ? WIN : -WIN;
  let game = position;
  if (game.lingering.some(isFleeting)) {
    game = game.fork(S.NONE);
    game.setLingering(game.lingering.filter((one) => !isFleeting(one)));
  }
  const sides = sidesOf(game);
  const fortune = (player: S.Player): number => {
    const [own, other] = [sides[player], sides[S.opponentOf(player)]];
    const { life, counters } = game.players[player];
    const pressed = lifeWorth(Math.max(1, life - other.threatTo(own)));
    const decking = Math.max(0, SHORT_LIBRARY - game.zone("library", player).length);
    return own.worth + (lifeWorth(life) * 1.3 + pressed * 0.7) / 2 - decking * decking * 0.5 - (counters.poison ?? 0);
  };
  const them = S.opponentOf(me);
  const cards = handWorth(game, me, before, sides[me].lands) - game.zone("hand", them).length * CARD;
  return fortune(me) - fortune(them) + cards + spareWorth(position, me);
}
