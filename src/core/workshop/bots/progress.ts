import { operationOf } from "../definition/logic.ts";
import type { GameDefinition, Logic } from "../definition/schema.ts";

/** Keeping off a loss is worth a little less than getting on towards a win. */
const SAFETY = 0.8;

/** A number that grows as a condition comes nearer to holding. */
function nearness(condition: Logic): Logic {
  if (typeof condition !== "object") return 0;
  const [operator, operands] = operationOf(condition);
  const [a, b] = operands;
  switch (operator) {
    case ">":
    case ">=":
      return { "-": [a, b] };
    case "<":
    case "<=":
      return { "-": [b, a] };
    case "==":
    case "===":
      // Two ids give NaN, which `or` turns to 0.
      return { or: [{ min: [{ "-": [a, b] }, { "-": [b, a] }] }, 0] };
    case "and":
    case "or":
      return { "+": operands.map(nearness) };
    case "!":
      return { "-": [nearness(a)] };
    case "var":
      return condition;
    default:
      return 0;
  }
}

/** How well `me` is doing: the score, and how near each way to win or lose is. More is better. */
export function progressOf({ scoring, ending }: GameDefinition): Logic {
  const weights = { win: 1, lose: -SAFETY, score: 0, draw: 0 };
  const terms = [
    ...(scoring ? [scoring.best === "lowest" ? { "-": [scoring.score] } : scoring.score] : []),
    ...ending.flatMap(({ when, result }) => (weights[result] ? [{ "*": [weights[result], nearness(when)] }] : [])),
  ];
  return terms.length === 1 ? terms[0] : { "+": [0, ...terms] };
}

/** Whether a rule only adds and subtracts. */
export function isSum(rule: Logic): boolean {
  if (typeof rule !== "object") return true;
  const [operator, operands] = operationOf(rule);
  return operator === "var" || ((operator === "+" || operator === "-") && operands.every(isSum));
}
