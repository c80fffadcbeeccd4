import type { Flaw } from "../../toml/document.ts";
import { listOf } from "../../toml/shape.ts";
import { type Effect, TRIGGERS } from "./schema.ts";
import { ACTION_KEYS, type EffectKey, hasKey, keysOf, missingCompanions, TRIGGER_KEYS } from "./trigger-keys.ts";

/** Whether the file has a table of this name. */
export type Declares = (table: "casting" | "land_drop" | "discard") => boolean;

interface Rule {
  /** The key whose line is blamed. The rule is only read when the effect has it. */
  readonly key: keyof Effect;
  readonly broken: (effect: Effect, declares: Declares) => boolean;
  readonly cause: string;
  readonly remedy: string;
}

const RULES: readonly Rule[] = [
  {
    key: "on",
    broken: ({ on, cost }) => (on === "activate" || on === "cycle") && cost === undefined,
    cause: "An activation or a cycle has no printed cost to fall back on, and cost is missing.",
    remedy: 'Add what the ability costs, such as cost = "{2}", or "{0}" if it is free.',
  },
  {
    key: "fetch",
    broken: ({ on }, declares) => on === "landdrop" && !declares("land_drop"),
    cause: "What a land fetches depends on which land is played, and this file has no [land_drop].",
    remedy: 'Add a [land_drop] table, such as prefer = ["t:land"].',
  },
  {
    key: "fetch",
    broken: ({ on, draw }) => on === "cycle" && draw !== undefined,
    cause: "A cycle either draws or searches, and this has both draw and fetch.",
    remedy: "Keep draw for cycling, or fetch for landcycling.",
  },
  {
    key: "to",
    broken: ({ on, to }) => on === "cycle" && to !== "hand",
    cause: "Landcycling puts the card it finds into your hand and nowhere else.",
    remedy: 'Write to = "hand".',
  },
  {
    key: "up_to",
    broken: ({ up_to = 1, to }) => up_to > 1 && to === "battlefield",
    cause: "A fetch to the battlefield puts down one card, so up_to cannot raise it.",
    remedy: "Remove up_to, or fetch to the hand or the graveyard.",
  },
  {
    key: "after",
    broken: ({ on, look, adds }) => on === "landdrop" && (look !== undefined || adds !== undefined),
    cause: "On a land drop only a fetch can wait, so after cannot go with look or adds.",
    remedy: "Remove after, or keep only the fetch.",
  },
  {
    key: "mill",
    broken: ({ look }) => look !== undefined,
    cause: "With both look and mill, keep could mean either pile of cards.",
    remedy: 'Keep one of them. A look with to_graveyard = "*" mills what it sees.',
  },
  {
    key: "mill",
    broken: ({ on, mill }) => mill === "half" && on !== "cast",
    cause: 'mill = "half" rounds down, which fits spells only: the triggers that mill half round up.',
    remedy: "Give a number of cards.",
  },
  {
    key: "to_bottom",
    broken: ({ to_bottom, to_graveyard }) => to_bottom === to_graveyard,
    cause: "to_graveyard and to_bottom claim the very same cards.",
    remedy: "Remove one of them, or narrow it.",
  },
  {
    key: "reanimate_count",
    broken: ({ reanimate_count, reanimate_prefer }) => reanimate_count !== "all" && !reanimate_prefer,
    cause: "Returning a number of cards is a choice, and reanimate_prefer is missing.",
    remedy: 'List what comes back, best first, such as reanimate_prefer = ["t:creature"].',
  },
  {
    key: "reanimate_prefer",
    broken: ({ reanimate_count }) => reanimate_count === "all",
    cause: 'With reanimate_count = "all" there is nothing for reanimate_prefer to choose.',
    remedy: "Remove the list, or give a number.",
  },
  {
    key: "discard_any",
    broken: ({ discard }) => discard !== undefined,
    cause: "discard fixes how many cards go, and discard_any leaves that open.",
    remedy: "Keep the one that the card says.",
  },
  {
    key: "discard",
    broken: ({ on }, declares) => on === "activate" && !declares("discard"),
    cause: "A discard in a cost is paid only with cards that [discard] names, and this file has no such table.",
    remedy: "Add a [discard] table whose prefer list names what you would give up.",
  },
];

function misplacedKey(key: EffectKey, effect: Effect): Flaw {
  const triggers = TRIGGERS.filter((trigger) => TRIGGER_KEYS[trigger].includes(key)).map((trigger) => `"${trigger}"`);
  return {
    path: [key],
    cause: `${key} does not go with on = "${effect.on}".`,
    remedy: `Remove it, or change on to ${listOf(triggers, "or")}.`,
  };
}

/** What is wrong with an effect whatever the deck. Paths start inside the effect. */
export function* effectFlaws(effect: Effect, declares: Declares): Generator<Flaw> {
  const { on } = effect;
  const misplaced = keysOf(effect).filter((key) => !TRIGGER_KEYS[on].includes(key));
  // The other rules take the trigger at its word, and would only repeat this one.
  if (misplaced.length > 0) return yield* misplaced.map((key) => misplacedKey(key, effect));

  for (const key of keysOf(effect)) {
    for (const choice of missingCompanions(effect, key)) {
      const companion = listOf(choice, "or");
      yield { path: [key], cause: `${key} is incomplete without ${companion}.`, remedy: `Add it, or remove ${key}.` };
    }
  }
  if (!ACTION_KEYS[on].some((key) => hasKey(effect, key))) {
    yield { path: [], cause: "It does nothing.", remedy: `With on = "${on}", add ${listOf(ACTION_KEYS[on], "or")}.` };
  }
  for (const { key, broken, cause, remedy } of RULES) {
    if (effect[key] && broken(effect, declares)) yield { path: [key], cause, remedy };
  }
}
