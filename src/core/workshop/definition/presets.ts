import type { Entry, GameDefinition, StepDefinition } from "./schema.ts";
import { FIRE, type Parameter, PRIMITIVES, type Signature } from "./signatures.ts";

/** A composite, as data over the primitives. `"$from"` stands for whatever `from` is bound to. */
export interface EffectPreset extends Signature {
  readonly steps: readonly StepDefinition[];
}

export interface ActionPreset extends Signature {
  readonly action: Readonly<Partial<Record<keyof Entry<"action">, unknown>>>;
}

type Role = Parameter["role"];
const zone = (id: string, role: Role, about: string): Parameter => ({ id, kind: "zone", role, about });
const zones = (id: string, role: Role, about: string): Parameter => ({ id, kind: "zones", role, about });
const tracker = (id: string, role: Role, about: string): Parameter => ({ id, kind: "tracker", role, about });

const COUNT: Parameter = { id: "count", kind: "amount", default: 1, about: "How many cards." };
const AMOUNT: Parameter = { id: "amount", kind: "amount", default: 1, about: "How much." };
const MAY: Parameter = { id: "may", kind: "flag", default: false, about: "The player may stop early." };
const TYPE: Parameter = { id: "type", kind: "card_type", optional: true, about: "Only cards of this type." };
const CURRENCY: Parameter = { id: "currency", kind: "trackers", role: "resource", about: "What the cost is paid in." };
const DRAWING = [zone("from", "deck", "Where cards are drawn from."), zone("to", "hand", "Where they go."), COUNT];
const DRAW: StepDefinition = { do: "move", from: "$from", to: "$to", count: "$count" };
const CHOSEN = { do: "move", from: "$from", to: "$to", pick: "choose", count: "$count", may: "$may", type: "$type" };

function moveAndFire(event: string, whose = "me"): StepDefinition[] {
  return [
    { do: "move", to: "$to", for: whose },
    { do: "fire", event },
  ];
}

export const EFFECT_PRESETS: readonly EffectPreset[] = [
  { id: "draw", about: "Draws cards.", params: DRAWING, steps: [DRAW] },
  {
    id: "gain",
    about: "Adds to one of your trackers.",
    params: [tracker("tracker", "resource", "What is gained."), AMOUNT],
    steps: [{ do: "change", tracker: "$tracker", add: "$amount" }],
  },
  {
    id: "damage",
    about: "Takes from one of the opponent's trackers.",
    params: [{ ...tracker("tracker", "life", "What the opponent loses."), scope: "player" }, AMOUNT],
    steps: [{ do: "change", tracker: "$tracker", of: "opponent", subtract: "$amount" }],
  },
  {
    id: "claim",
    about: "Takes from a shared pool, as far as it goes.",
    params: [
      { ...tracker("pool", "counter", "What is taken from."), scope: "shared" },
      { ...tracker("tracker", "score", "What it is added to."), scope: "player" },
      AMOUNT,
    ],
    steps: [
      { do: "change", tracker: "$tracker", add: { min: ["$amount", { var: "shared.$pool" }] } },
      { do: "change", tracker: "$pool", subtract: "$amount" },
    ],
  },
  {
    id: "discard",
    about: "Discards cards of your choice.",
    params: [zones("from", "hand", "Where they are."), zone("to", "discard", "Where they go."), COUNT, MAY, TYPE],
    steps: [CHOSEN],
  },
  {
    id: "trash",
    about: "Removes cards of your choice from the game.",
    params: [zones("from", "hand", "Where they are."), zone("to", "trash", "Where they go."), COUNT, MAY, TYPE],
    steps: [CHOSEN],
  },
  {
    id: "acquire",
    about: "Takes a card of your choice without paying for it.",
    params: [
      zones("from", "market", "Where it is."),
      zone("to", "discard", "Where it goes."),
      { id: "up_to", kind: "amount", default: 1_000, about: "The most that it may cost." },
      COUNT,
      MAY,
      TYPE,
    ],
    steps: [{ ...CHOSEN, where: { "<=": [{ var: "card.cost" }, "$up_to"] } }],
  },
  {
    id: "clear",
    about: "Moves every card out of some zones.",
    params: [zones("from", "play", "The zones to empty."), zone("to", "discard", "Where the cards go.")],
    steps: [{ do: "move", from: "$from", to: "$to", pick: "all" }],
  },
  {
    id: "trigger",
    about: "Fires an event on every card in some zones.",
    params: [zones("from", "play", "Where the cards are."), { id: "event", kind: "event", default: "turn_start" }],
    steps: [{ do: "select", from: "$from", pick: "all", steps: [{ do: "fire", event: "$event" }] }],
  },
];

