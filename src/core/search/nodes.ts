import type { Mark, Now, TreeNode } from "./detail.ts";
import { Narrator } from "./narration.ts";
import type { Scenario } from "./scenario.ts";
import type { Spot } from "./tree.ts";
import { askingWords, choiceWords } from "./words.ts";

function endOf({ goals, tree }: Scenario, { state, met, missed, choices }: Spot): TreeNode["end"] {
  if (choices.length > 0) return undefined;
  if (met === tree.referee.everyGoal)
    return { kind: "won", why: goals.length > 1 ? "Every property is met." : "The property is met." };
  const { outcome, barred } = state;
  if (outcome?.kind === "bound") return { kind: "over", why: `The engine stopped at ${outcome.reason}.` };
  if (outcome) {
    const ending = outcome.kind === "drawn" ? "is a draw" : outcome.winner === 0 ? "is won" : "is lost";
    return { kind: "over", why: `The game ${ending} with a property unmet.` };
  }
  if (barred.length > 0) return { kind: "pruned", why: "These choices leave no way to finish the action." };
  const names = goals.filter((_, goal) => missed & (1 << goal)).map(({ name }) => `"${name}"`);
  return { kind: "pruned", why: `Time has run out for ${names.join(" and ")}.` };
}

function factsOf(
  scenario: Scenario,
  spot: Spot,
): Pick<TreeNode, "asking" | "marks" | "children" | "end"> & { now: Now } {
  const { state, turn, met, missed, choices } = spot;
  const isOver = choices.length === 0 && state.barred.length === 0;
  const markOf = (_: unknown, goal: number): Mark =>
    met & (1 << goal) ? "met" : isOver || missed & (1 << goal) ? "missed" : "open";
  return {
    now: {
      turn: state.turn > spot.gameTurn && state.active === 0 ? turn + 1 : turn,
      step: state.step,
      ours: state.active === 0,
    },
    asking: askingWords(state),
    marks: scenario.goals.map(markOf),
    children: choices.length,
    end: endOf(scenario, spot),
  };
}

export function rootNode(scenario: Scenario, game: number): TreeNode {
  const narrator = new Narrator(undefined);
  const root = scenario.tree.root(scenario.setup(game), narrator.witness);
  return {
    label: "Opening hand",
    kind: "start",
    followed: narrator.words(root.state),
    turn: 0,
    ...factsOf(scenario, root),
  };
}

export function childNode(scenario: Scenario, parent: Spot, index: number): TreeNode {
  const narrator = new Narrator(parent.state);
  const { turn } = factsOf(scenario, parent).now;
  try {
    const spot = scenario.tree.child(parent, index, narrator.witness);
    return {
      ...choiceWords(parent, parent.choices[index], spot),
      followed: narrator.words(spot.state),
      turn,
      ...factsOf(scenario, spot),
    };
  } catch (error) {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    const facts = { ...factsOf(scenario, parent), asking: undefined, children: 0 };
    return {
      ...choiceWords(parent, parent.choices[index], undefined),
      followed: [],
      turn,
      ...facts,
      end: { kind: "bug", why: message, stack },
    };
  }
}
