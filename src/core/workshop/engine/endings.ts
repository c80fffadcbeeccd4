import { holds } from "./play.ts";
import type { Ending, Formula } from "./rules.ts";
import type { Table } from "./table.ts";

function seatsIn(table: Table, mask: number): number[] {
  return Array.from({ length: table.rules.players }, (_, seat) => seat).filter((seat) => mask & (1 << seat));
}

export function scoreOf(table: Table, seat: number, formula: Formula): number {
  const { me } = table;
  table.me = seat;
  const score = Number(formula.read(table)) || 0;
  table.me = me;
  return score;
}

/** The one seat that the score and the tie-breakers put first. Nothing for a tie. */
function bestOf(table: Table, seats: readonly number[]): number | undefined {
  const { ranking, lowestWins } = table.rules;
  const leaders = ranking.reduce((level, formula, at) => {
    const scores = level.map((seat) => scoreOf(table, seat, formula) * (at === 0 && lowestWins ? -1 : 1));
    return level.filter((_, place) => scores[place] === Math.max(...scores));
  }, seats);
  return leaders.length === 1 ? leaders[0] : undefined;
}

/** A bit for each seat that is still in, and for which an ending's condition holds. */
export function seatsMeeting(table: Table, { when }: Ending): number {
  let met = 0;
  for (let seat = 0; seat < table.rules.players; seat++) {
    table.me = seat;
    if (table.isIn(seat) && holds(table, when)) met |= 1 << seat;
  }
  table.me = table.active;
  return met;
}

/** Tests the endings of one timing in the order of the file. The first that ends the game decides it. */
export function checkEndings(table: Table, timing: Ending["check"]): void {
  for (const ending of table.rules.endings) {
    if (table.outcome) return;
    const met = ending.check === timing ? seatsMeeting(table, ending) : 0;
    if (met === 0) continue;
    const { id: reason, result } = ending;
    if (result === "lose") {
      table.out |= met;
      for (const seat of seatsIn(table, met)) table.witness?.lost?.(table, seat);
    }
    const left = seatsIn(table, result === "win" ? met : ~table.out);
    if (result === "lose" && left.length > 1) continue;
    table.outcome = { kind: "ended", reason, winner: result === "draw" ? undefined : bestOf(table, left) };
  }
}
