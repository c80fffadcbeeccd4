import { Refusal } from "../refusal.ts";
import type { Action, ExampleGame, Examples, ExampleTurn } from "./detail.ts";
import { compile } from "./model/compile.ts";
import { lastTurnOf, OPENER, satisfies } from "./model/model.ts";
import { describeTest } from "./model/questions.ts";
import { Random } from "./sample/random.ts";
import { Sampler } from "./sample/sampler.ts";
import type { OddsSpec } from "./spec.ts";
import { type Findings, playedOptimum } from "./stages.ts";

const EACH = 3;
const MOST_GAMES = 20_000;

interface Logged {
  readonly turn: number;
  readonly action: Action;
  readonly piece: number;
}

/** The first few dealt games that pass a criterion, and the first few that fail it. */
export function examplesOf(spec: OddsSpec, findings: Findings, criterion: number): Examples {
  const { model } = compile(spec);
  const question = model.questions[criterion];
  if (question?.kind !== "criterion")
    throw new Refusal({ cause: `This run has no criterion number ${criterion + 1}.` });
  const sampler = new Sampler(
    model,
    [question],
    playedOptimum(model, findings.optimum),
    new Random(spec.settings.seed, criterion),
  );
  const log: Logged[] = [];
  sampler.table.log = (action, piece) => log.push({ turn: sampler.table.turn, action, piece });

  const turnOf = (turn: number): ExampleTurn => {
    const events: { action: Action; cards: string[] }[] = [];
    for (const { action, piece } of log.filter((one) => one.turn === turn)) {
      const last = events.at(-1);
      const joins = last?.action === action && !(action === "mulligan" && last.cards.length === OPENER);
      if (joins) last.cards.push(model.pieces[piece].card.name);
      else events.push({ action, cards: [model.pieces[piece].card.name] });
    }
    const clauses = sampler.tests.flatMap((test, index) => {
      const value = sampler.values[index];
      return test.turn === turn ? [{ label: describeTest(test), value, holds: satisfies(test, value) }] : [];
    });
    return { turn, events, clauses };
  };

  const [failing, passing]: ExampleGame[][] = [[], []];
  let dealt = 0;
  for (; dealt < MOST_GAMES && failing.length + passing.length < 2 * EACH; dealt++) {
    log.length = 0;
    sampler.play();
    const games = sampler.answer(0) ? passing : failing;
    if (games.length < EACH)
      games.push({ turns: Array.from({ length: lastTurnOf(question) + 1 }, (_, turn) => turnOf(turn)) });
  }
  return { what: "examples", passing, failing, dealt };
}
