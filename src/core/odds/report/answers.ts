import type { Criterion } from "../criteria/schema.ts";
import { sizeOf } from "../mulligan/hands.ts";
import type { CriterionAnswer, ExpectationAnswer } from "../report.ts";
import { type Figure, intervalOf, rounded, shareOf, Z_95 } from "./figures.ts";

function percentOf(share: number): number {
  return Number((share * 100).toFixed(2));
}

export function criterionAnswer({ name, at_least, at_most }: Criterion, figure: Figure): CriterionAnswer {
  const probability = shareOf(figure);
  const missed = probability < (at_least ?? 0) ? "at_least" : probability > (at_most ?? 1) ? "at_most" : undefined;
  const error =
    figure.method === "sampled" ? rounded(Math.sqrt((probability * (1 - probability)) / figure.trials)) : undefined;
  const interval = intervalOf(figure);
  const bounds = [at_least, at_most].filter((bound) => bound !== undefined);
  // When every game agrees the standard error is 0, and only the interval shows the doubt.
  const inDoubt = (bound: number): boolean =>
    Math.abs(probability - bound) <= 2 * (error ?? 0) || (!!interval && bound >= interval[0] && bound <= interval[1]);
  const seven = figure.keepingSeven && shareOf({ chances: figure.keepingSeven });
  return {
    name,
    probability,
    percent: percentOf(probability),
    method: figure.method,
    standard_error: error,
    interval,
    at_least: at_least ?? null,
    at_most,
    pass: missed === undefined,
    missed,
    inconclusive: interval && bounds.length > 0 ? bounds.some(inDoubt) : undefined,
    keep_seven: seven,
    keep_seven_percent: seven === undefined ? undefined : percentOf(seven),
  };
}

export function expectationAnswer(name: string, figure: Figure): ExpectationAnswer {
  const { chances, method } = figure;
  const mean = rounded(sizeOf(chances.map((chance, count) => chance * count)));
  if (figure.method === "exact") return { name, mean, distribution: chances, method };
  const variance = sizeOf(chances.map((chance, count) => chance * (count - mean) ** 2));
  const error = rounded(Math.sqrt(variance / figure.trials));
  // An outcome that no dealt game showed could still have a chance of about 3 in the number dealt.
  const reach = Math.max(Z_95 * error, 3 / figure.trials);
  const interval = [rounded(Math.max(0, mean - reach)), rounded(mean + reach)] as const;
  return { name, mean, distribution: chances, method, standard_error: error, interval };
}
