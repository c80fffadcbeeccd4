import type { Action } from "../detail.ts";
import { Pool } from "../mana/pool.ts";
import type { Model, Piece, Reading } from "../model/model.ts";
import { Library } from "./library.ts";
import { Pile } from "./pile.ts";
import type { Random } from "./random.ts";

/** A card that was played or cast, or put onto the battlefield by an effect. */
export interface Permanent {
  piece: number;
  how: "played" | "cast" | "put";
  since: number;
  activatedOn: number;
  /** A ritual, or a land on the turn of its sacrifice, is gone but has mana in the pool. */
  gone: boolean;
}

/** One dealt game: real cards in real zones. It shares no state and no rule of play with the exact engine. */
export class Table {
  readonly model: Model;
  readonly pieces: readonly Piece[];
  readonly random: Random;
  readonly library: Library;
  /** Uncast commanders are in here too, and are never counted. With no declared drop, lands never leave it. */
  readonly hand: Pile;
  readonly graveyard: Pile;
  readonly cast: Pile;
  /** Lands played from hand, which a count of the hand still takes in. */
  readonly played: Pile;
  /** With no declared drop: the lands held, and the first turn that each could be played. */
  readonly lands: Pile;
  readonly playableOn: number[] = [];
  /** The first `inPlay` of these are in use. The rest are kept from earlier games, to be reused. */
  readonly permanents: Permanent[] = [];
  inPlay = 0;
  readonly pool = new Pool();
  turn = 0;
  /** The turn that `pool` was filled for. */
  pooledOn = -1;
  pastDrop = false;
  drops = 0;
  landfalls = 0;
  log: ((action: Action, piece: number) => void) | undefined;

  constructor(model: Model, random: Random) {
    const cards = model.pieces.reduce((total, { qty }) => total + qty, 0);
    this.model = model;
    this.pieces = model.pieces;
    this.random = random;
    this.library = new Library(model, random);
    this.hand = new Pile(cards);
    this.graveyard = new Pile(cards);
    this.played = new Pile(cards);
    this.lands = new Pile(cards);
    // A dredged card can be cast again, but each dredge uses up some of the library.
    this.cast = new Pile(cards * 2);
  }

  clear(): void {
    this.library.gather();
    this.hand.size = this.graveyard.size = this.cast.size = this.played.size = this.lands.size = 0;
    this.inPlay = this.turn = this.drops = this.landfalls = 0;
    this.pooledOn = -1;
    this.pastDrop = false;
  }

  toHand(piece: number): void {
    this.hand.push(piece);
    if (this.model.landDrop || !this.pieces[piece].land) return;
    this.playableOn[this.lands.size] = Math.max(1, this.turn + (this.pastDrop ? 1 : 0));
    this.lands.push(piece);
  }

  enter(piece: number, how: Permanent["how"]): Permanent {
    this.permanents[this.inPlay] ??= { piece, how, since: 0, activatedOn: 0, gone: false };
    const permanent = this.permanents[this.inPlay++];
    permanent.piece = piece;
    permanent.how = how;
    permanent.since = this.turn;
    permanent.activatedOn = 0;
    permanent.gone = false;
    if (how !== "cast" && this.pieces[piece].land) this.landfalls++;
    return permanent;
  }

  /** This turn's mana. */
  mana(): Pool {
    const { pool, pieces, turn } = this;
    if (this.pooledOn === turn) return pool;
    this.pooledOn = turn;
    pool.reset(turn);
    for (let index = 0; index < this.lands.size; index++) {
      const source = pieces[this.lands.cards[index]].landSource;
      if (source) pool.addInHand(source, this.playableOn[index]);
    }
    for (let index = 0; index < this.inPlay; index++) {
      const { piece, how, since } = this.permanents[index];
      const source = how === "cast" ? pieces[piece].spell?.source : pieces[piece].landSource;
      if (source && (how !== "put" || since < turn)) pool.addInPlay(source, turn - since);
    }
    return pool;
  }

  count({ place, members }: Reading): number {
    switch (place) {
      case "hand":
        return this.countHand(members);
      case "library":
        return this.library.count(members);
      case "graveyard":
        return this.graveyard.count(members);
      case "cast":
        return this.cast.count(members);
      case "battlefield":
        return this.countBattlefield(members);
    }
  }

  private countHand(members: Reading["members"]): number {
    let found = this.played.count(members);
    for (let index = 0; index < this.hand.size; index++) {
      const piece = this.hand.cards[index];
      if (members[piece] && !this.pieces[piece].commander) found++;
    }
    return found;
  }

  private countBattlefield(members: Reading["members"]): number {
    let found = 0;
    for (let index = 0; index < this.inPlay; index++) {
      const { piece, gone } = this.permanents[index];
      if (members[piece] && !gone) found++;
    }
    // With no declared drop, these lands are played first, each as early as it can be.
    for (let index = 0, freeOn = 1; index < this.lands.size; index++) {
      if (!members[this.lands.cards[index]]) continue;
      const playedOn = Math.max(freeOn, this.playableOn[index]);
      if (playedOn <= this.turn) found++;
      freeOn = playedOn + 1;
    }
    return found;
  }
}
