import type { Capability } from "../abilities/registry.ts";
import { printInline } from "../toml/print.ts";
import { checkGame } from "./check.ts";
import { ACTION_PRESETS, EFFECT_PRESETS } from "./definition/presets.ts";
import { type GameDefinition, gameSchema } from "./definition/schema.ts";
import { isRequired, PRIMITIVES, type Signature } from "./definition/signatures.ts";

/** What each kind of argument is given in a probe. */
const SAMPLES: Readonly<Record<string, unknown>> = {
  zone: "pile",
  zones: "hand",
  tracker: "points",
  trackers: "points",
  steps: [],
  options: [{ text: "Nothing", steps: [] }],
};

/** What other card games do, and the step that would say it. Each is tried like the rest. */
const WANTED: Readonly<Record<string, string>> = {
  respond: "Answering another player's card before it resolves, on a stack.",
  modify: "A lasting effect on other cards' attributes, costs or text.",
  simultaneously: "Choices that players make at the same time, unseen by each other.",
};

function argumentsFor({ params }: Signature): Record<string, unknown> {
  const wanted = params.filter(isRequired);
  return Object.fromEntries(wanted.map(({ id, kind, scope }) => [id, scope === "shared" ? "pool" : SAMPLES[kind]]));
}

/** Implemented if a small game that uses it passes the check, which plays it. */
function probe(parts: Partial<GameDefinition>): Pick<Capability, "status" | "remark"> {
  const { errors } = checkGame(
    gameSchema.parse({
      name: "Probe",
      players: 2,
      tracker: [
        { id: "points", start: 3 },
        { id: "pool", scope: "shared" },
      ],
      zone: [{ id: "hand" }, { id: "pile" }],
      ending: [{ id: "over", when: { var: "turn" }, check: "turn", result: "draw" }],
      card_type: [{ id: "plain" }],
      deck: [{ id: "deck", zone: "hand" }],
      card: [{ id: "card", type: "plain", copies: { deck: 2 } }],
      ...parts,
    }),
  );
  return errors.length === 0 ? { status: "implemented" } : { status: "missing", remark: errors[0].cause };
}

export function* workshopCapabilities(): Generator<Capability> {
  const step = (name: string, given: object): Partial<GameDefinition> => ({
    phase: [{ id: "main", steps: [{ do: name, ...given }] }],
  });
  const completing: Readonly<Record<string, object>> = { move: { from: "hand" }, change: { add: 1 } };
  for (const primitive of PRIMITIVES) {
    const given = { ...argumentsFor(primitive), ...completing[primitive.id] };
    yield { kind: "game-primitive", name: primitive.id, means: [primitive.about], ...probe(step(primitive.id, given)) };
  }
  for (const [name, about] of Object.entries(WANTED)) {
    yield { kind: "game-primitive", name, means: [about], status: probe(step(name, {})).status };
  }
  for (const preset of EFFECT_PRESETS) {
    const effect = [{ id: "tried", preset: preset.id, bind: argumentsFor(preset) }];
    const means = [preset.about, ...preset.steps.map(printInline)];
    yield { kind: "game-composite", name: `${preset.id} (effect)`, means, ...probe({ effect, ...step("tried", {}) }) };
  }
  for (const preset of ACTION_PRESETS) {
    const action = [{ id: "tried", preset: preset.id, bind: argumentsFor(preset) }];
    const tried = probe({ action, phase: [{ id: "main", actions: ["tried"] }] });
    const means = [preset.about, printInline(preset.action)];
    yield { kind: "game-composite", name: `${preset.id} (action)`, means, ...tried };
  }
}
