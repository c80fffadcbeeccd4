import type { Trigger } from "../criteria/schema.ts";
import { type Ability, type Model, waitsForTarget } from "../model/model.ts";
import { replacesDrop } from "../model/reach.ts";
import { draw, resolve, sift } from "./effects.ts";
import type { Table } from "./table.ts";

/** Plays the declared line at a table, a turn at a time. */
export class Pilot {
  private readonly table: Table;
  private readonly model: Model;
  /** By piece: its place in the order of land drops, or Infinity. */
  private readonly dropRank: readonly number[];
  private readonly upkeeps: readonly number[];
  private readonly attackers: readonly number[];
  private readonly landfalls: readonly number[];
  private readonly activations: readonly number[];
  private readonly chapters: readonly number[];

  constructor(table: Table) {
    const { model } = table;
    const firing = (on: Trigger): number[] => model.line.filter((piece) => model.pieces[piece].ability?.on === on);
    const drops = model.landDrop?.order ?? [];
    this.table = table;
    this.model = model;
    this.dropRank = model.pieces.map((_, piece) =>
      drops.includes(piece) ? drops.indexOf(piece) : Number.POSITIVE_INFINITY,
    );
    this.upkeeps = firing("upkeep");
    this.attackers = firing("attack");
    this.landfalls = firing("landfall");
    this.activations = firing("activate");
    this.chapters = drops.filter((piece) => model.pieces[piece].ability?.after);
  }

  playTurn(): void {
    const { table, model } = this;
    table.turn++;
    table.pastDrop = false;
    if (this.upkeeps.length > 0) this.fireMills(this.upkeeps, 1);
    if (table.turn > 1 || model.drawsOnTurnOne) draw(table, 1);
    if (this.chapters.length > 0) this.fireChapters();
    if (model.landDrop) {
      this.searchBeforeDrop(model.landDrop.tier);
      this.playLand();
    } else if (table.drops < table.lands.size) {
      table.drops++;
      table.landfalls++;
    }
    table.pastDrop = true;
    if (model.line.length === 0) return;
    do this.fireLandfalls();
    while (this.takeAction());
    this.fireMills(this.attackers, 1);
  }

  private fireMills(pieces: readonly number[], youngest: number): void {
    const { table } = this;
    for (const piece of pieces) {
      const mill = table.pieces[piece].ability?.mill;
      for (let index = 0; mill && index < table.inPlay; index++) {
        const permanent = table.permanents[index];
        const age = table.turn - permanent.since;
        if (permanent.piece !== piece || permanent.how !== "cast" || age < youngest) continue;
        sift(table, mill, Number(mill.count) + mill.grows * (age - 1));
      }
    }
  }

  private fireLandfalls(): void {
    for (; this.table.landfalls > 0; this.table.landfalls--) this.fireMills(this.landfalls, 0);
  }

  private fireChapters(): void {
    const { table } = this;
    for (const piece of this.chapters) {
      const ability = table.pieces[piece].ability;
      for (let index = 0; ability && index < table.inPlay; index++) {
        const land = table.permanents[index];
        if (land.piece !== piece || land.how !== "played" || land.since + ability.after !== table.turn) continue;
        resolve(table, ability);
        land.gone = ability.sacrifice;
        if (land.gone) table.log?.("sacrifice", piece);
      }
    }
  }

  /** Where the land that the drop would play is in the hand, or -1. */
  private bestLand(): number {
    const { hand } = this.table;
    let [best, rank] = [-1, Number.POSITIVE_INFINITY];
    for (let index = 0; index < hand.size; index++) {
      if (this.dropRank[hand.cards[index]] >= rank) continue;
      best = index;
      rank = this.dropRank[hand.cards[index]];
    }
    return best;
  }

  private searchBeforeDrop(tier: readonly number[]): void {
    const { table } = this;
    for (const piece of this.activations) {
      const ability = table.pieces[piece].ability;
      if (ability?.search?.to !== "hand" || ability.discard || this.readyCopy(piece) < 0) continue;
      const found = table.library.find(ability.search.wanted);
      const held = this.bestLand();
      const better = found >= 0 && tier[found] >= 0 && (held < 0 || tier[found] < tier[table.hand.cards[held]]);
      if (better && this.activate(piece, ability)) return;
    }
  }

  private playLand(): void {
    const { table } = this;
    const index = this.bestLand();
    if (index < 0) return;
    const piece = table.hand.removeAt(index);
    const { landSource, ability } = table.pieces[piece];
    table.log?.("play", piece);
    table.played.push(piece);
    const land = table.enter(piece, "played");
    if (landSource && table.pooledOn === table.turn) table.pool.addInPlay(landSource, 0);
    if (ability?.on !== "landdrop" || ability.after > 0) return;
    land.gone = resolve(table, ability) && replacesDrop(ability);
    if (land.gone) table.log?.("sacrifice", piece);
  }

  private takeAction(): boolean {
    const { table } = this;
    for (const piece of this.model.line) {
      const { spell, ability } = table.pieces[piece];
      if (ability?.activation && this.activate(piece, ability)) return true;
      const index = table.hand.indexOf(piece);
      if (index < 0 || !spell || !table.mana().canPay(spell.price)) continue;
      if (ability && waitsForTarget(ability) && !this.hasTarget(ability)) continue;
      table.log?.(spell.cycles ? "cycle" : "cast", piece);
      table.hand.removeAt(index);
      table.pool.charge(spell.spent);
      if (spell.source) table.pool.addInPlay(spell.source, 0);
      if (!spell.cycles) table.cast.push(piece);
      if (spell.permanent || spell.source) table.enter(piece, "cast").gone = !spell.permanent;
      if (!spell.permanent) table.graveyard.push(piece);
      if (ability?.on === "cast" || ability?.on === "cycle") resolve(table, ability);
      return true;
    }
    return false;
  }

  private hasTarget({ reanimation }: Ability): boolean {
    return reanimation?.order.some((piece) => this.table.graveyard.indexOf(piece) >= 0) ?? false;
  }

  private readyCopy(piece: number): number {
    const { permanents, inPlay, turn } = this.table;
    for (let index = 0; index < inPlay; index++) {
      const one = permanents[index];
      if (one.piece === piece && one.how === "cast" && !one.gone && one.activatedOn < turn) return index;
    }
    return -1;
  }

  private activate(piece: number, ability: Ability): boolean {
    const { table } = this;
    const { activation, discard } = ability;
    const index = this.readyCopy(piece);
    if (index < 0 || !activation) return false;
    if (discard && table.hand.list().filter((one) => discard.tier[one] >= 0).length < discard.count) return false;
    if (!table.mana().canPay(activation)) return false;
    table.log?.("activate", piece);
    table.pool.charge(activation);
    table.permanents[index].activatedOn = table.turn;
    table.permanents[index].gone = ability.sacrifice;
    resolve(table, ability);
    return true;
  }
}
