import { valueAt } from "../../../toml/document.ts";
import type { Edit } from "../../../toml/edit.ts";
import type { Path } from "../../../toml/syntax.ts";
import type { Clause, Criteria } from "../schema.ts";
import { describeQuery } from "./picks.ts";
import { SUBJECT_WORDS, subjectOf } from "./subjects.ts";

const MAX_NAMED = 70;

/** `name`, numbered if a question already has it. */
export function freeName({ criterion, expect }: Criteria, name: string): string {
  const taken = new Set([...criterion, ...expect].map((question) => question.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** "Lands: at least 2 in hand by turn 3". */
export function nameClause(clause: Clause): string {
  const { turn, min, max, can_cast } = clause;
  const when = turn === 0 ? "at the start" : `by turn ${turn}`;
  if (can_cast !== undefined) return `Can pay ${can_cast} ${when}`;
  const query = clause.query ?? clause.cast ?? "";
  const words = describeQuery(query)?.replace(/^./, (first) => first.toUpperCase()) ?? query;
  const cards = words.length > MAX_NAMED ? `${[...words].slice(0, MAX_NAMED).join("").trimEnd()}…` : words;
  const count = max === undefined ? `at least ${min ?? 0}` : min === undefined ? `at most ${max}` : `${min} to ${max}`;
  return `${cards}: ${count} ${SUBJECT_WORDS[subjectOf(clause)]} ${when}`;
}

/** Renames a criterion, or removes it when `name` is absent, and the optimiser's weight for it likewise. */
export function renameCriterion(criteria: Criteria, index: number, name: string | undefined): Edit[] {
  const old = criteria.criterion[index].name;
  const weights = criteria.mulligan?.optimise ?? {};
  const own: Edit =
    name === undefined
      ? { set: ["criterion", index], value: undefined }
      : { set: ["criterion", index, "name"], value: name };
  if (!Object.hasOwn(weights, old) || name === old) return [own];
  const reweighed = name === undefined ? [] : [{ set: ["mulligan", "optimise", name], value: weights[old] }];
  return [own, ...reweighed, { set: ["mulligan", "optimise", old], value: undefined }];
}

/**
 * Changes a criterion's clause, and its name with it, so that a figure does not stand under words for another
 * question. A generated name is made again, and any other follows the criterion's last turn if it mentions it.
 */
export function changeClause(criteria: Criteria, path: Path, next: Clause): Edit[] {
  const index = Number(path[1]);
  const { name, require = [], any_of = [] } = criteria.criterion[index];
  const old = valueAt(criteria, path) as Clause;
  const clauses = [...require, ...any_of.flatMap((route) => route.require)];
  const lastTurn = (changed: Clause): number => Math.max(...clauses.map((one) => (one === old ? changed : one).turn));
  const renamed =
    name === nameClause(old)
      ? nameClause(next)
      : name.replace(new RegExp(`(?<=\\bturn )${lastTurn(old)}\\b`, "i"), String(lastTurn(next)));
  return [
    { set: path, value: next },
    ...(renamed === name ? [] : renameCriterion(criteria, index, freeName(criteria, renamed))),
  ];
}
