import type { Note } from "../note.ts";
import { printCount } from "../runs/figures.ts";

export const SAMPLING_NOTE: Note = {
  code: "sampling-only",
  level: "assumption",
  text: "Intervals cover sampling only. Bots do not draft or play as people do, and that error is usually the larger.",
};

export const UNLIKE_DECKS_NOTE: Note = {
  code: "unlike-decks",
  level: "assumption",
  text: "The simulation is better at comparing cards, or two builds of one deck, than at ranking unlike decks, where it is weak.",
};

export const listing = (code: string, level: Note["level"], text: string, items: readonly string[]): Note[] =>
  items.length > 0 ? [{ code, level, text, items }] : [];

/** Warns of games that have no result through a fault of ours. */
export function unscoredNotes(cutShort: number, bugs: number, messages: readonly string[]): Note[] {
  const games = (count: number): string => printCount(count, "game");
  const cut: Note = {
    code: "cut-short",
    level: "warning",
    text: `The rates leave out ${games(cutShort)} that went on too long.`,
  };
  return [
    ...(cutShort > 0 ? [cut] : []),
    ...listing("bugs", "warning", `The rates leave out ${games(bugs)} that met a bug in Foretell:`, messages),
  ];
}

export const PROPOSAL_NOTE: Note = {
  code: "build-score",
  level: "assumption",
  text: "A score is the mean rating of a build's spells, less what its curve and mana cost it. It is no win rate, it knows nothing of synergy, and it is weak at ranking unlike decks.",
};
