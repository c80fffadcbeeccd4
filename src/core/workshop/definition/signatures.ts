import type { Entry, PARAMETER_KINDS, TRACKER_ROLES, ZONE_ROLES } from "./schema.ts";

/** One argument of a step, or one binding of a preset. Checks, references and forms are all driven by these. */
export interface Parameter {
  readonly id: string;
  /** A `word` is one of `words`, and `options` is a list of `{ text, if, steps }`. */
  readonly kind: (typeof PARAMETER_KINDS)[number] | "word" | "options";
  readonly about?: string;
  readonly words?: readonly string[];
  readonly default?: unknown;
  /** May be left out, though it has no default. */
  readonly optional?: boolean;
  /** The role of the zone or tracker that is usually meant. It suggests a binding and never blocks one. */
  readonly role?: (typeof ZONE_ROLES)[number] | (typeof TRACKER_ROLES)[number];
  /** The only scope that a zone or tracker may have here. */
  readonly scope?: NonNullable<Entry<"tracker">["scope"]>;
  /** Within it, `card` is the card that was picked. */
  readonly picked?: boolean;
}

export interface Signature {
  readonly id: string;
  readonly about: string;
  readonly params: readonly Parameter[];
}

export function isRequired(parameter: Parameter): boolean {
  return !parameter.optional && parameter.default === undefined;
}

export const PICKS = ["top", "bottom", "random", "choose", "all"] as const;
export const GROUPS = ["me", "opponent", "previous", "active", "all", "others", "chosen"] as const;

const OF: Parameter = { id: "of", kind: "player", default: "me", about: "Whose, if it is not shared." };
const CARD: Parameter = {
  id: "card",
  kind: "word",
  words: ["card", "this", "last"],
  default: "card",
  about: "The card that was picked, the card that has this ability, or the last card that a step picked.",
};

const PICKING: readonly Parameter[] = [
  OF,
  { id: "pick", kind: "word", words: PICKS, default: "top", about: "How the cards are picked." },
  { id: "count", kind: "amount", default: 1, about: "How many, unless all are picked." },
  { id: "may", kind: "flag", default: false, about: "A player who chooses may stop early." },
  { id: "type", kind: "card_type", optional: true, about: "Only cards of this type." },
  { id: "where", kind: "condition", optional: true, picked: true, about: "Only cards that meet this." },
];

/** The closed set of steps that are code. */
export const PRIMITIVES: readonly Signature[] = [
  {
    id: "move",
    about: "Moves cards to a zone.",
    params: [
      { id: "from", kind: "zones", optional: true, about: "Where to pick cards. Without it, `card` is moved." },
      ...PICKING,
      CARD,
      { id: "to", kind: "zone", about: "Where they go." },
      { id: "for", kind: "player", default: "me", about: "Whose zone they go to." },
      { id: "at", kind: "word", words: ["top", "bottom"], default: "top", about: "Which end they go on." },
      { id: "then", kind: "steps", optional: true, picked: true, about: "Done for each card once it has moved." },
    ],
  },
  {
    id: "select",
    about: "Picks cards, leaves them where they are, and does steps for each.",
    params: [
      { id: "from", kind: "zones", about: "Where to pick cards." },
      ...PICKING,
      { id: "steps", kind: "steps", picked: true, about: "Done for each card." },
    ],
  },
  { id: "shuffle", about: "Shuffles a zone.", params: [{ id: "zone", kind: "zone" }, OF] },
  {
    id: "change",
    about: "Adds to a tracker, subtracts from it or sets it.",
    params: [
      { id: "tracker", kind: "tracker" },
      OF,
      CARD,
      { id: "add", kind: "amount", optional: true },
      { id: "subtract", kind: "amount", optional: true },
      { id: "set", kind: "amount", optional: true },
    ],
  },
  {
    id: "choose",
    about: "Lets the player choose one of some options.",
    params: [
      { id: "options", kind: "options" },
      { id: "may", kind: "flag", default: false, about: "The player may choose none." },
    ],
  },
  {
    id: "group",
    about: "Does steps as one or more players, each of whom is `me` within them.",
    params: [
      {
        id: "players",
        kind: "word",
        words: GROUPS,
        default: "me",
        about: "`chosen` is another player of your choice.",
      },
      { id: "where", kind: "condition", optional: true, about: "Only players who meet this." },
      { id: "steps", kind: "steps" },
    ],
  },
  {
    id: "end",
    about: "Allows no more actions in this phase or turn.",
    params: [
      { id: "what", kind: "word", words: ["phase", "turn"], default: "phase" },
      { id: "next", kind: "player", optional: true, about: "Who takes the next turn." },
    ],
  },
];

/** A call like any effect's, except that the card holds the steps. */
export const FIRE: Signature = {
  id: "fire",
  about: "Does the abilities that a card has for an event.",
  params: [{ id: "event", kind: "event", about: "The `on` of the abilities." }, CARD],
};

/** What every step takes beside its own arguments. */
export const EVERY_STEP: readonly Parameter[] = [
  { id: "if", kind: "condition", optional: true, about: "The step is done only if this holds." },
  { id: "else", kind: "steps", optional: true, about: "Done instead when `if` does not hold." },
  { id: "times", kind: "amount", optional: true, about: "Repeats the step." },
];

export const OPTION: readonly Parameter[] = [
  { id: "if", kind: "condition", optional: true, about: "The option is offered only if this holds." },
  { id: "steps", kind: "steps" },
];
