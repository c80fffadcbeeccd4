import { type ManaCost, type Palette, parseManaCost, symbolsOf } from "../../cards/mana-cost.ts";
import type { Note } from "../../note.ts";
import { printNoteLines } from "../../print-note.ts";
import { Refusal } from "../../refusal.ts";
import { printCount, printPercent, printThreshold } from "../../runs/figures.ts";
import { ASSUMED_X, dueTurn } from "../due.ts";
import { chanceOfPips, fewestSources, type Manabase, targetFor } from "./chance.ts";

export const DECK_SIZES = { least: 30, most: 250 } as const;
export const LATEST_TURN = 20;

export interface Need {
  /** `{W}`, or `{W/U}` where either will do. */
  readonly symbol: string;
  readonly pips: number;
  readonly sources: number;
  readonly probability: number;
}

/** `foretell sources` prints this, so its keys are a public promise. */
export interface SourcesReport {
  readonly cost: string;
  /** Of the colour that needs the most. */
  readonly sources: number;
  readonly probability: number;
  readonly method: "exact";
  readonly target: number;
  readonly turn: number;
  readonly deck_size: number;
  readonly lands: number;
  readonly colours: readonly Need[];
  readonly notes: readonly Note[];
}

export const symbolOf = (palette: Palette): string => symbolsOf(palette).join("").replaceAll("}{", "/");

/** How many pips each kind of source must pay. Those for `{W/U}` have to cover a `{W}` beside it too. */
export function pipsByPalette(cost: ManaCost): Map<Palette, number> {
  const wanted = cost.pips.flatMap(({ palette, or }) => (or ? [] : palette));
  return new Map(wanted.map((palette) => [palette, wanted.filter((other) => (other & ~palette) === 0).length]));
}

/** 17, 25 and 41 lands in 40, 60 and 99 cards, and other sizes in proportion. */
export function usualManabase(deckSize: number, lands = Math.round((deckSize * 5) / 12)): Manabase {
  return { deckSize, lands, commander: deckSize >= 98 && deckSize <= 100 };
}

export const assumption = (code: string, text: string): Note => ({ code, level: "assumption", text });

export function assumptionsOf({ deckSize, lands, commander }: Manabase): Note[] {
  const seat = commander
    ? "As in multiplayer Commander, you draw on turn 1 and the first mulligan is free: that seven is kept on 3 to 5 lands."
    : "You are on the play.";
  return [
    assumption("sources-deck", `The library has ${printCount(lands, "land")} in ${deckSize} cards. ${seat}`),
    assumption(
      "sources-mulligans",
      "Seven cards are kept on 2 to 5 lands, six or five on 2 to 4, and four always. Spells beyond 3, 2 or 1 go to the bottom, and then lands, other colours first.",
    ),
    assumption(
      "sources-target",
      "A cost of mana value M needs the fewest sources that give (89 + M)%, at most 99%, to have its pips on turn M, among games with at least M lands by then. Every source is an untapped land, and nothing draws extra cards. The model is Frank Karsten's.",
    ),
  ];
}

export const EACH_COLOUR: Note = assumption(
  "sources-each-colour",
  "Each colour is counted alone, so the chance of having them all at once is lower.",
);

/** Refuses a cost that is not one, or that the deck could never reach. */
export function sourcesFor(text: string, base: Manabase): SourcesReport {
  const cost = parseManaCost(text);
  const [turn, { deckSize, lands }] = [dueTurn(cost), base];
  if (lands > deckSize) throw new Refusal({ cause: `A deck of ${deckSize} cards cannot hold ${lands} lands.` });
  if (turn > LATEST_TURN)
    throw new Refusal({ cause: `That cost has a mana value of ${turn}, and the limit is ${LATEST_TURN}.` });
  if (turn > lands)
    throw new Refusal({
      cause: `${printCount(lands, "land")} can never pay ${turn} mana.`,
      remedy: "Give more lands.",
    });
  const colours = [...pipsByPalette(cost)].map(([palette, pips]): Need => {
    const sources = fewestSources(base, { turn, pips });
    return { symbol: symbolOf(palette), pips, sources, probability: chanceOfPips(base, { turn, pips }, sources) };
  });
  const [{ sources, probability } = { sources: 0, probability: 1 }] = colours.toSorted((a, b) => b.sources - a.sources);
  const notes = [
    ...assumptionsOf(base),
    colours.length > 1 && EACH_COLOUR,
    cost.x > 0 && assumption("sources-x", `X is ${ASSUMED_X}.`),
    cost.snow > 0 && assumption("sources-snow", "{S} is read as generic mana."),
    cost.pips.some(({ or }) => or) &&
      assumption("sources-alternative", "A symbol that life or generic mana can pay needs no source."),
  ].filter((note) => note !== false);
  const target = targetFor(turn);
  return {
    cost: text,
    sources,
    probability,
    method: "exact",
    target,
    turn,
    deck_size: deckSize,
    lands,
    colours,
    notes,
  };
}

export function printSources({ cost, turn, target, colours, notes }: SourcesReport): string {
  const needs = colours.map(
    ({ symbol, sources, probability }) =>
      `  ${printCount(sources, "source")} of ${symbol}, giving ${printPercent(probability, 2)} (exact)`,
  );
  return [
    `${cost} on turn ${turn}, at least ${printThreshold(target)} of the time, needs:`,
    ...(needs.length > 0 ? needs : ["  no coloured source"]),
    "",
    ...notes.flatMap(printNoteLines),
  ].join("\n");
}
