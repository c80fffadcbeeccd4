import { isTable } from "../../toml/document.ts";
import { type GameDefinition, type Kind, nameOf } from "../definition/schema.ts";
import type { Word } from "../definition/variables.ts";
import { capitalised } from "./ids.ts";
import { idsWanted, linksOf, nodeOf } from "./rules.ts";

export const OPERATOR_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "==": "is",
    "!=": "is not",
    "===": "is strictly",
    "!==": "is strictly not",
    ">=": "is at least",
    ">": "is more than",
    "<=": "is at most",
    "<": "is less than",
    in: "is among",
    and: "and",
    or: "or",
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "%": "modulo",
    min: "the least of",
    max: "the most of",
    "!": "not",
    "!!": "any",
  }),
);

const FIRST_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    me: "my",
    opponent: "the opponent's",
    previous: "the previous player's",
    active: "the active player's",
    shared: "the shared",
    card: "the card's",
    this: "this card's",
    last: "the last pick's",
    turn: "the turn",
    round: "the round",
    players: "the player count",
    paid: "the amount paid",
  }),
);

const LATER_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    owned: "owned cards",
    turns: "turns taken",
    distinct: "different cards",
    sum: "total",
    max: "highest",
    min: "lowest",
    top: "top card's",
    bottom: "bottom card's",
  }),
);

/** An entry's name, or the id itself if the game has no such entry. */
export function nameIn(game: GameDefinition, kind: Kind, id: unknown): string {
  const entry = game[kind].find((one) => one.id === id);
  return entry ? nameOf(entry) : typeof id === "object" || id === undefined ? "?" : String(id);
}

/** `at` is its place in the variable. */
export function describeWord(game: GameDefinition, { word, kind, gives }: Word, at: number): string {
  if (kind) return nameIn(game, kind, word);
  if (at === 0) return FIRST_WORDS.get(word) ?? word;
  if (word.startsWith("$")) return word;
  if (!gives && ["type", "family", "behaviour", "card"].includes(word)) return `count of ${word}`;
  return LATER_WORDS.get(word) ?? word.replace("_", " ");
}

/** A rule in words, for a line that sums it up. */
export function describeRule(game: GameDefinition, rule: unknown, ids?: Kind, isInner = false): string {
  const node = nodeOf(rule);
  switch (node.is) {
    case "unreadable":
      return "?";
    case "literal":
      return ids ? nameIn(game, ids, node.value) : String(node.value);
    case "list":
      return node.items.map((item) => describeRule(game, item, ids)).join(", ");
    case "variable": {
      const links = linksOf(game, node.variable);
      const words = node.variable.split(".");
      return words.map((word, at) => describeWord(game, links.at(at)?.chosen ?? { word }, at)).join(" ");
    }
    case "operation": {
      const { operator, operands } = node;
      const parts = operands.map((operand, at) => describeRule(game, operand, idsWanted(game, node, at), true));
      const words = OPERATOR_WORDS.get(operator);
      const branch = (part: string, at: number): string =>
        at % 2 === 1 ? `then ${part},` : at === parts.length - 1 ? `else ${part}` : `if ${part}`;
      const leads = parts.length === 1 || operator === "min" || operator === "max";
      const text =
        operator === "if"
          ? parts.map(branch).join(" ")
          : leads
            ? `${words} ${parts.join(", ")}`
            : parts.join(` ${words} `);
      return isInner && parts.length > 1 ? `(${text})` : text;
    }
  }
}

/** What each step does, without its details. */
export function describeSteps(game: GameDefinition, steps: readonly unknown[] = []): string {
  const words = steps.filter(isTable).map((step) => {
    if (step.do === "move") return `Move to ${nameIn(game, "zone", step.to)}`;
    if (step.do === "change") return `Change ${nameIn(game, "tracker", step.tracker)}`;
    const amount = step.amount ?? step.count;
    return capitalised(nameIn(game, "effect", step.do)) + (typeof amount === "number" ? ` ${amount}` : "");
  });
  return words.join(", ");
}
