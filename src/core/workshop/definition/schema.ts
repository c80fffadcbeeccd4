import { z } from "zod";

export const MAX_PLAYERS = 8;
export const MAX_NUMBER = 1_000_000;
/** Physical cards in one game, over every deck and player. */
export const MAX_COPIES = 5_000;
/** On one card, with those of its type and behaviours. */
export const MAX_ABILITIES = 30;
export const DEFAULT_MAX_TURNS = 500;

export const ID = /^[A-Za-z][\w-]{0,39}$/;
export const ID_RULE = "An id starts with a letter, and has at most 40 letters, digits, - and _.";

const id = z.string().regex(ID, ID_RULE);
const ids = z.array(id).max(100);
const oneOrMore = z.union([id, ids.min(1)]);
const name = z.string().min(1).max(100);
const text = z.string().max(2_000);
const whole = z.int().min(-MAX_NUMBER).max(MAX_NUMBER);
const quantity = z.int().min(0).max(MAX_NUMBER);
const worth = z.number().min(-1_000).max(1_000);

/** A JSON Logic rule. Which ones make sense depends on the rest of the file, so `check` reads them. */
export type Logic = number | boolean | string | readonly Logic[] | { readonly [operator: string]: Logic };
const logic = z.custom<Logic>((value) => value !== undefined, "A number or a JSON Logic rule is missing here.");

/** A primitive, `fire` or one of the game's effects, with the arguments that its signature lists. */
const step = z.looseObject({ do: z.string() });
const steps = z.array(step).max(100);

const named = { id, name: name.optional() };
const tableOf = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> => z.record(z.string(), value);
const listOf = <Entry extends z.ZodType>(entry: Entry, most: number): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(entry).max(most).default([]);

export const TRACKER_ROLES = ["resource", "life", "score", "counter"] as const;
export const ZONE_ROLES = ["deck", "hand", "play", "discard", "market", "trash"] as const;
export const PLAYERS = ["me", "opponent", "previous", "active"] as const;
export const PARAMETER_KINDS = [
  "amount",
  "condition",
  "steps",
  "flag",
  "player",
  "zone",
  "zones",
  "tracker",
  "trackers",
  "card_type",
  "attribute",
  "behaviour",
  "event",
] as const;

const tracker = z.strictObject({
  ...named,
  scope: z.enum(["player", "shared", "card"]).optional(),
  role: z.enum(TRACKER_ROLES).optional(),
  start: whole.optional(),
  min: whole.optional(),
  max: whole.optional(),
  resets: z.boolean().optional(),
  worth: worth.optional(),
});

const zone = z.strictObject({
  ...named,
  scope: z.enum(["player", "shared"]).optional(),
  role: z.enum(ZONE_ROLES).optional(),
  visible: z.enum(["all", "owner", "none"]).optional(),
  piles: z.boolean().optional(),
  reshuffle_from: id.optional(),
  refill: z.strictObject({ from: id, size: z.int().min(1).max(100) }).optional(),
});

const ending = z.strictObject({
  ...named,
  when: logic,
  check: z.enum(["action", "turn", "round"]).optional(),
  result: z.enum(["win", "lose", "score", "draw"]),
});

const scoring = z.strictObject({
  score: logic,
  best: z.enum(["highest", "lowest"]).optional(),
  ties: z.array(logic).max(10).optional(),
});

const parameter = z.strictObject({ id, kind: z.enum(PARAMETER_KINDS), default: z.unknown().optional() });
const bound = { preset: z.string().optional(), bind: tableOf(z.unknown()).optional() };

const effect = z.strictObject({
  ...named,
  ...bound,
  params: z.array(parameter).max(20).optional(),
  steps: steps.optional(),
});

const ability = z.strictObject({
  on: id,
  text: text.optional(),
  if: logic.optional(),
  cost: tableOf(logic).optional(),
  repeatable: z.boolean().optional(),
  steps,
});
const abilities = z.array(ability).max(10).optional();

const attribute = z.strictObject({ ...named, worth: worth.optional() });
const family = z.strictObject(named);
const behaviour = z.strictObject({ ...named, text: text.optional(), abilities });
const cardType = z.strictObject({ ...named, attributes: ids.optional(), abilities });

const face = {
  type: id,
  behaviours: ids.optional(),
  families: ids.optional(),
  cost: z.union([quantity, tableOf(quantity)]).optional(),
  attributes: tableOf(logic).optional(),
  abilities,
};
const subtype = z.strictObject({ ...named, ...face });

const deck = z.strictObject({
  ...named,
  zone: id,
  shuffle: z.boolean().optional(),
  size: z.int().min(1).max(MAX_COPIES).optional(),
  distribution: tableOf(z.number().min(0).max(MAX_NUMBER)).optional(),
});

const action = z.strictObject({
  ...named,
  ...bound,
  if: logic.optional(),
  from: oneOrMore.optional(),
  of: z.enum(PLAYERS).optional(),
  type: id.optional(),
  where: logic.optional(),
  ability: id.optional(),
  currency: oneOrMore.optional(),
  price: logic.optional(),
  cost: tableOf(logic).optional(),
  limit: z.int().min(1).max(1_000).optional(),
  auto: z.boolean().optional(),
  steps: steps.optional(),
});

const phase = z.strictObject({
  ...named,
  if: logic.optional(),
  steps: steps.optional(),
  actions: ids.optional(),
  limit: z.int().min(1).max(1_000).optional(),
  must: z.boolean().optional(),
});

const card = z.strictObject({
  ...named,
  ...face,
  subtype: id.optional(),
  text: text.optional(),
  copies: tableOf(z.int().min(0).max(MAX_COPIES)).optional(),
});

/** The shape of a `.game.toml`. Nothing is renamed or filled in but the lists, so a path here is a path in the file. */
export const gameSchema = z.strictObject({
  name,
  description: text.optional(),
  players: z.int().min(1).max(MAX_PLAYERS),
  max_turns: z.int().min(1).max(5_000).optional(),
  tracker: listOf(tracker, 50),
  zone: listOf(zone, 50),
  ending: listOf(ending, 20),
  scoring: scoring.optional(),
  effect: listOf(effect, 100),
  attribute: listOf(attribute, 50),
  behaviour: listOf(behaviour, 50),
  family: listOf(family, 50),
  card_type: listOf(cardType, 50),
  subtype: listOf(subtype, 100),
  deck: listOf(deck, 50),
  action: listOf(action, 50),
  phase: listOf(phase, 20),
  setup: z.strictObject({ steps: steps.optional(), each_player: steps.optional() }).optional(),
  card: listOf(card, 1_000),
});

export type GameDefinition = z.infer<typeof gameSchema>;
export type StepDefinition = z.infer<typeof step>;
export type AbilityDefinition = z.infer<typeof ability>;

/** The lists of a definition, in the order in which a game is authored. Each entry has an `id`. */
export const KINDS = [
  "tracker",
  "zone",
  "ending",
  "effect",
  "attribute",
  "behaviour",
  "family",
  "card_type",
  "subtype",
  "deck",
  "action",
  "phase",
  "card",
] as const;
export type Kind = (typeof KINDS)[number];
export type Entry<Of extends Kind = Kind> = GameDefinition[Of][number];

export function nameOf({ id, name }: Pick<Entry, "id" | "name">): string {
  return name ?? id;
}

export function nounOf(kind: Kind): string {
  return kind.replace("_", " ");
}

/** Keys that take one id or a list of them. */
export function listed(value: string | readonly string[] | undefined): readonly string[] {
  return typeof value === "string" ? [value] : Array.isArray(value) ? value : [];
}
