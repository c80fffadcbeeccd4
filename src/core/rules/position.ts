import type { Zone } from "../abilities/script/things.ts";
import { copyPlayer, type Draft } from "./copies.ts";
import type { History } from "./events.ts";
import * as S from "./state.ts";
import type { Table } from "./table.ts";

const BATTLEFIELD = 12;

/** A look-up by a name that varies is slower than these comparisons. */
function indexOf(zone: Zone, owner: S.Player): number {
  if (zone === "hand") return owner;
  if (zone === "library") return 2 + owner;
  if (zone === "stack") return BATTLEFIELD + 1;
  if (zone === "graveyard") return 4 + owner;
  if (zone === "battlefield") return BATTLEFIELD;
  return (zone === "exile" ? 6 : zone === "command" ? 8 : 10) + owner;
}

const EMPTY_ZONES: readonly (readonly S.Ref[])[] = Array.from({ length: 14 }, () => S.NONE);

/** What a change can be felt by: what is on the battlefield, the status of objects, or anything else. */
export type Change = "battlefield" | "status" | "surroundings";

/** All that a game's future depends on, and nothing that can be worked out from the rest. Its parts are shared between forks. */
export abstract class Position {
  table: Table;
  /** By slot. */
  objects: readonly S.GameObject[] = S.NONE;
  /** The top last. */
  stack: readonly S.StackItem[] = S.NONE;
  pending: readonly S.Pending[] = S.NONE;
  lingering: readonly S.Lingering[] = S.NONE;
  turn = 0;
  priority: S.Player = 0;
  passes = 0;
  /** The next last. */
  extraTurns: readonly S.Player[] = S.NONE;
  attackers: readonly S.Ref[] = S.NONE;
  /** The most spells that one player cast last turn. */
  spellsLastTurn = 0;
  resolutions = 0;
  clock = 1;
  seed = 0;
  /** Set by reading the players, the turn, the history or a zone other than the battlefield. The board notes it. */
  lookedAround = false;
  /** A bit for each player. While it is clear, no card of their library is `LOCATED`. */
  located = 0;
  private playerStates: readonly S.PlayerState[] = S.NONE;
  private activePlayer: S.Player = 0;
  private currentStep: S.Step = "untap";
  private stepIndex = 0;
  private events: History | undefined;
  private zones = EMPTY_ZONES;
  private ownsObjects = false;
  private ownsZones = false;

  constructor(table: Table) {
    this.table = table;
  }

  abstract changed(what: Change): void;

  protected share(other: Position): void {
    this.objects = other.objects;
    this.stack = other.stack;
    this.pending = other.pending;
    this.lingering = other.lingering;
    this.turn = other.turn;
    this.priority = other.priority;
    this.passes = other.passes;
    this.extraTurns = other.extraTurns;
    this.attackers = other.attackers;
    this.spellsLastTurn = other.spellsLastTurn;
    this.resolutions = other.resolutions;
    this.clock = other.clock;
    this.seed = other.seed;
    this.playerStates = other.playerStates;
    this.activePlayer = other.activePlayer;
    this.currentStep = other.currentStep;
    this.events = other.events;
    this.zones = other.zones;
    other.ownsZones = false;
    this.stepIndex = other.stepIndex;
    this.located = other.located;
  }

  get players(): readonly S.PlayerState[] {
    this.lookedAround = true;
    return this.playerStates;
  }

  set players(players: readonly S.PlayerState[]) {
    this.playerStates = players;
    this.changed("surroundings");
  }

  get active(): S.Player {
    this.lookedAround = true;
    return this.activePlayer;
  }

  set active(player: S.Player) {
    this.activePlayer = player;
    this.changed("surroundings");
  }

  get step(): S.Step {
    this.lookedAround = true;
    return this.currentStep;
  }

  set step(step: S.Step) {
    this.stepNumber = S.STEPS.indexOf(step);
  }

  /** Its place in `STEPS`. */
  get stepNumber(): number {
    this.lookedAround = true;
    return this.stepIndex;
  }

  set stepNumber(number: number) {
    this.stepIndex = number;
    this.currentStep = S.STEPS[number];
    this.changed("surroundings");
  }

  /** This turn's events, the latest first. */
  get history(): History | undefined {
    this.lookedAround = true;
    return this.events;
  }

  set history(history: History | undefined) {
    this.events = history;
    this.changed("surroundings");
  }

  get battlefield(): readonly S.Ref[] {
    return this.zones[BATTLEFIELD];
  }

  /** A library's top is last. */
  zone(zone: Zone, owner: S.Player): readonly S.Ref[] {
    this.lookedAround = true;
    return this.zones[indexOf(zone, owner)];
  }

  protected putZone(zone: Zone, owner: S.Player, refs: readonly S.Ref[]): void {
    if (!this.ownsZones) this.zones = this.zones.slice();
    this.ownsZones = true;
    (this.zones as (readonly S.Ref[])[])[indexOf(zone, owner)] = refs;
  }

  /** For an object that has moved on, what was last known of it (CR 608.2h). */
  object(ref: S.Ref): S.GameObject {
    let object = this.objects[S.slotOf(ref)];
    while (object.ref !== ref) object = object.previous as S.GameObject;
    return object;
  }

  stackItem(ref: S.Ref): S.StackItem | undefined {
    for (const item of this.stack) if (item.ref === ref) return item;
    return undefined;
  }

  isLive(ref: S.Ref): boolean {
    if (!S.isObject(ref)) return ref >= 0 || this.stackItem(ref) !== undefined;
    const object = this.objects[S.slotOf(ref)];
    return object.ref === ref && object.zone !== "gone";
  }

  isIn(ref: S.Ref, zone: Zone): boolean {
    const object = S.isObject(ref) ? this.objects[S.slotOf(ref)] : undefined;
    return object?.ref === ref && object.zone === zone;
  }

  put(object: S.GameObject): void {
    if (!this.ownsObjects) this.objects = this.objects.slice();
    this.ownsObjects = true;
    (this.objects as S.GameObject[])[S.slotOf(object.ref)] = object;
    if (object.flags & S.LOCATED && object.zone === "library") this.located |= 1 << object.owner;
  }

  updatePlayer(player: S.Player, changes: Partial<S.PlayerState>): void {
    Object.assign(this.editPlayer(player), changes);
  }

  /** A copy that has taken the player's place, to be changed at once. */
  editPlayer(player: S.Player): Draft<S.PlayerState> {
    const { players } = this;
    const draft = copyPlayer(players[player]);
    this.players = player === 0 ? [draft, players[1]] : [players[0], draft];
    return draft;
  }

  setLingering(lingering: readonly S.Lingering[]): void {
    this.lingering = lingering;
    this.changed("battlefield");
  }

  /** Mulberry32. */
  random(below: number): number {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  }
}
