import type { Zone } from "../abilities/script/things.ts";
import { type Board, workOutBoard } from "./board.ts";
import { copyMemory, copyObject, type Draft } from "./copies.ts";
import type { Batch } from "./events.ts";
import { byLot } from "./lots.ts";
import type { ManaSource } from "./mana/sources.ts";
import { type Change, Position } from "./position.ts";
import type { Stricture } from "./program.ts";
import * as S from "./state.ts";
import { BLANK, type Traits } from "./traits.ts";

/** A question that stopped an action. The action is done again from `from`, with one more answer. */
export interface Asking {
  readonly question: S.Question;
  readonly from: Game;
  readonly action: S.Choice | undefined;
  readonly answers: readonly number[];
  readonly guide: Guide | undefined;
}

/**
 * Sees each question first. It may answer, which spares a replay, or put it to the player with `game.await`.
 * It must do the same each time that the action is replayed.
 */
export type Guide = (game: Game, question: S.Question) => number;

/** Thrown to stop an action. Not errors, whose stack traces would cost more than the action. */
export const PAUSE: object = {};
export const ILLEGAL: object = {};
export const OVER: object = {};

/**
 * A position, what has been worked out from it, and the action under way. Only the action that forked it changes it. That
 * lets the rules be plain code which asks its questions as it goes, while every finished game stays a value that is cheap to keep.
 */
export class Game extends Position {
  /** Actions that were begun at this priority and proved impossible. */
  barred: readonly S.Choice[] = S.NONE;
  outcome: S.Outcome | undefined;
  asking: Asking | undefined;

  cachedBoard: Board | undefined;
  /** The board before, whose lists of rules and triggers are often still right. */
  lastBoard: Board | undefined;
  /** By player. `sourcesLook` when working them out read the surroundings. */
  cachedSources: readonly (readonly ManaSource[] | undefined)[] = S.NONE;
  sourcesLook = false;
  /** State-based actions may have something to do to a permanent. */
  unsettled = true;

  // Alive only during an action.
  batch: Batch | undefined;
  /** A card that is being judged as the spell or land that it would be. */
  guise: { readonly ref: S.Ref; readonly face: Traits; readonly player: S.Player } | undefined;
  question: S.Question | undefined;
  private answers: readonly number[] = S.NONE;
  private guide: Guide | undefined;
  /** How many of the player's answers the action has used. */
  answered = 0;

  fork(answers: readonly number[], guide?: Guide): Game {
    const game = new Game(this.table);
    game.share(this);
    game.cachedBoard = this.cachedBoard;
    game.lastBoard = this.lastBoard;
    game.unsettled = this.unsettled;
    game.cachedSources = this.cachedSources;
    game.sourcesLook = this.sourcesLook;
    game.answers = answers;
    game.guide = guide;
    return game;
  }

  get board(): Board {
    return this.cachedBoard ?? workOutBoard(this);
  }

  setZone(zone: Zone, owner: S.Player, refs: readonly S.Ref[]): void {
    const matters = zone === "battlefield" && !this.leavesBoardAlone(refs);
    this.putZone(zone, owner, refs);
    this.changed(
      matters ? "battlefield" : zone === "library" || zone === "hand" || zone === "stack" ? "surroundings" : "status",
    );
    this.unsettled ||= zone === "battlefield";
  }

  /** Where no effect changes characteristics, a permanent with no static or triggered ability comes and goes unfelt. */
  private leavesBoardAlone(battlefield: readonly S.Ref[]): boolean {
    if (this.cachedBoard?.layered !== false) return false;
    const fewer = battlefield.length < this.battlefield.length ? battlefield : this.battlefield;
    const more = fewer === battlefield ? this.battlefield : battlefield;
    let kept = 0;
    for (const ref of more) {
      const { face, counters } = this.objects[S.slotOf(ref)];
      if (ref === fewer[kept]) kept++;
      else if (face.abilities.statics.length + face.abilities.triggered.length > 0 || counters !== S.NO_COUNTERS)
        return false;
    }
    return kept === fewer.length;
  }

  traits(ref: S.Ref): Traits {
    if (!S.isObject(ref)) return BLANK;
    if (this.guise?.ref === ref) return this.guise.face;
    const object = this.objects[S.slotOf(ref)];
    if (object.ref !== ref) return this.object(ref).face;
    return object.zone === "battlefield" ? this.board.traitsOf(object) : object.face;
  }