export const ACTION_PRESETS: readonly ActionPreset[] = [
  { id: "draw", about: "Draw cards.", params: DRAWING, action: { limit: 1, steps: [DRAW] } },
  {
    id: "play",
    about: "Play a card, which fires its play abilities.",
    params: [
      zones("from", "hand", "Where cards are played from."),
      zone("to", "play", "Where they go."),
      { ...CURRENCY, optional: true, about: "What the cost is paid in, if playing a card costs anything." },
    ],
    action: { from: "$from", currency: "$currency", steps: moveAndFire("play") },
  },
  {
    id: "buy",
    about: "Pay a card's cost and take it, which fires its buy abilities.",
    params: [zones("from", "market", "Where cards are bought."), zone("to", "discard", "Where they go."), CURRENCY],
    action: { from: "$from", currency: "$currency", steps: moveAndFire("buy") },
  },
  {
    id: "take",
    about: "Take a card for nothing, as in a draft, which fires its take abilities.",
    params: [zones("from", "market", "Where cards are taken from."), zone("to", "play", "Where they go.")],
    action: { from: "$from", steps: moveAndFire("take") },
  },
  {
    id: "discard",
    about: "Discard a card, which fires its discard abilities.",
    params: [zones("from", "hand", "Where it is."), zone("to", "discard", "Where it goes.")],
    action: { from: "$from", steps: moveAndFire("discard") },
  },
  {
    id: "activate",
    about: "Use an ability of a card in play, once in each turn.",
    params: [zones("from", "play", "Where the cards are."), { id: "event", kind: "event", default: "use" }],
    action: { from: "$from", ability: "$event" },
  },
  {
    id: "attack",
    about: "Spend all of one tracker to take as much from one of the opponent's.",
    params: [
      { ...tracker("currency", "resource", "What is spent."), scope: "player" },
      { ...tracker("target", "life", "What the opponent loses."), scope: "player" },
    ],
    action: {
      if: { ">": [{ var: "me.$currency" }, 0] },
      currency: "$currency",
      cost: { $currency: { var: "me.$currency" } },
      steps: [{ do: "change", tracker: "$target", of: "opponent", subtract: { var: "paid" } }],
    },
  },
  {
    id: "defeat",
    about: "Pay to remove a card, which fires its defeat abilities for you.",
    params: [
      zones("from", "market", "Where the card is."),
      { id: "of", kind: "player", default: "opponent", about: "Whose zones these are, if they are not shared." },
      zone("to", "trash", "Where it goes."),
      CURRENCY,
    ],
    action: { from: "$from", of: "$of", currency: "$currency", steps: moveAndFire("defeat", "$of") },
  },
];

export function presetOf<Preset extends Signature>(presets: readonly Preset[], id?: string): Preset | undefined {
  return presets.find((preset) => preset.id === id);
}

/** What a step that calls an effect may give. Whatever the effect binds has become a default. */
export function signatureOf(effect: Entry<"effect">): Signature {
  const preset = presetOf(EFFECT_PRESETS, effect.preset);
  const bound = new Map(Object.entries(effect.bind ?? {}));
  const params = (preset?.params ?? effect.params ?? []).map(
    (parameter): Parameter => ({ ...parameter, default: bound.get(parameter.id) ?? parameter.default }),
  );
  return { id: effect.id, about: preset?.about ?? effect.name ?? "", params };
}

/** All that a step's `do` can name in this game. */
export function signaturesOf({ effect }: Pick<GameDefinition, "effect">): Signature[] {
  return [...PRIMITIVES, FIRE, ...effect.map(signatureOf)];
}
