import { Prospects } from "../exact/prospects.ts";
import { scopeOf, TooWide } from "../exact/scope.ts";
import { type Model, type MulliganModel, OPENER, type Question } from "../model/model.ts";
import type { KeepDecision, Strategy } from "../report.ts";
import { countSubsets, type Hand, sizeOf, subsets, without } from "./hands.ts";
import { type Openers, openersUnder, type Strata, strataBy } from "./openers.ts";

/** The best strategy for an objective, as plain data. */
export interface Optimum {
  readonly strata: Strata;
  readonly openers: Strategy["openers"];
  /** By deal: the expected score from taking it. So entry 0 is the strategy's score. */
  readonly scores: readonly number[];
  /** By term of the objective: its chance under this strategy, and under the best one for it alone. */
  readonly terms: readonly { readonly probability: number; readonly alone: number }[];
  readonly states: number;
}

/** The objective's terms that cannot be weighed exactly, each by itself or else together. */
export class ObjectiveTooWide extends Error {
  readonly questions: readonly Question[];

  constructor(questions: readonly Question[]) {
    super("The objective is too wide to answer exactly.");
    this.questions = questions;
  }
}

const MAX_SEVENS = 60_000;
/** Scores that differ by less than this share of the most possible are rounding noise, and so are ties. */
const TIE = 1e-11;

/** One way to keep a seven, with each term's chance after it. */
interface Way {
  readonly under: Hand;
  readonly share: number;
  readonly chances: readonly number[];
}

/** An optimum over sampled chances would keep the hands that were lucky, so every term must be exact. */
export function optimise(model: Model, { deals, objective = [] }: MulliganModel, budget: number): Optimum {
  const questions = objective.map(({ question }) => model.questions[question]);
  const groupings = questions.map((question) => scopeOf(model, [question]).groupOf);
  const strata = strataBy(model, (piece) => groupings.map((groupOf) => groupOf[piece]).join());
  const own = groupings.map((groupOf) => strataBy(model, (piece) => `${groupOf[piece]}`));
  const tooMany = ({ sizes }: Strata): boolean => countSubsets(sizes, OPENER) > MAX_SEVENS;
  if (tooMany(strata)) {
    const alone = questions.filter((_, term) => tooMany(own[term]));
    throw new ObjectiveTooWide(alone.length > 0 ? alone : questions);
  }
  const terms = questions.map((question, term) => pricer(model, question, own[term], strata, deals, budget));
  const sevens = subsets(strata.sizes, OPENER);
  const ways = deals.map((size) =>
    sevens.map(({ hand }) =>
      subsets(hand, OPENER - size).map(({ hand: under, share }) => ({
        under,
        share,
        chances: terms.map(({ chance }) => chance(without(hand, under), under)),
      })),
    ),
  );
  const shares = sevens.map(({ share }) => share);
  const best = solve(
    shares,
    ways,
    objective.map(({ weight }) => weight),
  );
  return {
    strata,
    openers: sevens.map((seven, index) => ({ ...seven, decisions: best.decisions.map((deal) => deal[index]) })),
    scores: best.scores,
    terms: terms.map((_, term) => ({
      probability: best.chances[term],
      alone: solve(
        shares,
        ways,
        terms.map((_, other) => +(other === term)),
      ).scores[0],
    })),
    states: sizeOf(terms.map(({ prospects }) => prospects.states)),
  };
}

/** Prices openers for one criterion, on its own coarser groups. */
function pricer(
  model: Model,
  question: Question,
  own: Strata,
  strata: Strata,
  deals: readonly number[],
  budget: number,
): { prospects: Prospects; chance: (kept: Hand, under: Hand) => number } {
  const prospects = new Prospects(scopeOf(model, [question], own.stratum), everyOpener(own, deals), budget);
  const into = strata.sizes.map((_, one) => own.stratum[strata.stratum.indexOf(one)]);
  const coarsen = (hand: Hand): Hand => {
    const counts = own.sizes.map(() => 0);
    for (let one = 0; one < hand.length; one++) counts[into[one]] += hand[one];
    return counts;
  };
  const chance = (kept: Hand, under: Hand): number => {
    try {
      return prospects.from({ kept: coarsen(kept), under: coarsen(under) });
    } catch (error) {
      throw error instanceof TooWide ? new ObjectiveTooWide([question]) : error;
    }
  };
  return { prospects, chance };
}

function everyOpener({ stratum, sizes }: Strata, handSizes: readonly number[]): Openers {
  const deals = subsets(sizes, OPENER).flatMap(({ hand }) =>
    [...new Set(handSizes)].flatMap((size) =>
      subsets(hand, OPENER - size).map(({ hand: under }) => ({ kept: without(hand, under), under, weight: 1 })),
    ),
  );
  return { stratum, strata: sizes.length, deals };
}

/** Backward induction: a seven is kept when its best way scores at least what the next deal would. */
function solve(
  shares: readonly number[],
  ways: readonly (readonly (readonly Way[])[])[],
  weights: readonly number[],
): { decisions: KeepDecision[][]; scores: number[]; chances: number[] } {
  const tie = TIE * sizeOf(weights);
  const scoreOf = (chances: readonly number[]): number => sizeOf(chances.map((chance, term) => chance * weights[term]));
  const decisions: KeepDecision[][] = [];
  const scores: number[] = [];
  let later: number[] | undefined;
  for (const deal of ways.toReversed()) {
    const chances = weights.map(() => 0);
    const bar = later ? scoreOf(later) : Number.NEGATIVE_INFINITY;
    const decided = deal.map((options, index): KeepDecision => {
      const value = Math.max(...options.map((way) => scoreOf(way.chances)));
      const tied = options.filter((way) => scoreOf(way.chances) >= value - tie);
      const whole = sizeOf(tied.map(({ share }) => share));
      const keep = value >= bar - tie;
      for (let term = 0; term < chances.length; term++) {
        const kept = sizeOf(tied.map((way) => (way.share / whole) * way.chances[term]));
        chances[term] += shares[index] * (keep || !later ? kept : later[term]);
      }
      return { keep, value, bottom: tied.map(({ under, share }) => ({ cards: under, share: share / whole })) };
    });
    decisions.unshift(decided);
    scores.unshift(scoreOf(chances));
    later = chances;
  }
  return { decisions, scores, chances: later ?? [] };
}

export function optimalOpeners({ strata, openers }: Optimum, handSizes: readonly number[]): Openers {
  return openersUnder(strata, handSizes, (_, index, deal) => {
    const { keep, bottom } = openers[index].decisions[deal];
    return keep ? bottom.map(({ cards, share }) => ({ under: cards, share })) : [];
  });
}