  has(ref: S.Ref, keywordBits: number): boolean {
    return (this.traits(ref).abilities.bits & keywordBits) !== 0;
  }

  controller(ref: S.Ref): S.Player {
    if (S.isPlayer(ref)) return ref;
    if (ref < 0) return this.stackItem(ref)?.frame.you ?? this.active;
    if (this.guise?.ref === ref) return this.guise.player;
    const object = this.objects[S.slotOf(ref)];
    if (object.ref !== ref) return this.object(ref).controller;
    return (object.zone === "battlefield" ? this.board.controllers?.get(ref) : undefined) ?? object.controller;
  }

  /** Whether some effect applies this rule to the subject. */
  rule(kind: Stricture, subject: S.Ref, other: S.Ref = S.NOBODY): boolean {
    const rules = this.board.rulesOf(kind);
    for (let at = 0; at < rules.length; at++)
      if (rules[at].rule.covers(this, rules[at].frame, subject, other)) return true;
    return false;
  }

  total(kind: "needs-blockers" | "costs" | "extra-lands" | "toxic", subject: S.Ref, other: S.Ref = S.NOBODY): number {
    let sum = 0;
    const rules = this.board.rulesOf(kind);
    for (let at = 0; at < rules.length; at++) {
      const { rule, frame } = rules[at];
      if (rule.covers(this, frame, subject, other)) sum += rule.amount(this, frame);
    }
    return sum;
  }

  update(ref: S.Ref, changes: Partial<S.GameObject>): void {
    this.put(Object.assign(copyObject(this.objects[S.slotOf(ref)]), changes));
    const visible = changes.counters !== undefined || changes.attachedTo !== undefined || changes.face !== undefined;
    this.changed(visible ? "battlefield" : "status");
    this.unsettled ||= changes.damage !== undefined;
  }

  flag(ref: S.Ref, bits: number, on: boolean): void {
    const object = copyObject(this.objects[S.slotOf(ref)]);
    object.flags = on ? object.flags | bits : object.flags & ~bits;
    this.put(object);
    if (bits === S.SICK || (bits === S.TAPPED && !this.cachedBoard?.readsTapping)) this.cachedSources = S.NONE;
    else this.changed(object.zone === "battlefield" ? "status" : "surroundings");
    this.unsettled ||= bits === S.DEATHTOUCHED;
  }

  remember(ref: S.Ref, changes: Partial<S.Memory>): void {
    if (this.isLive(ref)) Object.assign(this.editMemory(ref), changes);
  }

  /** A copy that has taken the place of a live object's memory, to be changed at once. */
  editMemory(ref: S.Ref): Draft<S.Memory> {
    const object = copyObject(this.objects[S.slotOf(ref)]);
    const draft = copyMemory(object.memory);
    object.memory = draft;
    this.put(object);
    this.changed(object.zone === "stack" ? "surroundings" : "status");
    return draft;
  }

  /** Most boards outlive all but a change to the battlefield. A volatile one can also read objects' status, and a few read more. */
  changed(what: Change): void {
    const board = this.cachedBoard;
    if (what !== "surroundings" || this.sourcesLook || board?.readsSurroundings) this.cachedSources = S.NONE;
    if (what !== "battlefield" && !(what === "status" ? board?.volatile : board?.readsSurroundings)) return;
    this.lastBoard = board ?? this.lastBoard;
    this.cachedBoard = undefined;
    this.unsettled = true;
  }

  ask(question: S.Question): number {
    return this.guide && question.values.length > 1 ? this.guide(this, question) : this.await(question);
  }

  /** Stops the action if the question has not been answered yet. */
  await(question: S.Question): number {
    if (question.values.length === 1) return question.values[0];
    if (this.answered < this.answers.length) return this.answers[this.answered++];
    this.question = question;
    throw PAUSE;
  }

  /** The order depends on which cards they are and not on the order given, so equal positions stay equal. */
  shuffled(refs: readonly S.Ref[]): S.Ref[] {
    return refs.length < 2 ? refs.slice() : byLot(this, refs, this.random(2 ** 32));
  }

  end(outcome: S.Outcome): never {
    this.outcome = outcome;
    throw OVER;
  }
}
