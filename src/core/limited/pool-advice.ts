import { type Build, buildDecks, SPELLS } from "./build.ts";
import type { CompiledSet } from "./compiled-set.ts";
import { guesser } from "./guess.ts";
import { isWellKnown, type RealRatings, realByName, realMean } from "./real-ratings.ts";
import type { CardId, LimitedSet } from "./set.ts";
import { shapeOf } from "./shapes.ts";

const PROPOSALS = 3;

/** Where a card's rating comes from, best first. */
export type Basis = "real" | "simulated" | "script" | "guess";

export interface ProposedCard {
  readonly name: string;
  readonly qty: number;
  readonly cost: string;
  readonly mana_value: number;
  readonly creature: boolean;
  /** In points of win rate above the set's mean. */
  readonly rating: number;
  readonly basis: Basis;
}

export interface Proposal extends Pick<Build, "pair" | "splash"> {
  /** By mana value. */
  readonly spells: readonly ProposedCard[];
  readonly lands: readonly ProposedCard[];
  /** The mean rating of its spells, less what its curve and mana cost it. It ranks builds, and is no win rate. */
  readonly score: number;
}

export interface Knowledge {
  /** By name, from a finished run. */
  readonly learned: ReadonlyMap<string, number>;
  readonly real?: RealRatings;
}

type Rated = Pick<ProposedCard, "rating" | "basis">;

function rate(set: LimitedSet, compiled: CompiledSet, { learned, real }: Knowledge): Rated[] {
  const realOf = realByName(real ?? { cards: [], pairs: [] });
  const starting = compiled.startingRatings();
  const ours = set.cards.flatMap(({ card: { name }, sheet }, id) =>
    sheet && sheet !== "basic" && compiled.shapes[id].playable
      ? { name, figure: (learned.get(name) ?? starting[id]) / 100, weight: 1 }
      : [],
  );
  const mean = real ? realMean(real, ours) : 0;
  const known = set.cards.map(({ card: { name } }, id): Rated | undefined => {
    const [seen, rating] = [realOf(name), learned.get(name)];
    if (isWellKnown(seen)) return { rating: 100 * (seen.gih_wr - mean), basis: "real" };
    if (!compiled.shapes[id].playable) return undefined;
    return rating === undefined ? { rating: starting[id], basis: "script" } : { rating, basis: "simulated" };
  });
  const guess = guesser(set.cards.flatMap((card, id) => (known[id] ? { ...card, figure: known[id].rating } : [])));
  return set.cards.map((card, id) => known[id] ?? { rating: guess(card) ?? 0, basis: "guess" });
}

/** A person can play the cards that the bots cannot, so these builds may hold any. */
export function proposeBuilds(
  set: LimitedSet,
  compiled: CompiledSet,
  pool: readonly CardId[],
  knowledge: Knowledge,
): Proposal[] {
  const rated = rate(set, compiled, knowledge);
  const shapes = set.cards.map(({ card }) => shapeOf(card, true));
  const listed = (ids: readonly CardId[]): ProposedCard[] =>
    [...new Set(ids)]
      .map((id) => {
        const { name, faces, manaValue } = set.cards[id].card;
        const qty = ids.filter((one) => one === id).length;
        return {
          name,
          qty,
          cost: faces[0].manaCost,
          mana_value: manaValue,
          creature: shapes[id].creature,
          ...rated[id],
        };
      })
      .sort((a, b) => a.mana_value - b.mana_value || (a.name < b.name ? -1 : 1));
  const ratings = rated.map(({ rating }) => rating);
  return buildDecks(pool, shapes, ratings, PROPOSALS).map(({ pair, splash, spells, lands, score }) => ({
    pair,
    splash,
    spells: listed(spells),
    lands: listed(lands),
    score: score / SPELLS,
  }));
}
