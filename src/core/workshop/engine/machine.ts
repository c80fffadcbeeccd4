import type { Bot, Machine } from "../../machine.ts";
import type { Choice, Question, Witness } from "./play.ts";
import type { Rules } from "./rules.ts";
import { Table } from "./table.ts";
import { advance } from "./turn.ts";
import { View } from "./view.ts";

export type GameBot = Bot<Question, View>;

/** Never changed once it is returned. */
export interface Position {
  readonly table: Table;
  /** A choice can fall within a step, so the game goes on by doing that step again, from `from`, with one more answer. */
  readonly asking?: { readonly question: Question; readonly from: Table; readonly answers: readonly number[] };
}

const PAUSED = Symbol("paused");

/** `witness` sees what follows the last of the answers. */
function proceed(start: Table, given: readonly number[], witness?: Witness): Position {
  for (let [from, answers] = [start, given]; ; answers = []) {
    const table = from.copy();
    let asked = 0;
    let question: Question | undefined;
    table.witness = answers.length === 0 ? witness : undefined;
    table.chooser = (next) => {
      if (asked + 1 === answers.length) table.witness = witness;
      if (asked < answers.length) return answers[asked++];
      question = next;
      throw PAUSED;
    };
    try {
      advance(table);
    } catch (thrown) {
      if (thrown !== PAUSED) throw thrown;
    }
    table.chooser = table.witness = undefined;
    if (question) return { table, asking: { question, from, answers } };
    if (table.outcome) return { table };
    from = table;
  }
}

export function newGame(rules: Rules, dice: number, witness?: Witness): Position {
  return proceed(new Table(rules, dice), [], witness);
}

export function apply({ asking }: Position, choice: Choice, witness?: Witness): Position {
  const index = asking?.question.choices.indexOf(choice) ?? -1;
  if (!asking || index < 0) throw new Error("That choice is not open in this position.");
  return proceed(asking.from, [...asking.answers, index], witness);
}

export const workshop: Machine<Position, Choice, View, Question> = {
  decisions: ({ asking }) => asking?.question,
  apply,
  viewOf: ({ table }, viewer) => new View(table, viewer),
};

/** The game that `playOut` would give, many times quicker, since no position is kept. */
export function playInPlace(rules: Rules, dice: number, bots: readonly GameBot[], witness?: Witness): Table {
  const table = new Table(rules, dice);
  const views = bots.map((_, seat) => new View(table, seat));
  table.witness = witness;
  table.chooser = (question) => bots[question.player](question, views[question.player]);
  while (!table.outcome) advance(table);
  return table;
}
