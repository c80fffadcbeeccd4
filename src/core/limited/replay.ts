import type { GameEvent } from "../rules/events.ts";
import { apply, type GameState, newGame } from "../rules/machine.ts";
import { type Choice, isObject, NOBODY, type Player, type Ref } from "../rules/state.ts";
import type { Setup } from "../rules/table.ts";
import { targeted } from "../rules/targets.ts";
import { type View, viewOf } from "../rules/view.ts";
import { printCount } from "../runs/figures.ts";
import { eventsBetween } from "../search/narration.ts";

/** Something that happened, and the position after it. */
export interface Moment {
  readonly lines: readonly string[];
  readonly view: View;
}

const LEAVING: Readonly<Record<string, string>> = {
  graveyard: "goes to the graveyard",
  exile: "is exiled",
  hand: "returns to hand",
  library: "goes to the library",
};

/** Tells a game as one of its players saw it. */
class Teller {
  readonly #viewer: Player;

  constructor(viewer: Player) {
    this.#viewer = viewer;
  }

  opening(state: GameState, mulligans: readonly number[]): string[] {
    const taken = ([0, 1] as const).filter((player) => mulligans[player] > 0);
    return [
      ...taken.map((player) => `${this.#does(player, "take")} ${printCount(mulligans[player], "mulligan")}`),
      `${this.#does(state.active, "start")} the game`,
    ];
  }

  between(before: GameState, after: GameState): string[] {
    const events = eventsBetween(before, after);
    const told = [
      ...events.flatMap((event) => this.#event(after, event, events) ?? []),
      ...after.stack.flatMap((item) => {
        if (before.stack.some(({ ref }) => ref === item.ref)) return [];
        const [name, aims] = [this.#name(after, item.frame.source), targeted(item.program, item.frame)];
        const aimed =
          aims.length > 0 ? `targets ${aims.map((ref) => this.#name(after, ref)).join(" and ")}` : undefined;
        return item.kind === "spell"
          ? aimed
            ? `${name} ${aimed}`
            : []
          : `${name}'s ability ${aimed ?? "goes on the stack"}`;
      }),
      ...([0, 1] as const).flatMap((player) => {
        const { life } = after.players[player];
        return life === before.players[player].life
          ? []
          : `${this.#does(player, "go", "goes")} to ${`${life}`.replace("-", "−")}`;
      }),
    ];
    const counts = new Map<string, number>();
    for (const line of told) counts.set(line, (counts.get(line) ?? 0) + 1);
    return [...counts].map(([line, count]) => (count > 1 ? `${line} ×${count}` : line));
  }

  ending({ outcome }: GameState): string {
    if (outcome?.kind === "won") return this.#does(outcome.winner, "win");
    return outcome?.kind === "drawn" ? "The game is a draw" : "The game is stopped with no result";
  }

  #event(state: GameState, event: GameEvent, all: readonly GameEvent[]): string | undefined {
    const { kind, player, subject, other, amount, name } = event;
    const named = (ref: Ref): string => this.#name(state, ref);
    switch (kind) {
      case "draws":
        return `${this.#does(player, "draw")} ${player === this.#viewer ? named(subject) : "a card"}`;
      case "plays":
      case "casts":
      case "discards":
      case "sacrifices":
        return `${this.#does(player, kind.slice(0, -1))} ${named(subject)}`;
      case "attack":
        return `${named(subject)} attacks${isObject(other) ? ` ${named(other)}` : ""}`;
      case "block":
        return `${named(subject)} blocks ${named(other)}`;
      case "damage":
        return name === "combat" ? undefined : `${named(subject)} deals ${amount} to ${named(other)}`;
      case "counters":
        return isObject(subject) ? `${named(subject)} gets ${printCount(amount, `${name} counter`)}` : undefined;
      case "move": {
        const isTold = all.some((one) =>
          one.kind === "plays" ? one.subject === other : one.kind === "sacrifices" && one.subject === subject,
        );
        if (isTold) return undefined;
        if (event.to === "battlefield") return `${named(other)} enters`;
        return event.from === "battlefield" ? `${named(subject)} ${LEAVING[event.to ?? ""] ?? "leaves"}` : undefined;
      }
      default:
        return undefined;
    }
  }

  #does(player: Player, verb: string, third = `${verb}s`): string {
    return player === this.#viewer ? `You ${verb}` : `The opponent ${third}`;
  }

  #name(state: GameState, ref: Ref): string {
    if (ref === 0 || ref === 1) return ref === this.#viewer ? "you" : "the opponent";
    return ref !== NOBODY && isObject(ref) ? state.traits(ref).name : "a spell or ability";
  }
}

/** Plays the choices again. Where a card throws, the last moment says so. */
export function momentsOf(setup: Setup, choices: readonly Choice[], viewer: Player): Moment[] {
  const teller = new Teller(viewer);
  const moments: Moment[] = [];
  const mulligans = [0, 0];
  let state = newGame(setup);
  let settled: GameState | undefined;
  const note = (lines: readonly string[]): number => moments.push({ lines, view: viewOf(state, viewer) });
  try {
    for (const choice of choices) {
      const question = state.asking?.question;
      if (question?.topic === "mulligan" && choice.kind === "answer") mulligans[question.player] += choice.value;
      state = apply(state, choice);
      // An action that has stopped to ask is played from its start once it is answered.
      if (state.asking) continue;
      const lines = settled ? teller.between(settled, state) : teller.opening(state, mulligans);
      if (lines.length > 0) note(lines);
      settled = state;
    }
    note([teller.ending(state)]);
  } catch (error) {
    note([`Foretell met a bug here: ${error instanceof Error ? error.message : error}`]);
  }
  return moments;
}
