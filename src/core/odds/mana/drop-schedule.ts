import { MAX_TURN } from "../limits.ts";

/**
 * Which lands could all be in play and untapped on one turn: one drop a turn, none before its `release` turn,
 * and a tapped land before the turn itself. The sets that fit form a matroid, so a greedy choice is the best one.
 */
export class DropSchedule {
  /** By turn: the drops still free from that turn on, and those of them that a tapped land can use. */
  private readonly room = new Int32Array(MAX_TURN + 2);
  private readonly tappedRoom = new Int32Array(MAX_TURN + 2);

  reset(turn: number): void {
    this.room[1] = 0;
    for (let from = 1; from <= turn; from++) {
      this.room[from] = turn - from + 1;
      this.tappedRoom[from] = turn - from;
    }
  }

  /** Books a drop for the land if one is left. */
  book(release: number, tapped: boolean): boolean {
    for (let from = 1; from <= release; from++) {
      if (this.room[from] === 0 || (tapped && this.tappedRoom[from] === 0)) return false;
    }
    this.shift(release, tapped, -1);
    return true;
  }

  cancel(release: number, tapped: boolean): void {
    this.shift(release, tapped, 1);
  }

  unbooked(): number {
    return this.room[1];
  }

  private shift(release: number, tapped: boolean, by: number): void {
    for (let from = 1; from <= release; from++) {
      this.room[from] += by;
      if (tapped) this.tappedRoom[from] += by;
    }
  }
}
