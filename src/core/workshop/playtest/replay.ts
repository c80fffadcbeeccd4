import { playOut, Walker } from "../../machine.ts";
import { Refusal } from "../../refusal.ts";
import type { Path, SearchDetail, TreeNode } from "../../search/detail.ts";
import { seatsFor } from "../bots/seats.ts";
import { apply, newGame, type Position, workshop } from "../engine/machine.ts";
import type { Choice, Outcome, Question } from "../engine/play.ts";
import { NO_CARD, type Rules } from "../engine/rules.ts";
import { boardOf, type Side } from "./board.ts";
import { askingOf, labelOf, Narrator, printOutcome, seatName } from "./narrator.ts";
import { botsBySeat, type PlaytestSettings } from "./spec.ts";
import { type GameRow, rowOf } from "./tally.ts";

export interface Decided {
  readonly turn: number;
  readonly seat: number;
  readonly phase: string | null;
  readonly choices: readonly string[];
  /** The index of the one that was taken. */
  readonly chosen: number;
  /** What followed with no more choices to make. */
  readonly followed: readonly string[];
}

export interface Summary extends GameRow {
  readonly result: string;
  readonly line: Path;
}

export interface ReplayRequests {
  summary: { request: object; detail: Summary };
  children: { request: { readonly paths: readonly Path[] }; detail: SearchDetail<"children"> };
  board: { request: { readonly path: Path }; detail: readonly Side[] };
  text: { request: { readonly path: Path }; detail: string };
}

export type ReplayRequest = {
  [What in keyof ReplayRequests]: { readonly what: What; readonly game: number } & ReplayRequests[What]["request"];
}[keyof ReplayRequests];
export type ReplayDetail<What extends keyof ReplayRequests = keyof ReplayRequests> = ReplayRequests[What]["detail"];

function phaseOf({ table }: Position): string | null {
  return table.turn === 0 ? null : table.rules.phases[table.phase].name;
}

function nodeAt(position: Position, label: string, turn: number, followed: readonly string[]): TreeNode {
  const { table, asking } = position;
  const { outcome } = table;
  const kind = outcome?.kind === "stopped" ? "over" : "won";
  return {
    label,
    kind: "answer",
    followed,
    // The setup is drawn with the first turn.
    turn: Math.max(1, turn),
    now: table.turn === 0 ? "Setup" : `Turn ${table.turn}, ${seatName(table.active)}, ${phaseOf(position)}`,
    asking: asking && askingOf(table, asking.question),
    marks: [],
    children: asking?.question.choices.length ?? 0,
    end: outcome && { kind, why: printOutcome(table, outcome) },
  };
}

/** One game of a playtest, played again from its seed. Any other line from the same deal can be followed too. */
export class Replay {
  readonly summary: Summary;
  readonly setup: readonly string[];
  readonly #walker: Walker<Position, Choice>;

  constructor(rules: Rules, settings: Omit<PlaytestSettings, "games">, game: number) {
    const { dice, bots } = seatsFor(rules, botsBySeat(settings, rules.players), settings.seed, game);
    const narrator = new Narrator();
    const start = newGame(rules, dice, narrator);
    const { end, line } = playOut(workshop, start, bots);
    this.summary = { ...rowOf(game, end.table), result: printOutcome(end.table, end.table.outcome as Outcome), line };
    this.setup = narrator.lines;
    this.#walker = new Walker(workshop, start);
  }

  #at(path: Path): Position {
    const position = this.#walker.at(path);
    if (position) return position;
    throw new Refusal({ cause: "This game has no such line." });
  }

  decisions(path: Path = this.summary.line): Decided[] {
    this.#at(path);
    let position = this.#at([]);
    return path.map((chosen) => {
      const { table } = position;
      const { player, choices } = workshop.decisions(position) as Question;
      const asked = { turn: table.turn, seat: player + 1, phase: phaseOf(position) };
      const narrator = new Narrator();
      position = apply(position, choices[chosen], narrator);
      return { ...asked, choices: choices.map((choice) => labelOf(table, choice)), chosen, followed: narrator.lines };
    });
  }

  children(paths: readonly Path[]): ReplayDetail<"children"> {
    const childrenOf = (parent: Position): TreeNode[] =>
      (workshop.decisions(parent)?.choices ?? []).map((choice) => {
        const narrator = new Narrator();
        const child = apply(parent, choice, narrator);
        const card = choice.card === NO_CARD ? undefined : parent.table.face(choice.card).name;
        return { ...nodeAt(child, labelOf(parent.table, choice), parent.table.turn, narrator.lines), card };
      });
    const root: TreeNode = { ...nodeAt(this.#at([]), "Setup", 0, this.setup), kind: "start" };
    return { root, children: paths.map((path) => childrenOf(this.#at(path))) };
  }

  board(path: Path): readonly Side[] {
    const { table, asking } = this.#at(path);
    return boardOf(table, asking?.question.player, path.length > 0 ? this.#at(path.slice(0, -1)).table : undefined);
  }

  text(path: Path = this.summary.line): string {
    const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);
    const { table } = this.#at(path);
    return [
      "Setup",
      ...indented(this.setup),
      ...this.decisions(path).flatMap(({ turn, seat, choices, chosen, followed }) => [
        `Turn ${turn}, ${seatName(seat - 1)}: ${choices[chosen]}`,
        ...indented(followed),
      ]),
      ...(table.outcome ? [printOutcome(table, table.outcome)] : []),
    ].join("\n");
  }
}
