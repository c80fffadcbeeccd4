import type { GameEvent } from "../rules/events.ts";
import type { GameState } from "../rules/machine.ts";
import { TAPPED } from "../rules/state.ts";
import { handOf } from "./replay.ts";
import type { Witness } from "./tree.ts";

export function eventsBetween(before: GameState | undefined, after: GameState): GameEvent[] {
  const events: GameEvent[] = [];
  const seen = before?.turn === after.turn ? before.history : undefined;
  for (let past = after.history; past && past !== seen; past = past.earlier) events.push(past.event);
  return events.reverse();
}

function moveWords(state: GameState, { other, from, to }: GameEvent): string | undefined {
  const { face, flags, owner, card } = state.object(other);
  const name = to === "battlefield" ? face.name : card.name;
  if (to === "battlefield")
    return owner === 1 && from === "hand" ? undefined : `${name} enters${flags & TAPPED ? " tapped" : ""}`;
  if (from === "stack" || to === "stack" || to === "library" || (owner === 1 && from !== "battlefield"))
    return undefined;
  return `${name} goes to ${to === "exile" ? "exile" : to === "hand" ? "hand" : to === "command" ? "the command zone" : "the graveyard"}`;
}

function eventWords(state: GameState, events: readonly GameEvent[]): (string | undefined)[] {
  const drawn = events.flatMap(({ kind, subject }) => (kind === "draws" ? subject : []));
  return events.map((event) => {
    const { kind, player, subject, other } = event;
    if (kind === "draws") return player === 0 ? `Draw ${state.traits(subject).name}` : undefined;
    if (kind === "attack") return `${state.traits(subject).name} attacks`;
    return kind === "move" && !drawn.includes(other) ? moveWords(state, event) : undefined;
  });
}

function scoreWords(before: GameState, after: GameState): string[] {
  const [[ours, theirs], [oursNow, theirsNow]] = [before.players, after.players];
  const poison = theirsNow.counters.poison ?? 0;
  return [
    ours.life !== oursNow.life && `You go to ${oursNow.life}`,
    theirs.life !== theirsNow.life && `The opponent goes to ${theirsNow.life}`,
    poison !== (theirs.counters.poison ?? 0) && `The opponent has ${poison} poison`,
  ].filter((words) => words !== false);
}

/** Tells what happens between one spot and the next. An action that a question has paused is told as far as it has got. */
export class Narrator {
  readonly #start: GameState | undefined;
  readonly #told: (string | undefined)[] = [];
  #opening: GameState | undefined;

  constructor(start: GameState | undefined) {
    this.#start = start;
  }

  readonly witness: Witness = (before, after) => {
    if (before) this.#told.push(...eventWords(after, eventsBetween(before, after)));
    else this.#opening = after;
  };

  words(end: GameState): string[] {
    const start = this.#start;
    const partOf = (state: GameState | undefined): GameEvent[] =>
      state?.asking?.action ? eventsBetween(state.asking.from, state) : [];
    const told = [...this.#told, ...eventWords(end, partOf(end))].slice(partOf(start).length);
    const counts = new Map<string, number>();
    for (const words of told) if (words) counts.set(words, (counts.get(words) ?? 0) + 1);
    const mulligans = start?.asking?.question.topic === "mulligan" && start.seed !== end.seed;
    return [
      ...(!start || mulligans
        ? [
            `Hand: ${handOf(this.#opening ?? end)
              .sort()
              .join(", ")}`,
          ]
        : []),
      ...[...counts].map(([words, count]) => (count > 1 ? `${words} ×${count}` : words)),
      ...(start ? scoreWords(start, end) : []),
    ];
  }
}
