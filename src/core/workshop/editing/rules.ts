import { isTable } from "../../toml/document.ts";
import { OPERATORS, operationOf } from "../definition/logic.ts";
import type { GameDefinition, Kind, Logic } from "../definition/schema.ts";
import type { Parameter } from "../definition/signatures.ts";
import { type ValueType, variablesOf, type Word } from "../definition/variables.ts";

/** One node of a JSON Logic rule. The file may hold anything where a rule belongs, which is then `unreadable`. */
export type RuleNode =
  | { readonly is: "literal"; readonly value: number | boolean | string }
  | { readonly is: "list"; readonly items: readonly unknown[] }
  | { readonly is: "variable"; readonly variable: string }
  | { readonly is: "operation"; readonly operator: string; readonly operands: readonly Logic[] }
  | { readonly is: "unreadable" };

export function nodeOf(rule: unknown): RuleNode {
  if (typeof rule === "number" || typeof rule === "boolean" || typeof rule === "string")
    return { is: "literal", value: rule };
  if (Array.isArray(rule)) return { is: "list", items: rule };
  if (!isTable(rule) || Object.keys(rule).length !== 1) return { is: "unreadable" };
  const [operator, operands] = operationOf(rule);
  if (!OPERATORS.has(operator)) return { is: "unreadable" };
  if (operator !== "var") return { is: "operation", operator, operands };
  return typeof operands[0] === "string" ? { is: "variable", variable: operands[0] } : { is: "unreadable" };
}

/** One word of a variable, among the others that could stand there. */
export interface Link {
  readonly choices: readonly Word[];
  /** Absent where the variable has a word that the game lacks, or stops short. */
  readonly chosen?: Word;
  readonly written?: string;
  /** The variable is whole without this word. */
  readonly isOptional: boolean;
}

/** A word can be a parameter of the effect that is being written, wherever an id of its kind could be. */
function withParameters(words: readonly Word[], params: readonly Parameter[]): readonly Word[] {
  const stand = params.flatMap(({ id, kind }) => {
    const like = words.find((word) => word.kind === kind);
    return like ? { ...like, word: `$${id}`, kind: undefined } : [];
  });
  return [...words, ...stand];
}

/** The words that finish a variable soonest after this one. Nothing if the game gives it no way to finish. */
function endingOf(word: Word): string[] | undefined {
  if (word.gives) return [];
  for (const next of word.next?.() ?? []) {
    const rest = endingOf(next);
    if (rest) return [next.word, ...rest];
  }
  return undefined;
}

export function linksOf(game: GameDefinition, variable: string, params: readonly Parameter[] = []): Link[] {
  const words = variable.split(".");
  const links: Link[] = [];
  let [next, isOptional] = [variablesOf(game), false];
  for (let at = 0; next.length > 0; at++) {
    const choices = withParameters(next, params).filter(endingOf);
    const fits = choices.filter(({ word }) => word === words[at]);
    // A tracker and a zone may share an id, and only the zone leads on.
    const chosen = fits.find((word) => (at === words.length - 1 ? word.gives : word.next)) ?? fits.at(0);
    links.push({ choices, chosen, written: words[at], isOptional });
    [next, isOptional] = [chosen?.next?.() ?? [], Boolean(chosen?.gives)];
  }
  return links;
}

/** The variable with another word at one link, or cut there. What followed is kept as far as it still fits. */
export function withWord(links: readonly Link[], at: number, word: Word | undefined): string {
  const words = links.slice(0, at).map(({ written }) => written);
  let last = word;
  for (const { written } of word ? links.slice(at + 1) : []) {
    const next = last?.next?.().find((one) => one.word === written && endingOf(one));
    if (!next) break;
    words.push(last?.word);
    last = next;
  }
  return [...words, ...(last ? [last.word, ...(endingOf(last) ?? [])] : [])].join(".");
}

export function typeOfRule(game: GameDefinition, rule: unknown, params?: readonly Parameter[]): ValueType | undefined {
  const node = nodeOf(rule);
  return node.is === "variable"
    ? linksOf(game, node.variable, params).findLast(({ chosen }) => chosen)?.chosen?.gives
    : undefined;
}

/** The kind of entry that an operand must name, since the other side of its comparison gives ids of that kind. */
export function idsWanted(
  game: GameDefinition,
  rule: RuleNode,
  at: number,
  params?: readonly Parameter[],
): Kind | undefined {
  if (rule.is !== "operation" || !["==", "!=", "===", "!==", "in"].includes(rule.operator)) return undefined;
  const other = typeOfRule(game, rule.operands[1 - at], params);
  return other && other.is !== "number" ? other.of : undefined;
}

export function newVariable(game: GameDefinition): Logic {
  const [me] = variablesOf(game);
  return { var: game.tracker.length + game.zone.length > 0 ? [me.word, ...(endingOf(me) ?? [])].join(".") : "round" };
}

export function newCondition(game: GameDefinition, least: number): Logic {
  return { ">=": [newVariable(game), least] };
}

/** A new operation with the rule as its first operand, or for `if` as the first of its results. */
export function wrapIn(game: GameDefinition, operator: string, rule: Logic): Logic {
  if (operator === "!" || operator === "!!") return { [operator]: [rule] };
  if (operator === "if") return { if: [newCondition(game, 1), rule, 0] };
  if (operator !== "in") return { [operator]: [rule, ...newOperands(game, operator)] };
  const type = typeOfRule(game, rule);
  const first = type && type.is !== "number" ? game[type.of].slice(0, 1).map(({ id }) => id) : [1];
  return type?.is === "ids" ? { in: [first.at(0) ?? "", rule] } : { in: [rule, first] };
}

/** What one more part of an operation starts as. */
export function newOperands(game: GameDefinition, operator: string): Logic[] {
  if (operator === "if") return [newCondition(game, 1), 0];
  return [operator === "and" || operator === "or" ? newCondition(game, 1) : 1];
}

export function newScore(game: GameDefinition): Logic {
  const score = game.tracker.find(({ role, scope = "player" }) => role === "score" && scope === "player");
  return score ? { var: `me.${score.id}` } : newVariable(game);
}
