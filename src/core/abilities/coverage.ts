import { group } from "d3-array";
import { type Card, hasType } from "../cards/card.ts";
import type { Standing, Status, Unread } from "./standing.ts";

/** Some copies of a card in a game. */
export interface Slot {
  readonly card: Card;
  readonly qty: number;
  readonly commander: boolean;
}

export interface CoveredCard extends Standing {
  readonly name: string;
  readonly qty: number;
  /** By its front face. */
  readonly land: boolean;
  readonly commander: boolean;
}

/** Counted in copies. */
export type Tally = Readonly<Record<Status | "total" | "overridden", number>>;

export interface Coverage {
  readonly totals: Readonly<Record<"all" | "nonlands" | "lands", Tally>>;
  readonly cards: readonly CoveredCard[];
}

export interface FrequentUnread extends Unread {
  readonly copies: number;
  readonly cards: readonly string[];
}

const copiesOf = (cards: readonly CoveredCard[]): number => cards.reduce((sum, { qty }) => sum + qty, 0);

function tally(cards: readonly CoveredCard[]): Tally {
  const count = (wanted: Status): number => copiesOf(cards.filter(({ status }) => status === wanted));
  return {
    total: copiesOf(cards),
    exact: count("exact"),
    approximated: count("approximated"),
    unsupported: count("unsupported"),
    overridden: copiesOf(cards.filter(({ override }) => override)),
  };
}

/** One entry for each card, in the order in which they first appear. */
export function coverageOf(slots: readonly Slot[], standingOf: (card: Card) => Standing): Coverage {
  const cards = [...group(slots, ({ card }) => card.name)].map(
    ([name, same]): CoveredCard => ({
      ...standingOf(same[0].card),
      name,
      qty: same.reduce((sum, { qty }) => sum + qty, 0),
      land: hasType(same[0].card.faces[0], "Land"),
      commander: same.some(({ commander }) => commander),
    }),
  );
  const [lands, nonlands] = [true, false].map((wanted) => tally(cards.filter(({ land }) => land === wanted)));
  return { totals: { all: tally(cards), nonlands, lands }, cards };
}

/** The paragraphs that are not played, those on the most copies first. */
export function frequentUnread({ cards }: Coverage): FrequentUnread[] {
  const found = cards.flatMap((card) => card.unread.map((unread) => ({ unread, card })));
  return [...group(found, ({ unread }) => unread.text).values()]
    .map((same) => {
      const holders = [...new Set(same.map(({ card }) => card))];
      return { ...same[0].unread, copies: copiesOf(holders), cards: holders.map(({ name }) => name) };
    })
    .sort((a, b) => b.copies - a.copies);
}

/** Unsupported cards that bend every game, where an unsupported spell spoils only those in which it is drawn. */
export function vitalGaps({ cards }: Coverage): CoveredCard[] {
  return cards.filter(({ status, land, commander }) => status === "unsupported" && (land || commander));
}

/** Rounded down, so that 100% means every card. */
export function printShare(part: number, total: number, decimals = 0): string {
  const scale = 10 ** decimals;
  return total === 0 ? "–" : `${(Math.floor((100 * scale * part) / total) / scale).toFixed(decimals)}%`;
}
