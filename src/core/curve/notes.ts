import { printSequences } from "../abilities/sequences.ts";
import { landFace } from "../cards/card.ts";
import { GOLDFISH_NOTE } from "../goldfish/opponent.ts";
import type { Note } from "../note.ts";
import { printCount } from "../runs/figures.ts";
import { ASSUMED_X } from "./due.ts";
import type { Dealer } from "./play/dealer.ts";
import { MOST_ACTIONS } from "./play/games.ts";
import { CROWD } from "./play/playout.ts";
import { purposeOf } from "./play/purpose.ts";
import { assumption } from "./sources/needs.ts";
import type { CurveDeck, CurveSettings } from "./spec.ts";
import type { Tally } from "./tally.ts";

const listing = (note: Note, items: readonly string[]): Note[] => (items.length > 0 ? [{ ...note, items }] : []);

/** What the figures assume about this deck's cards. */
export function cardNotes(dealer: Dealer, { commanders, library, sequences }: CurveDeck): Note[] {
  const cards = [...new Map([...commanders, ...library].map(({ card }) => [card.name, card])).values()];
  const named = (test: (purpose: ReturnType<typeof purposeOf>) => boolean): string[] =>
    cards.filter((card) => test(purposeOf(dealer.model(card).definition.faces[0]))).map(({ name }) => name);
  const hasBlanks = dealer.cards.some((card) => dealer.model(card).definition.blank);
  return [
    ...dealer.notes(),
    ...(hasBlanks
      ? [
          assumption(
            "curve-blanks",
            "A blank is never cast, so it adds no mana and none is spent on it. Its own figures go by its printed cost. Sequences can stand in for its text.",
          ),
        ]
      : []),
    ...listing(
      assumption("curve-sequences", "These cards are played as your sequences say, in place of all their text:"),
      Object.entries(sequences).map(([name, given]) => `${name}: ${printSequences(given)}`),
    ),
    ...listing(
      assumption("curve-answers", "These have nothing to answer here, so they are measured but never cast:"),
      named(({ role }) => role === "answer"),
    ),
    ...listing(
      assumption("curve-no-cost", "These have no mana cost, so they are neither cast from hand nor measured:"),
      cards.filter((card) => !landFace(card) && card.faces[0].manaCost === "").map(({ name }) => name),
    ),
    ...listing(
      assumption("curve-unused-mana", "These can make mana in a way that the agent uses in part or not at all:"),
      named(({ wastesMana }) => wastesMana),
    ),
  ];
}

export function playNotes({ agent, keepLands, onTheDraw, players }: CurveSettings, tally: Tally): Note[] {
  const seat =
    players > 2
      ? `With ${players} players you draw on turn 1 and the first mulligan is free, but there is only one opponent.`
      : `You are on the ${onTheDraw ? "draw" : "play"}, in a game of two.`;
  const manner =
    agent === "naive"
      ? "The naive agent never mulligans. It plays a land and then spells at random, and discards at random."
      : `The default agent mulligans a hand with fewer than ${printCount(keepLands, "land")}, down to five cards. It plays an untapped land when that pays for more, and then ramp, draw and the dearest spell.`;
  const warning = (code: string, games: number, text: string): Note[] =>
    games > 0 ? [{ code, level: "warning", text: `In ${printCount(games, "game")} ${text}` }] : [];
  return [
    ...warning(
      "curve-cut-short",
      tally.cutShort,
      "the engine met one of its bounds. The turns that were left count as having no mana, and cards not yet payable as never payable.",
    ),
    ...warning(
      "curve-lost",
      tally.lost,
      "the agent ran out of life or cards, or lost to a card of its own. Play went on as if it had not, from its starting life.",
    ),
    ...warning(
      "curve-crowded",
      tally.crowded,
      `the board passed ${CROWD} permanents, after which the triggers of tokens were dropped.`,
    ),
    ...warning("curve-stopped", tally.stopped, `a turn was ended after ${MOST_ACTIONS} actions.`),
    assumption("curve-seat", seat),
    assumption(
      "curve-agent",
      `${manner} It acts only in its first main phase, never attacks, casts from hand only for mana costs (so no evoke, suspend or free spells), and uses only abilities that ramp or draw.`,
    ),
    GOLDFISH_NOTE,
    assumption(
      "curve-mana",
      "A turn's mana is what was untapped as its main phase began, plus what each play added beyond its own cost. A tapped land counts as an untapped one that could have been played instead. Treasures and restricted mana count.",
    ),
    assumption(
      "curve-on-time",
      `A card is on time if its mana cost could be paid by the turn of its mana value, among games with it in hand by then. X is ${ASSUMED_X}. Targets and other costs are ignored.`,
    ),
  ];
}
