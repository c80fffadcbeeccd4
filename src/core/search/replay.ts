import { Refusal } from "../refusal.ts";
import type { GameState } from "../rules/machine.ts";
import { countBits } from "../rules/traits.ts";
import type { Path } from "./detail.ts";
import type { FoundLine } from "./passes.ts";
import type { Scenario } from "./scenario.ts";
import type { Spot } from "./tree.ts";

export const handOf = (state: GameState): string[] => state.zone("hand", 0).map((ref) => state.object(ref).card.name);

export interface Replay {
  /** From the root to the end of the path. */
  readonly spots: readonly Spot[];
  readonly last: Spot;
  summary(): FoundLine;
}

/** Plays a game again from its seed. */
export function replay(scenario: Scenario, game: number, path: Path): Replay {
  const { tree, spec } = scenario;
  if (game >= spec.settings.games) throw new Refusal({ cause: `This run has no game ${game + 1}.` });
  let kept: GameState | undefined;
  const witness = (_: unknown, after: GameState): void => {
    kept ??= after;
  };
  const spots = [tree.root(scenario.setup(game), witness)];
  for (const [depth, index] of path.entries()) {
    if (!spots[depth].choices[index]) throw new Refusal({ cause: "This game has no such line." });
    spots.push(tree.child(spots[depth], index, witness));
  }
  const last = spots[path.length];
  const summary = (): FoundLine => {
    const made = path.map((index, depth) => ({ state: spots[depth].state, choice: spots[depth].choices[index] }));
    const used = made.flatMap(({ state, choice }) =>
      "card" in choice ? state.object(choice.card) : "source" in choice ? state.object(choice.source) : [],
    );
    const sentBack = made.filter(
      ({ state, choice }) =>
        state.asking?.question.topic === "mulligan" && choice.kind === "answer" && choice.value === 1,
    );
    // A Leyline has left the hand by the time that the game begins.
    const opening = kept ?? last.state;
    const early = opening.battlefield
      .map((ref) => opening.object(ref))
      .filter(({ previous }) => previous?.zone === "hand");
    return {
      path,
      goals: countBits(last.met),
      opener: [...handOf(opening), ...early.map(({ card }) => card.name)].sort(),
      mulligans: sentBack.length,
      cards: [
        ...new Set([...used, ...early].filter(({ card }) => card.layout !== "token").map(({ card }) => card.name)),
      ],
    };
  };
  return { spots, last, summary };
}
