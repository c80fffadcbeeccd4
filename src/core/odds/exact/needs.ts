import { EVERY_TYPE } from "../../cards/mana-cost.ts";
import type { Source } from "../mana/pool.ts";
import type { Model, Reading, Test } from "../model/model.ts";

// A mana mask says what still matters about mana: the types that do, as a palette, and these two bits.

/** A cost could still fail to be paid. */
export const PRICED = EVERY_TYPE + 1;
/** A land could still help by its amount alone. Without this bit, every drop is known to find a land. */
export const MORE_LANDS = PRICED * 2;

/** Whether a land can still make a difference to what is payable. */
export function matters(source: Source, mana: number): boolean {
  return (mana & (MORE_LANDS | source.palette)) !== 0;
}

/** What the open tests can still depend on. Everything else is forgotten, which is what lets states merge. */
export interface Needs {
  readonly readings: readonly Reading[];
  /** A turn is still to be played. */
  readonly turns: boolean;
  readonly line: boolean;
  /** Land drops matter for a reason other than mana. */
  readonly drops: boolean;
  readonly mana: number;
}

export function needsOf(model: Model, tests: readonly Test[]): Needs {
  const readings = [...new Set(tests.flatMap((test) => (test.kind === "count" ? [test.reading] : [])))];
  const gates = tests.flatMap((test) => (test.kind === "gate" ? [test.price] : []));
  const turns = tests.some((test) => test.turn > 0);
  const spells = model.line.map((piece) => model.pieces[piece]);
  // Casting a card that is also a land changes which land the next drop plays.
  const moves = spells.some(({ ability, dredge, land }) => ability !== undefined || dredge > 0 || land);
  const read = readings.some(({ place, members }) => place !== "library" && model.line.some((piece) => members[piece]));
  const line = turns && spells.length > 0 && (moves || read || gates.length > 0);
  const prices = line ? spells.flatMap(({ spell, ability }) => [spell?.price, ability?.activation]) : [];
  const wants = [...gates, ...prices].reduce((palette, price) => palette | (price?.wants ?? 0), 0);
  const drops = model.pieces.some(
    ({ land, ability, spell }, piece) =>
      (ability !== undefined && ["landdrop", "landfall", "activate"].includes(ability.on)) ||
      (land && line && spell !== undefined) ||
      (land && line && spells.some((one) => (one.ability?.discard?.tier[piece] ?? -1) >= 0)) ||
      (land && readings.some(({ place, members }) => place === "battlefield" && members[piece])),
  );
  return {
    readings,
    turns,
    line,
    drops: turns && drops,
    mana: line || gates.length > 0 ? PRICED | MORE_LANDS | wants : 0,
  };
}

/** Once the last turn has been played, only the counts are left. */
export function afterPlay({ readings }: Needs): Needs {
  return { readings, turns: false, line: false, drops: false, mana: 0 };
}
