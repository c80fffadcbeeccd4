import type { Ability } from "../../abilities/script/ability.ts";
import type { Effect } from "../../abilities/script/effect.ts";
import { printSequences, type Sequence, type Sequences, YIELDS, type Yield } from "../../abilities/sequences.ts";
import type { Card } from "../../cards/card.ts";
import { type Palette, paletteOf, symbolsOf } from "../../cards/mana-cost.ts";
import { hashText } from "../hash.ts";
import { addMana } from "../mana/pay.ts";
import type { Continuous, Linked, Program, Read, Watch } from "../program.ts";
import { NONE } from "../state.ts";
import { Abilities, PERMANENT } from "../traits.ts";
import { type Modelled, modelCard } from "./card.ts";
import { linkEffect } from "./effects/index.ts";
import { Scope } from "./scope.ts";
import { linger } from "./statements.ts";

const X = { of: "x" } as const;

/** As a script, for X of it. */
function effectOf(kind: Yield, palette: Palette): Effect {
  if (kind === "draw") return { do: "draw", count: X };
  if (kind === "treasure") return { do: "create", count: X, token: { words: [{ has: "subtype", name: "Treasure" }] } };
  return { do: "add", mana: symbolsOf(palette).map((symbols) => ({ makes: "symbols", symbols })) };
}

function linkYield(kind: Yield, palette: Palette): Read<void> {
  // Its type is left open until it is spent, as that of an untapped land is.
  if (kind === "mana") return (game, { you, x }) => addMana(game, you, palette, x);
  const scope = new Scope({ isSpell: true, hasX: true, readings: [], recalls: new Set() }, "stack");
  scope.x = (_, { x }) => x;
  return linkEffect(scope, effectOf(kind, palette)).run;
}

const programOf = (label: string, run: Read<void>): Program => ({
  id: hashText(label),
  modes: [{ targets: NONE, run, label: () => label }],
  least: 1,
  most: 1,
});

const watching = (kind: "step" | "move", matches: Watch["matches"]): Watch => ({
  kinds: [kind],
  matches,
  looksBack: false,
  batched: false,
});

const MAIN_PHASE = watching("step", (_, { you }, { name, player }) => name === "main1" && player === you);
const ENTERING = watching("move", (_, { source }, { other, to }) => other === source && to === "battlefield");

/** Gives the first amount. Each leaves a delayed trigger that gives the next as its player's next main phase begins. */
function linkSequence(label: string, { prefix, repeat }: Sequence, give: Read<void>, isPermanent: boolean): Read<void> {
  const amounts = [...prefix, ...repeat];
  const steps = amounts.map((x, at): Read<void> => {
    const next = at + 1 < amounts.length ? at + 1 : prefix.length;
    return (game, frame) => {
      if (x > 0) give(game, { ...frame, x });
      if (next < amounts.length) linger(game, frame, delayed[next], 1);
    };
  });
  const delayed = steps.map((run, at): Continuous => {
    const program = programOf(`${label} ${at + 1}`, run);
    return {
      id: program.id,
      affects: () => NONE,
      changes: NONE,
      rules: NONE,
      triggers: [{ watch: MAIN_PHASE, program, onceATurn: false }],
      volatile: false,
      lasts: isPermanent ? (game, { source }) => game.isLive(source) : undefined,
    };
  });
  return steps[0];
}

/** The card's front face, with its cost and types, and these sequences for all of its text. */
export function withSequences(card: Card, sequences: Sequences): Modelled {
  const { definition } = modelCard(
    card,
    card.faces.map(() => ""),
  );
  const [front] = definition.faces;
  const isPermanent = (front.types & PERMANENT) !== 0;
  const palette = paletteOf([...(sequences.colours ?? card.produces)]) || paletteOf(["C"]);
  const given = YIELDS.flatMap((kind) => {
    const sequence = sequences[kind];
    return sequence && [...sequence.prefix, ...sequence.repeat].some((amount) => amount > 0) ? { kind, sequence } : [];
  });
  const starts = given.map(({ kind, sequence }) =>
    linkSequence(`${card.name}, ${kind}`, sequence, linkYield(kind, palette), isPermanent),
  );
  const label = printSequences(sequences);
  const program = programOf(label, (game, frame) => {
    for (const start of starts) start(game, frame);
  });
  // Agents read a script to tell what a card is for, and hold a ritual until they have a use for it.
  const { prefix: [burst = 0, ...later] = [], repeat = [] } = sequences.mana ?? {};
  const isRitual = !isPermanent && given.length === 1 && burst > 0 && ![...later, ...repeat].some(Boolean);
  const script: Ability = isRitual
    ? { kind: "spell", text: { sentences: [{ do: "add", mana: [{ makes: "colours", count: burst, among: "any" }] }] } }
    : {
        kind: "triggered",
        when: { on: "enters", what: { is: "self" } },
        text: { sentences: given.map(({ kind }) => effectOf(kind, palette)) },
      };
  const ability: Linked = isPermanent
    ? {
        kind: "triggered",
        zone: "battlefield",
        trigger: { watch: ENTERING, program, onceATurn: false },
        label: () => label,
        script,
      }
    : { kind: "spell", program, label: () => label, script };
  const face = {
    ...front,
    // With no text of its own it would otherwise be put into the graveyard at once.
    subtypes: front.subtypes.filter((subtype) => subtype !== "Aura"),
    toughness: Math.max(1, front.toughness),
    loyalty: Math.max(1, front.loyalty),
    abilities: new Abilities([ability]),
  };
  return {
    definition: { ...definition, layout: "normal", faces: [face], resting: face, blank: false },
    status: "exact",
    paragraphs: [],
    missing: [],
  };
}
