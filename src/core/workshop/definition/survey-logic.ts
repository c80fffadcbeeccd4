import { isTable, type Path, quote } from "../../toml/document.ts";
import { OPERATORS, operationOf } from "./logic.ts";
import { type Kind, MAX_NUMBER, nounOf } from "./schema.ts";
import { type Scope, type Survey, suggest } from "./survey.ts";
import type { ValueType, Word } from "./variables.ts";

const NUMBER: ValueType = { is: "number" };
const EXAMPLE = 'Write a number, or a rule such as { ">=" = [{ var = "me.coins" }, 3] }.';
const EQUALITIES = ["==", "!=", "===", "!=="];

/** Walks a rule that must give a number or a truth. */
export function surveyLogic(survey: Survey, rule: unknown, path: Path, scope: Scope): undefined {
  const type = typeOf(survey, rule, path, scope);
  if (!type || type.is === "number") return;
  const what = type.is === "id" ? `the id of a ${nounOf(type.of)}` : "a list of ids";
  survey.flaw(path, `This gives ${what}, where a number or a truth is needed.`, 'Test it with "==" or "in".');
}

/** Nothing once a flaw has been noted. */
function typeOf(survey: Survey, rule: unknown, path: Path, scope: Scope): ValueType | undefined {
  if (typeof rule === "boolean" || survey.isParameter(rule, ["amount", "condition", "flag"], path, scope))
    return NUMBER;
  if (typeof rule === "number") {
    if (Math.abs(rule) <= MAX_NUMBER) return NUMBER;
    return survey.flaw(path, `The number ${rule} is not within ${MAX_NUMBER.toLocaleString("en")} of zero.`);
  }
  if (typeof rule === "string") {
    const remedy = /^[a-z]+\.[\w.-]+$/.test(rule) ? `Write { var = ${quote(rule)} }.` : EXAMPLE;
    return survey.flaw(path, `The text ${quote(rule)} is not a number or a JSON Logic rule.`, remedy);
  }
  if (!isTable(rule) || Object.keys(rule).length !== 1) {
    return survey.flaw(path, "A JSON Logic rule is a table with exactly one key, its operator.", EXAMPLE);
  }
  const [operator, operands] = operationOf(rule);
  const arity = OPERATORS.get(operator);
  if (!arity) {
    const remedy = `The operators are ${[...OPERATORS.keys()].join(" ")}.`;
    return survey.flaw(path, `The operator ${quote(operator)} is not implemented.`, remedy);
  }
  const [least, most] = arity;
  if (operands.length < least || operands.length > most || (operator === "if" && operands.length % 2 === 0)) {
    const wanted = operator === "if" ? "an odd number from 3 up" : least === most ? least : `${least} to ${most}`;
    return survey.flaw(path, `The operator ${quote(operator)} has ${operands.length} arguments, and takes ${wanted}.`);
  }
  const pathOf = (at: number): Path => [...path, operator, ...(Array.isArray(rule[operator]) ? [at] : [])];
  if (operator === "var") return typeOfVariable(survey, operands[0], pathOf(0), scope);
  if (operator === "in" || EQUALITIES.includes(operator)) compare(survey, operator, operands, pathOf, scope);
  else for (const [at, operand] of operands.entries()) surveyLogic(survey, operand, pathOf(at), scope);
  return NUMBER;
}

/** Text is allowed only here, and the other side says what it is the id of. */
function compare(
  survey: Survey,
  operator: string,
  operands: readonly unknown[],
  pathOf: (at: number) => Path,
  scope: Scope,
): undefined {
  const isList = (at: number): boolean => operator === "in" && at === 1;
  const isWritten = (at: number): boolean =>
    isList(at) ? Array.isArray(operands[at]) : typeof operands[at] === "string";
  const [first, second] = isWritten(0) && !isWritten(1) ? [1, 0] : [0, 1];
  const known = typeOf(survey, operands[first], pathOf(first), scope);
  if (!known) return;
  const mismatch = (): undefined =>
    survey.flaw(pathOf(second), `The two sides of ${quote(operator)} are not of a kind that it can compare.`, hint);
  const hint = operator === "in" ? "It takes one value and then a list." : 'Test a list of ids with "in".';
  if ((known.is === "ids") !== isList(first)) return mismatch();
  const kind: Kind | undefined = known.is === "number" ? undefined : known.of;
  if (!isWritten(second)) {
    const other = typeOf(survey, operands[second], pathOf(second), scope);
    const isAlike =
      (other?.is === "ids") === isList(second) && (other?.is === "number" ? undefined : other?.of) === kind;
    return other && !isAlike ? mismatch() : undefined;
  }
  const written = operands[second];
  for (const [at, item] of (Array.isArray(written) ? written : [written]).entries()) {
    const path = Array.isArray(written) ? [...pathOf(second), at] : pathOf(second);
    if (typeof item === "object") survey.flaw(path, "A list holds only numbers or ids.");
    else if (!kind) surveyLogic(survey, item, path, scope);
    else if (!survey.isParameter(item, [kind], path, scope)) survey.refer(kind, String(item), path);
  }
}

function typeOfVariable(survey: Survey, variable: unknown, path: Path, scope: Scope): ValueType | undefined {
  if (typeof variable !== "string") return survey.flaw(path, 'A var takes a name in quotes, such as "me.coins".');
  const words = variable.split(".");
  let choices: readonly Word[] = survey.variables;
  let found: Word | undefined;
  for (const [at, word] of words.entries()) {
    const parameter = scope.params.find(({ id }) => `$${id}` === word);
    const fits = choices.filter((choice) => (parameter ? choice.kind === parameter.kind : choice.word === word));
    found = fits.find((choice) => (at === words.length - 1 ? choice.gives : choice.next)) ?? fits[0];
    if (!found) return unknownWord(survey, words, at, choices, path);
    if (found.kind && !parameter) survey.refer(found.kind, word, path, at);
    choices = found.next?.() ?? [];
  }
  survey.needCard(words[0], path, scope);
  if (found?.gives) return found.gives;
  const remedy = suggest("", [...new Set(choices.map(({ word }) => `${variable}.${word}`))], "");
  return survey.flaw(path, `The variable ${quote(variable)} is not complete.`, remedy);
}

function unknownWord(
  survey: Survey,
  words: readonly string[],
  at: number,
  choices: readonly Word[],
  path: Path,
): undefined {
  const cause = `There is no ${quote(words[at])} in the variable ${quote(words.join("."))}.`;
  const kind = survey.entry("tracker", words[at]) ? "tracker" : "zone";
  const misplaced = at <= 1 ? survey.entry(kind, words[at]) : undefined;
  if (!misplaced) {
    const known = choices.map(({ word }) => word);
    return survey.flaw(path, cause, suggest(words[at], known, `Nothing can follow ${words[at - 1]}.`));
  }
  survey.refer(kind, words[at], path, at);
  const owner = { player: "me", shared: "shared", card: "card" }[misplaced.scope ?? "player"];
  return survey.flaw(path, cause, `Write ${quote([owner, ...words.slice(at)].join("."))}.`);
}
