/** The choices that are open to one player. */
export interface Decision<Choice> {
  readonly player: number;
  readonly choices: readonly Choice[];
}

/** A game as bots, replays and the explorer know it. Magic's rules engine is one, and so is each Workshop game. */
export interface Machine<State, Choice, View, Asked extends Decision<Choice> = Decision<Choice>> {
  /** Nothing once the game is over. */
  decisions(state: State): Asked | undefined;
  /** The position at the next decision. `state` is left as it was. */
  apply(state: State, choice: Choice): State;
  /** All that one player may know. */
  viewOf(state: State, viewer: Asked["player"]): View;
}

/** Gives the index of its choice. It is handed a view, and never the state. */
export type Bot<Asked, View> = (decision: Asked, view: View) => number;

/** Plays to the end, with a bot for each seat. `line` holds the index of each choice. */
export function playOut<State, Choice, View, Asked extends Decision<Choice>>(
  machine: Machine<State, Choice, View, Asked>,
  start: State,
  bots: readonly Bot<Asked, View>[],
): { readonly end: State; readonly line: readonly number[] } {
  const line: number[] = [];
  let state = start;
  for (let asked = machine.decisions(state); asked; asked = machine.decisions(state)) {
    const index = bots[asked.player](asked, machine.viewOf(state, asked.player));
    line.push(index);
    state = machine.apply(state, asked.choices[index]);
  }
  return { end: state, line };
}

/** Finds positions by the indices of their choices. It keeps the last line, since the next is usually close to it. */
export class Walker<State, Choice> {
  readonly #machine: Pick<Machine<State, Choice, unknown>, "decisions" | "apply">;
  readonly #states: State[];
  readonly #line: number[] = [];

  constructor(machine: Pick<Machine<State, Choice, unknown>, "decisions" | "apply">, start: State) {
    this.#machine = machine;
    this.#states = [start];
  }

  /** Nothing if the game has no such line. */
  at(path: readonly number[]): State | undefined {
    const [states, line] = [this.#states, this.#line];
    let depth = 0;
    while (depth < path.length && line[depth] === path[depth]) depth++;
    if (depth < path.length) [line.length, states.length] = [depth, depth + 1];
    for (; depth < path.length; depth++) {
      const choice = this.#machine.decisions(states[depth])?.choices[path[depth]];
      if (choice === undefined) return undefined;
      states.push(this.#machine.apply(states[depth], choice));
      line.push(path[depth]);
    }
    return states[path.length];
  }
}
