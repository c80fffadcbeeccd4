import type { Model } from "../model/model.ts";
import { sizeOf } from "../mulligan/hands.ts";
import type { Interval } from "../report.ts";
import type { Findings } from "../stages.ts";

/** A question's chances by answer, and how they were found. */
export type Figure = {
  readonly chances: readonly number[];
  readonly keepingSeven?: readonly number[];
} & ({ readonly method: "exact" } | { readonly method: "sampled"; readonly trials: number });

export const Z_95 = 1.959963984540054;

/** Drops the noise of adding up millions of terms, so that an exact half meets a threshold of 0.5. */
export function rounded(value: number): number {
  return Number(value.toPrecision(11));
}

export function sharesOf(counts: readonly number[], total = 1): number[] {
  return counts.map((count) => Math.min(1, rounded(count / total)));
}

/** By question. */
export function figuresOf(model: Model, { classes = [], sample }: Findings): Figure[] {
  const figures: Figure[] = [];
  for (const { questions, answers } of classes) {
    answers.forEach((answer, at) => {
      if (!answer) return;
      const keepingSeven = answer.keepingSeven && sharesOf(answer.keepingSeven);
      figures[questions[at]] = { method: "exact", chances: sharesOf(answer.chances), keepingSeven };
    });
  }
  sample?.questions.forEach((question, at) => {
    const { answers, keepingSeven, deals } = sample.tally;
    const trials = sizeOf(deals);
    const seven = model.mulligan && sharesOf(keepingSeven[at], trials);
    figures[question] = { method: "sampled", trials, chances: sharesOf(answers[at], trials), keepingSeven: seven };
  });
  return figures;
}

/** The chance that a criterion holds. */
export function shareOf({ chances }: Pick<Figure, "chances">): number {
  return chances[1] ?? 0;
}

/** Wilson's interval, which stays honest when no game, or every game, passed. */
export function intervalOf(figure: Figure): Interval | undefined {
  if (figure.method === "exact") return undefined;
  const share = shareOf(figure);
  const pull = Z_95 ** 2 / figure.trials;
  const middle = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return [share === 0 ? 0 : rounded(middle - reach), share === 1 ? 1 : rounded(middle + reach)];
}
