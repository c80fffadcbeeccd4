import type { Zone } from "../abilities/script/things.ts";
import { symbolsOf } from "../cards/mana-cost.ts";
import type { Machine } from "../machine.ts";
import { apply, type Decision, decisions, type GameState } from "./machine.ts";
import * as S from "./state.ts";
import { targeted } from "./targets.ts";
import { typeNames } from "./traits.ts";

export interface CardView {
  readonly ref: S.Ref;
  readonly name: string;
  readonly types: readonly string[];
  readonly manaValue: number;
  readonly power: number;
  readonly toughness: number;
  readonly keywords: readonly string[];
  readonly controller: S.Player;
  readonly tapped: boolean;
  readonly sick: boolean;
  readonly damage: number;
  readonly counters: S.Tally;
  readonly attachedTo: S.Ref;
  readonly attacking: S.Ref;
  readonly blocking: S.Ref;
}

/** Null for a card that the viewer does not know. */
export type ZoneView = readonly (CardView | null)[];

export interface PlayerView extends Record<Exclude<Zone, "battlefield" | "stack">, ZoneView> {
  readonly life: number;
  readonly counters: S.Tally;
  readonly mana: string;
}

/** All that one player may know, as plain data. */
export interface View {
  readonly viewer: S.Player;
  readonly turn: number;
  readonly active: S.Player;
  readonly step: S.Step;
  readonly players: readonly PlayerView[];
  readonly battlefield: readonly CardView[];
  readonly stack: readonly {
    readonly ref: S.Ref;
    readonly kind: S.StackItem["kind"];
    readonly source: CardView;
    readonly targets: readonly S.Ref[];
  }[];
  /** The cards that the viewer is being asked to choose among, in no telling order. */
  readonly offered: readonly CardView[];
  readonly outcome: S.Outcome | undefined;
}

function cardView(state: GameState, ref: S.Ref): CardView {
  const { flags, damage, counters, attachedTo, attacking, blocking } = state.object(ref);
  const { name, types, subtypes, manaValue, power, toughness, abilities } = state.traits(ref);
  const keywords = [...new Set(abilities.all.flatMap(({ keyword }) => keyword ?? []))];
  const status = { controller: state.controller(ref), tapped: (flags & S.TAPPED) !== 0, sick: (flags & S.SICK) !== 0 };
  return {
    ref,
    name,
    types: [...typeNames(types), ...subtypes],
    manaValue,
    power,
    toughness,
    keywords,
    ...status,
    damage,
    counters,
    attachedTo,
    attacking,
    blocking,
  };
}

export function isKnown(state: GameState, ref: S.Ref, viewer: S.Player): boolean {
  const { zone, owner, flags } = state.object(ref);
  if (flags & (S.SEEN << viewer)) return true;
  if (zone === "library")
    return owner === viewer && state.zone(zone, owner).at(-1) === ref && state.rule("sees-top", viewer);
  return zone === "hand" || zone === "outside" ? owner === viewer : (flags & S.FACE_DOWN) === 0;
}

export function viewOf(state: GameState, viewer: S.Player): View {
  const card = (ref: S.Ref): CardView => cardView(state, ref);
  const players = state.players.map(({ life, counters, mana }, owner): PlayerView => {
    const [library, hand, graveyard, exile, command, outside] = (
      ["library", "hand", "graveyard", "exile", "command", "outside"] as const
    ).map((zone) => state.zone(zone, owner as S.Player).map((ref) => (isKnown(state, ref, viewer) ? card(ref) : null)));
    const symbols = mana.map(({ palette, count }) =>
      symbolsOf(palette).join("/").replace(/.\/.*/, "{$&}").repeat(count),
    );
    return { life, counters, mana: symbols.join(""), library, hand, graveyard, exile, command, outside };
  });
  const isShown = (ref: S.Ref): boolean =>
    S.isObject(ref) && ((state.object(ref).flags & S.FACE_DOWN) === 0 || isKnown(state, ref, viewer));
  const question = state.asking?.question;
  const items = state.stack.map(({ ref, kind, program, frame }) => ({
    ref,
    kind,
    source: card(frame.source),
    targets: targeted(program, frame),
  }));
  // A spell that is being cast, or is resolving, is on the stack too.
  const underWay = state.zone("stack", 0).filter((ref) => !items.some((item) => item.ref === ref));
  return {
    viewer,
    turn: state.turn,
    active: state.active,
    step: state.step,
    players,
    battlefield: state.battlefield.map(card),
    stack: [...items, ...underWay.map((ref) => ({ ref, kind: "spell" as const, source: card(ref), targets: S.NONE }))],
    offered:
      question?.player === viewer && question.answers === "things" ? question.values.filter(isShown).map(card) : [],
    outcome: state.outcome,
  };
}

/** Magic, as any game that bots play and the explorer replays. */
export const magic: Machine<GameState, S.Choice, View, Decision> = { decisions, apply, viewOf };
