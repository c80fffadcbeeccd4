import { groupBy } from "../exact/partition.ts";
import { type KeepRule, type Model, OPENER, satisfies } from "../model/model.ts";
import type { KeptShare } from "../report.ts";
import { countSubsets, type Hand, sizeOf, subsets, without } from "./hands.ts";

/** The kinds of card that a mulligan tells apart. */
export interface Strata {
  /** By piece. */
  readonly stratum: readonly number[];
  /** By stratum: its cards in the library. */
  readonly sizes: Hand;
}

/** One way for a game to start, counted by stratum, and its chance. */
export interface Deal {
  readonly kept: Hand;
  readonly under: Hand;
  readonly weight: number;
}

/** Every way for a game to start. Which card of a stratum each one is, is left to chance. */
export interface Openers {
  readonly stratum: readonly number[];
  readonly strata: number;
  readonly deals: readonly Deal[];
}

/** What is done with one seven on one deal: the ways it is kept, with shares that add up to at most 1. */
export type Policy = (hand: Hand, index: number, deal: number) => readonly { under: Hand; share: number }[];

/** A keep rule that tells more sevens apart than this is sampled. */
const MAX_SEVENS = 20_000;

export function strataBy(model: Model, keyOf: (piece: number) => string): Strata {
  const library = model.pieces.flatMap(({ commander }, piece) => (commander ? [] : [piece]));
  const first = groupBy(library, keyOf);
  const firsts = library.filter((piece) => first[piece] === piece);
  const stratum = model.pieces.map((_, piece) => Math.max(0, firsts.indexOf(first[piece])));
  const sizes = firsts.map(() => 0);
  for (const piece of library) sizes[stratum[piece]] += model.pieces[piece].qty;
  return { stratum, sizes };
}

export function firstSeven(model: Model): Openers {
  return { stratum: model.pieces.map(() => 0), strata: 1, deals: [{ kept: [OPENER], under: [0], weight: 1 }] };
}

/** Under the London mulligan each deal is a fresh seven, so the deals simply add up (CR 103.5). */
export function openersUnder({ stratum, sizes }: Strata, handSizes: readonly number[], policy: Policy): Openers {
  const sevens = subsets(sizes, OPENER);
  const deals: Deal[] = [];
  let reached = 1;
  handSizes.forEach((_, deal) => {
    let sentBack = 0;
    sevens.forEach(({ hand, share: chance }, index) => {
      const ways = policy(hand, index, deal);
      sentBack += chance * Math.max(0, 1 - sizeOf(ways.map(({ share }) => share)));
      for (const { under, share } of ways)
        deals.push({ kept: without(hand, under), under, weight: reached * chance * share });
    });
    reached *= sentBack;
  });
  return { stratum, strata: sizes.length, deals: deals.filter(({ weight }) => weight > 0) };
}

/** Nothing when the rule tells too many sevens apart. */
export function declaredOpeners(model: Model, rule: KeepRule, handSizes: readonly number[]): Openers | undefined {
  const tests = rule.routes.flat();
  const bottoms = handSizes.some((size) => size < OPENER);
  const strata = strataBy(
    model,
    (piece) => `${bottoms && rule.bottom[piece]} ${tests.map(({ members }) => members[piece])}`,
  );
  if (countSubsets(strata.sizes, OPENER) > MAX_SEVENS) return undefined;
  const example = strata.sizes.map((_, one) => strata.stratum.indexOf(one));
  const keeps = (hand: Hand): boolean =>
    rule.routes.some((route) =>
      route.every((test) => satisfies(test, sizeOf(hand.filter((_, one) => test.members[example[one]])))),
    );
  const tiers = example.map((piece) => rule.bottom[piece]);
  return openersUnder(strata, handSizes, (hand, _, deal) =>
    putBack(hand, tiers, OPENER - handSizes[deal]).filter(
      ({ under }) => deal === handSizes.length - 1 || keeps(without(hand, under)),
    ),
  );
}

/** Whole tiers go back in order. Within the tier that has more than is needed, every choice is as likely. */
function putBack(hand: Hand, tiers: readonly number[], cards: number): { under: Hand; share: number }[] {
  const upTo = (last: number): Hand => hand.map((held, one) => (tiers[one] <= last ? held : 0));
  const last = [...tiers].sort((a, b) => a - b).find((tier) => sizeOf(upTo(tier)) >= cards) ?? 0;
  const sure = upTo(last - 1);
  return subsets(without(upTo(last), sure), cards - sizeOf(sure)).map(({ hand: part, share }) => ({
    under: part.map((held, one) => held + sure[one]),
    share,
  }));
}

/** The share of games that start at each hand size, seven first. */
export function keptShares({ deals }: Openers, handSizes: readonly number[]): KeptShare[] {
  return [...new Set(handSizes)].map((cards) => ({
    cards,
    share: sizeOf(deals.filter(({ kept }) => sizeOf(kept) === cards).map(({ weight }) => weight)),
  }));
}
